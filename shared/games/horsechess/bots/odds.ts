import { range } from '#shared/engine/basics.ts'
import { DIE_FACES } from '../board.ts'
import { PIPS_TO_LEAVE } from '../moves.ts'
import type { Dice } from '../state.ts'

export const LONGEST_MOVE = 2 * DIE_FACES

export const ALL_ROLLS: readonly Dice[] = range(DIE_FACES).flatMap((first) =>
  range(DIE_FACES).map((second): Dice => [first + 1, second + 1]),
)

function chanceOf(isWanted: (first: number, second: number) => boolean): number {
  return (
    ALL_ROLLS.filter(([first, second]) => isWanted(first, second) || isWanted(second, first)).length /
    ALL_ROLLS.length
  )
}

/** By distance: the chance that a roll covers it, with one die or the sum. */
export const CHANCE_TO_REACH = range(LONGEST_MOVE + 1).map((squares) =>
  chanceOf((first, second) => first === squares || first + second === squares),
)

/** By distance from a start square: the chance that a horse in that nest gets there in one roll. */
export const CHANCE_TO_AMBUSH = range(DIE_FACES + 1).map((squares) =>
  chanceOf((first, second) => first === PIPS_TO_LEAVE && (squares === 0 || second === squares)),
)
