import { range } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import { seedRandom, shuffled, type Random } from '#shared/engine/random.ts'
import { PLATFORM, SPEED } from '../field.ts'
import { launch } from '../physics.ts'
import { isFreeServeOffered, SERVE_FRAMES } from '../serve.ts'
import { ballOnPlatform, type Action, type State } from '../state.ts'
import { catchesAfter, currentFlight, forecast, PLATFORM_PLACES, type Flight } from './forecast.ts'

const LOST = -1000
const CLEARED = 100
/** A hit on the next flight is worth this much of one on this flight. */
const PATIENCE = 0.8
/** Long enough to see a new level before the first brick goes. */
const FRAMES_BEFORE_SERVE = 15
const SERVES_TRIED = 12

/** Flights among many bricks cost more to forecast, and need less aim. */
function flightsAhead(brickCount: number): number {
  return brickCount <= 12 ? 3 : brickCount <= 300 ? 2 : 0
}

/** The worth of a flight, and of the best that can follow it. */
function worthOf(flight: Flight, ahead: number): number {
  const { court, damage } = flight
  if (court.bricks.length === 0) return CLEARED
  if (court.ball.y >= PLATFORM.y) return LOST
  const catches = catchesAfter(flight)
  if (catches.length === 0) return LOST
  if (ahead === 0) return damage
  const worths = catches.map((platform) => worthOf(forecast(court, platform), ahead - 1))
  return damage + PATIENCE * Math.max(...worths)
}

function best<Choice>(choices: readonly Choice[], worth: (choice: Choice) => number): Choice | undefined {
  const worths = choices.map(worth)
  return choices[worths.indexOf(Math.max(...worths))]
}

function moveBy(pixels: number): Action {
  return pixels < 0 ? 'MOVE_LEFT' : pixels > 0 ? 'MOVE_RIGHT' : 'NONE'
}

/** Goes to a place and waits there, for this many frames in all. */
function walk(from: number, to: number, frames: number): Action[] {
  const steps = Math.abs(to - from) / SPEED.platform
  return range(frames).map((frame) => moveBy(frame < steps ? to - from : 0))
}

function planServe(state: State, random: Random): Action[] {
  const framesTo = (x: number): number => Math.abs(x - state.platform.x) / SPEED.platform
  const framesLeft = SERVE_FRAMES - state.phaseFrames - 1
  const serves = PLATFORM_PLACES.filter((x) => framesTo(x) <= framesLeft).flatMap((x) => [
    { x, side: -1 },
    { x, side: 1 },
  ])
  // With few bricks left every serve is tried, since on EASY nothing else aims.
  const ahead = flightsAhead(state.bricks.length)
  const tried = shuffled(random, serves).slice(0, ahead > 2 ? serves.length : ahead > 0 ? SERVES_TRIED : 1)
  const serve = best(tried, ({ x, side }) => {
    const ball = ballOnPlatform(x)
    launch(ball, side)
    return worthOf(forecast({ ...state, ball }, { x, dx: 0 }), ahead > 2 ? 0 : 1)
  })
  if (!serve) return []
  const frames = Math.max(framesTo(serve.x), FRAMES_BEFORE_SERVE - state.phaseFrames)
  return [...walk(state.platform.x, serve.x, frames), serve.side < 0 ? 'SERVE_TO_LEFT' : 'SERVE_TO_RIGHT']
}

function planCatch(state: State, random: Random): Action[] {
  const flight = currentFlight(state)
  if (flight.court.bricks.length === 0) return walk(0, 0, flight.frames)
  // Equal choices are shuffled, which breaks the loops that the same choice would repeat.
  const catches = shuffled(random, catchesAfter(flight))
  const ahead = flightsAhead(state.bricks.length)
  const chosen = best(catches, (platform) => worthOf(forecast(flight.court, platform), ahead))
  if (!chosen) return walk(state.platform.x, flight.court.ball.x, flight.frames)
  return [...walk(state.platform.x, chosen.x - chosen.dx, flight.frames), moveBy(chosen.dx)]
}

/** Works out where the ball will land, and picks the slice that breaks most over the next flights. */
export const slicer: BotFactory<State, Action> = {
  create(_seat, seed) {
    const random = seedRandom(seed)
    let plan: Action[] = []
    return {
      act(state) {
        if (state.phase !== 'serving' && state.phase !== 'flying') plan = []
        else if (plan.length === 0) {
          if (state.phase === 'serving') plan = planServe(state, random)
          else if (state.difficulty === 'EASY' && isFreeServeOffered(state)) return 'FREE_SERVE'
          else plan = planCatch(state, random)
        }
        return plan.shift() ?? 'NONE'
      },
    }
  },
}
