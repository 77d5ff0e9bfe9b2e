import { at } from '#shared/engine/basics.ts'
import { randomInt, type Random } from '#shared/engine/random.ts'
import { DIRECTIONS, OPPOSITE } from '#shared/grid/direction.ts'
import type { Path, Survey } from './survey.ts'

const LEGS = 5

/** A random rectangular route from the head that ends by bringing a trail home, if this try finds one. */
export function drawRoute(survey: Survey, random: Random, longestLeg: number): Path | undefined {
  // One random number makes every choice, since drawing one is the slowest part of a try.
  let dice = randomInt(random, 0, 2 ** 31)
  const roll = (sides: number): number => {
    const face = dice % sides
    dice = Math.floor(dice / sides)
    return face
  }
  const first = roll(4)
  if (DIRECTIONS[first] === OPPOSITE[survey.me.heading]) return undefined
  const spin = roll(2) === 0 ? 1 : 3
  const scale = 2 + roll(longestLeg - 1)

  const route: Path = []
  let cell = survey.head
  let isOut = survey.me.trail.length > 0
  for (let leg = 0; leg < LEGS; leg++) {
    const direction = at(DIRECTIONS, (first + leg * spin) % 4)
    const length = leg < 3 ? 1 + roll(scale) : scale
    for (let walked = 0; walked < length; walked++) {
      const next = survey.neighbour(cell, direction)
      if (next === undefined && walked > 0) break
      if (next === undefined || (leg >= 3 && route.includes(next) && !survey.isHome(next))) return undefined
      route.push((cell = next))
      if (!survey.isHome(cell)) isOut = true
      else if (isOut) return route
    }
  }
  return undefined
}

/** What is left of a route from an earlier step, if it still brings a trail home. */
export function stillOpen(survey: Survey, route: Path): Path | undefined {
  const out = survey.me.trail.length > 0 ? 0 : route.findIndex((cell) => !survey.isHome(cell))
  const back = route.findIndex((cell, index) => index >= out && survey.isHome(cell))
  const canFollow = out >= 0 && back >= 0 && survey.moves().includes(at(route, 0))
  return canFollow ? route.slice(0, back + 1) : undefined
}
