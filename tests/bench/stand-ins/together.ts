// Several stand-ins in one run: a race, or a round of the cup.
import { NONE, type Game } from '#shared/engine/game.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import type { Mode } from '#shared/engine/mode.ts'
import type { RaceState } from '#shared/engine/race.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { deluxe } from '#shared/games/arkanoid/deluxe/mode.ts'
import { scene } from '#shared/games/arkanoid/deluxe/scene.ts'
import type { State as DeluxeState } from '#shared/games/arkanoid/deluxe/state.ts'
import { BOTS as HORSE_BOTS } from '#shared/games/horsechess/bots/index.ts'
import type { State as PacManState } from '#shared/games/pacman/state.ts'
import { classicStandIn } from './arkanoid-classic.ts'
import { arkanoidStandIn } from './arkanoid.ts'
import { biscStandIn } from './bisc.ts'
import { pacManStandIn } from './pacman.ts'
import { CHILD, type Person } from './people.ts'
import { redshirtStandIn } from './redshirt.ts'

type Act = (state: never) => string
type Create = (person: Person, mode: Mode, state: never, seat: number, seed: number) => Act

const STAND_INS: Record<string, Create> = {
  pacman: (person, mode, _, seat, seed) => pacManStandIn(person, mode, seat, seed),
  redshirt: (person, _mode, _state, _seat, seed) => redshirtStandIn(person, seed),
  arkanoid(person, mode, _state, _seat, seed) {
    if (mode !== deluxe) return classicStandIn(person, seed)
    const act = arkanoidStandIn(person, seed)
    return (state: DeluxeState) => act(() => scene(state, 0), state.platforms[0]!)
  },
  horsechess(person, _mode, _state, seat, seed) {
    const bot = HORSE_BOTS[person === CHILD ? 'random' : 'classic'].create(seat, seed)
    return (state) => bot.act(state)
  },
  bisc: (person, _mode, state, seat, seed) => biscStandIn(person, state, seat, seed),
}

const BUSY_PHASES = ['playing', 'running', 'serving', 'flying']

/** Whether a press would do anything for that seat now. */
function isBusy(game: Game, mode: Mode, state: unknown, seat: number): boolean {
  const { status, toAct } = mode.standing(state)
  if (status !== 'GAME_ALIVE' || !toAct.includes(seat)) return false
  if (game.id === 'bisc') return true
  const { phase, ghosts = [] } = state as Partial<PacManState>
  const ghost = ghosts.find(({ player }) => player?.seat === seat)
  return BUSY_PHASES.includes(phase ?? '') && !['eaten', 'house', 'leaving'].includes(ghost?.mode ?? '')
}

/** Plays to the end. `idleTicks` is the longest that anybody had nothing to do. */
export function playTogether(game: Game, options: unknown, people: readonly Person[], seed: number) {
  const seats = people.map((_, seat) => ({ kind: 'person' as const, name: `Seat ${seat}` }))
  const run = new Run(game, { options, seed, seats })
  const mode = run.mode.lane ?? run.mode
  let idleTicks = 0
  const sources = people.map((person, seat) => {
    const ownSeat = run.mode.lane ? 0 : seat
    let playing: { state: unknown; act: Act } | undefined
    let busyAt = 0
    return () => {
      const state = run.mode.lane ? (run.state as RaceState).lanes[seat]!.state : run.state
      idleTicks = Math.max(idleTicks, run.tick - busyAt)
      if (isBusy(game, mode, state, ownSeat)) busyAt = run.tick
      const { status, toAct } = mode.standing(state)
      if (status !== 'GAME_ALIVE' || !toAct.includes(ownSeat)) return NONE
      if (!playing || playing.state !== state) {
        const own = deriveSeed(deriveSeed(seed, seat), run.tick)
        playing = { state, act: STAND_INS[game.id]!(person, mode, state as never, ownSeat, own) }
      }
      return playing.act(state as never)
    }
  })
  new MatchLoop(run, { sources }).advance()
  return { run, idleTicks }
}
