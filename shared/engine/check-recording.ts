import { at, messageOf } from './basics.ts'
import { seatCount, type Game } from './game.ts'
import { InputError } from './input-error.ts'
import { modeOf, type Mode } from './mode.ts'
import type { Recording } from './recording.ts'
import { damagedReplay, parsePart, replayError } from './replay-file.ts'
import { Run } from './run.ts'

/** Checks all that can be checked without playing, and gives a run at tick 0. `playToEnd` checks the rest. */
export function checkRecording(recording: Recording, games: readonly Game[]): Run {
  const game = games.find(({ id }) => id === recording.game)
  if (!game)
    throw replayError('replay-unknown-game', JSON.stringify(recording.game), { game: recording.game })
  if (recording.rulesVersion > game.rulesVersion)
    throw replayError(
      'replay-newer',
      `it uses version ${recording.rulesVersion} of the rules, and ours is ${game.rulesVersion}`,
    )

  return blamingReplay(() => {
    const options = parsePart(game.schemas.options, recording.options, 'options')
    const seats = seatCount(game, options)
    if (recording.seats.length !== seats || recording.inputs.length !== seats)
      throw damaged(`its options call for ${seats} seat(s), each with its inputs`)
    for (const action of recording.actions)
      if (!game.schemas.action.safeParse(action).success)
        throw damaged(`${JSON.stringify(action)} is not an action of this game`)
    for (const pairs of recording.inputs) checkInputs(pairs, recording)
    return Run.from(game, { ...recording, boards: parseBoards(recording, modeOf(game, options)) })
  })
}

/** Plays the rest of the recording, and calls `onTick` after each step. */
export function playToEnd(run: Run, onTick?: (run: Run, events: readonly unknown[]) => void): void {
  while (run.tick < run.length) {
    const events: unknown[] = []
    blamingReplay(() => {
      if (run.isOver) throw damaged(`it goes on after the game's end at tick ${run.tick}`)
      if (run.awaitedLevel !== undefined) throw damaged(`it has no board for level ${run.awaitedLevel}`)
      run.playBack((event) => events.push(event))
    })
    onTick?.(run, events)
  }
}

/** An `onTick` that tells each new whole percent. */
export function reportingProgress(onPercent: (percent: number) => void): (run: Run) => void {
  let told = -1
  return ({ tick, length }) => {
    const percent = Math.floor((100 * tick) / length)
    if (percent > told) onPercent((told = percent))
  }
}

function damaged(detail: string): InputError {
  return damagedReplay('unplayable', detail)
}

function blamingReplay<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof InputError && error.code.startsWith('replay-')) throw error
    throw damaged(`the rules cannot play it (${messageOf(error)})`)
  }
}

function checkInputs(pairs: readonly number[], { actions, ticks }: Recording): void {
  let tick = 0
  for (let index = 0; index < pairs.length; index += 2) {
    if (index > 0 && pairs[index] === 0) throw damaged(`a seat acts twice at tick ${tick}`)
    tick += at(pairs, index)
    if (tick >= ticks) throw damaged('it has inputs after its last tick')
    if (at(pairs, index + 1) >= actions.length) throw damaged(`the input at tick ${tick} names no action`)
  }
}

function parseBoards({ boards, ticks, seats }: Recording, { boards: source }: Mode): unknown[] {
  if (boards.length > (source ? ticks + seats.length : 0)) throw damaged('it has more boards than it can use')
  return source ? boards.map((board, index) => parsePart(source.schema, board, `boards.${index}`)) : []
}
