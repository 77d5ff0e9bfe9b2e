import { range } from '#shared/engine/basics.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { TICKS_PER_SECOND } from '#shared/games/arkanoid/deluxe/field.ts'
import { scene } from '#shared/games/arkanoid/deluxe/scene.ts'
import type { Event, State } from '#shared/games/arkanoid/deluxe/state.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { arkanoidStandIn } from './arkanoid.ts'
import type { Person } from './people.ts'

export interface LevelPlayed {
  level: number
  seconds: number
  /** With three bricks or fewer left. */
  huntSeconds: number
  livesLost: number
  isEndedByLightning: boolean
}

/** A stand-in's game of Deluxe. With `onlyLevel` it plays that one level to its end, whatever it costs. */
export function playDeluxe(person: Person, seed: number, onlyLevel?: number, chosen: Partial<Options> = {}) {
  const options = game.schemas.options.parse({ ...chosen, mode: 'deluxe', startLevel: onlyLevel })
  const seats = range(options.players).map(() => ({ kind: 'person' as const, name: person.name }))
  const run = new Run(game, { options, seed, seats })
  const state = run.state as State
  const sources = state.platforms.map((platform, seat) => {
    const act = arkanoidStandIn(person, deriveSeed(seed, seat))
    return () => act(() => scene(state, seat), platform)
  })
  const cleared: LevelPlayed[] = []
  const byMinute: number[] = []
  const fresh = () => ({
    level: state.level,
    seconds: 0,
    huntSeconds: 0,
    livesLost: 0,
    isEndedByLightning: false,
  })
  let played = fresh()
  const onTick = (events: readonly unknown[]) => {
    const hit = (events as Event[]).findLast(({ type }) => type === 'brick' || type === 'lightning')
    if (state.phase !== 'cleared' || !hit) return
    played.isEndedByLightning = hit.type !== 'brick' || hit.cause === 'lightning'
  }
  const loop = new MatchLoop(run, { sources, listeners: [{ onTick }] })
  while (!(onlyLevel && cleared.length > 0) && loop.step()) {
    if (onlyLevel) state.lives = 3
    if (run.tick % (60 * TICKS_PER_SECOND) === 0) byMinute.push(state.score)
    if (state.level !== played.level) played = fresh()
    if (state.phase === 'cleared' && state.phaseTicks === 0) cleared.push(played)
    if (state.phase === 'cleared') continue
    if (state.phase === 'lost' && state.phaseTicks === 0) played.livesLost++
    played.seconds += 1 / TICKS_PER_SECOND
    if (!state.guardian && state.bricksLeft <= 3) played.huntSeconds += 1 / TICKS_PER_SECOND
  }
  return { run, cleared, byMinute }
}
