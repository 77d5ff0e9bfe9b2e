import { at } from '#shared/engine/basics.ts'
import { Survey } from '#shared/games/bisc/bots/survey.ts'
import { cellOf, type Player, type State } from '#shared/games/bisc/state.ts'
import { runway } from '#shared/games/bisc/terrain.ts'

/** The warning comes so many steps early, so that turning for home at once still works. */
const REACTION_STEPS = 2
const CRASH_WARNING_SECONDS = 0.5
const LEAST_CRASH_WARNING_CELLS = 3

/** The rivals who can reach a seat's trail before it is home, or very nearly. Both go round walls and through gates. */
export function huntersOf(state: State, seat: number): Player[] {
  const { trail, safeSteps } = at(state.players, seat)
  if (trail.length === 0) return []
  const survey = new Survey(state, seat)
  const limit = (survey.pathHome()?.length ?? state.options.size) + REACTION_STEPS
  const cells = new Set(trail)
  return survey.rivals.filter((rival) => {
    if (Math.max(safeSteps, rival.safeSteps) >= limit || survey.threat([], [rival]) > limit) return false
    const theirs = new Survey(state, state.players.indexOf(rival))
    return theirs.pathTo((cell) => cells.has(cell), theirs.moves(), limit - rival.waitSteps) !== undefined
  })
}

/** The last cell before the border, wall or hole that a head is about to run into. */
export function brinkOf(state: State, seat: number): number | undefined {
  const player = at(state.players, seat)
  const limit = Math.max(LEAST_CRASH_WARNING_CELLS, Math.ceil(CRASH_WARNING_SECONDS * state.options.speed))
  const head = cellOf(state, player)
  const ahead = runway(state.terrain, head, player.heading, limit + 1)
  const isAtRisk = !player.out && ahead.length <= limit && player.safeSteps <= ahead.length
  return isAtRisk ? (ahead.at(-1) ?? head) : undefined
}
