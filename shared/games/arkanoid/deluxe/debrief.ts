import type { Debrief } from '#shared/engine/game.ts'
import type { State } from './state.ts'

export function debrief({ status, level, bricksLeft, guardian }: State): Debrief {
  const what = status === 'GAME_OVER' ? 'it lost its last life on' : 'it was still playing'
  const rest = guardian ? `the guardian's health at ${guardian.health}` : `${bricksLeft} of the bricks left`
  return { cause: `${what} level ${level}, with ${rest}`, left: { bricks: bricksLeft } }
}
