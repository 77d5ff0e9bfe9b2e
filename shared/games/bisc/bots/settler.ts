import { at } from '#shared/engine/basics.ts'
import type { Bot } from '#shared/engine/game.ts'
import { randomInt, seedRandom, type Random } from '#shared/engine/random.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { stepsLeft } from '../outcome.ts'
import { cellOf, rivalsOf, type State } from '../state.ts'
import { visitNeighbours } from '../terrain.ts'
import { gainEstimator } from './gains.ts'
import { findHunt } from './hunt.ts'
import { drawRoute, stillOpen } from './routes.ts'
import { Survey, type Path } from './survey.ts'

export interface Temper {
  /** New routes weighed against the current one, each step. */
  routesTried: number
  /** In cells. */
  longestLeg: number
  /** A route may take this many times as long as a rival needs to reach it, since there is time to turn back. */
  daring: number
  /** It looks at its rivals once in this many steps. */
  reactionSteps: number
  /** How many steps before a rival it wants to be home. Under 1, it can be caught. */
  margin: number
  /** How far away it notices a trail. */
  sight: number
  /** It goes for a trail even when it is this many steps too late, to drive the owner home. */
  chase: number
  /** It steers round its rivals and their trails, unless that would be its own end. */
  isMeek?: boolean
}

/** Counted against every route, so that one large loop beats many small ones. */
const OVERHEAD_STEPS = 4

/** Takes land by the route that gains most per step, runs home from danger, and cuts the trails that it can reach. */
export class Settler implements Bot<State, SteeringAction> {
  private readonly random: Random
  private readonly watchOffset: number
  private plan: Path = []

  constructor(
    private readonly seat: number,
    seed: number,
    private readonly temper: Temper,
  ) {
    this.random = seedRandom(seed)
    this.watchOffset = randomInt(this.random, 1, temper.reactionSteps)
  }

  act(state: State): SteeringAction {
    const survey = (this.temper.isMeek && meekSurvey(state, this.seat)) || new Survey(state, this.seat)
    const [next, ...rest] = this.choosePath(survey)
    this.plan = rest
    return next === undefined ? 'NONE' : survey.directionTo(next)
  }

  private choosePath(survey: Survey): Path {
    const { reactionSteps, sight, chase, margin } = this.temper
    const isWatching = (survey.state.steps + this.watchOffset) % reactionSteps === 0
    if (!isWatching) return stillOpen(survey, this.plan) ?? this.settle(survey)

    const hunt = findHunt(survey, sight, chase)
    if (hunt?.isSure) return hunt.path
    const isSafe = (path: Path): boolean => escapeBy(survey, at(path, 0)).lead >= margin
    if (hunt && isSafe(hunt.path)) return hunt.path
    const path = this.settle(survey)
    return path.length > 0 && isSafe(path) ? path : bestEscape(survey)
  }

  private settle(survey: Survey): Path {
    const route = this.bestRoute(survey)
    if (route) return route
    if (survey.me.trail.length > 0) return bestEscape(survey)
    const isQuietFrontier = (cell: number): boolean => !survey.isHome(cell) && survey.reach(cell) > 4
    const path = survey.pathTo(isQuietFrontier)
    return path && escapeBy(survey, at(path, 0)).lead > -Infinity ? path : bestEscape(survey)
  }

  private bestRoute(survey: Survey): Path | undefined {
    const { routesTried, longestLeg, daring } = this.temper
    const gainOf = gainEstimator(survey)
    const timeLeft = stepsLeft(survey.state) ?? Infinity
    let best: Path | undefined
    let bestRate = 0
    const weigh = (route: Path | undefined): void => {
      if (!route || route.length > timeLeft || route.length > daring * survey.threat(route)) return
      const rate = gainOf(route) / (survey.me.trail.length + route.length + OVERHEAD_STEPS)
      if (rate > bestRate) [best, bestRate] = [route, rate]
    }
    weigh(stillOpen(survey, this.plan))
    for (let tries = routesTried * (best ? 1 : 4); tries > 0; tries--)
      weigh(drawRoute(survey, this.random, longestLeg))
    return best
  }
}

function meekSurvey(state: State, seat: number): Survey | undefined {
  const shunned = rivalsOf(state, seat).flatMap((rival) => {
    const cells = [...rival.trail]
    visitNeighbours(state.terrain, cellOf(state, rival), (cell) => cells.push(cell))
    return cells
  })
  const survey = new Survey(state, seat, shunned)
  return survey.pathHome() && survey
}

interface Escape {
  path: Path
  /** By how many steps it beats the nearest rival. */
  lead: number
}

function escapeBy(survey: Survey, first: number): Escape {
  const path = survey.pathHome([first])
  if (!path) return { path: [first], lead: -Infinity }
  return { path, lead: Math.min(survey.threat(path), 2 * survey.size) - path.length }
}

function bestEscape(survey: Survey): Path {
  const escapes = survey.moves().map((first) => escapeBy(survey, first))
  const lead = Math.max(...escapes.map((escape) => escape.lead))
  const best = escapes.filter((escape) => escape.lead === lead).map((escape) => escape.path)
  return best.find(([first = 0]) => survey.directionTo(first) === survey.me.heading) ?? best[0] ?? []
}
