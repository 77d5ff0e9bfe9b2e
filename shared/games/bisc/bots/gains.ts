import { at } from '#shared/engine/basics.ts'
import { isLeap } from '../terrain.ts'
import type { Path, Survey } from './survey.ts'

/**
 * Estimates what a route would capture without flooding the arena: by the shoelace formula,
 * over sums of worth along each row. The seat's own land is worth nothing, so a short cut through it closes the loop.
 */
export function gainEstimator(survey: Survey): (route: Path) => number {
  const { size } = survey
  const worthToTheLeft = new Map<number, number[]>()
  const leftOf = (x: number, y: number): number => {
    let sums = worthToTheLeft.get(y)
    if (!sums) {
      sums = [0]
      for (let cell = y * size, sum = 0; cell < (y + 1) * size; cell++) sums.push((sum += survey.worth(cell)))
      worthToTheLeft.set(y, sums)
    }
    return at(sums, x)
  }
  const sweep = (x: number, fromY: number, toY: number): number => {
    let sum = 0
    for (let y = Math.min(fromY, toY); y < Math.max(fromY, toY); y++) sum += leftOf(x, y)
    return toY > fromY ? sum : -sum
  }
  const row = (cell: number): number => Math.floor(cell / size)
  const isOpenEnded = openEndTest(survey)

  return (route) => {
    const { trail } = survey.me
    const whole = trail.length > 0 ? [...trail, ...route] : [survey.head, ...route]
    const loop = whole.slice(Math.max(0, whole.findIndex((cell) => !survey.isHome(cell)) - 1))
    if (isSpiral(loop, size)) return 0
    if (isOpenEnded(loop)) return loop.reduce((sum, cell) => sum + survey.worth(cell), 0)
    let area = 0
    let outline = 0
    loop.forEach((cell, index) => {
      outline += survey.worth(cell)
      area += sweep(cell % size, row(loop[Math.max(0, index - 1)] ?? cell), row(cell))
    })
    const first = at(loop, 0)
    const last = at(loop, loop.length - 1)
    const closedAlong = (x: number): number => Math.abs(area + sweep(x, row(last), row(first)))
    return Math.max(outline, Math.min(closedAlong(first % size), closedAlong(last % size)) + outline / 2)
  }
}

/** Tells the loops that gain only their outline: those through a gate, and those to another patch of the side's land. */
function openEndTest(survey: Survey): (loop: Path) => boolean {
  const { options, rules, terrain } = survey.state
  // One player's land in the classic game is nearly always in one piece.
  const isScattered = options.teams || rules.comesBack
  const patch = isScattered ? survey.homeAround([survey.me.trail[0] ?? survey.head]) : undefined
  const hasTerrain = options.arena !== 'open'
  return (loop) =>
    patch?.has(at(loop, loop.length - 1)) === false ||
    (hasTerrain && loop.some((cell, index) => isLeap(terrain, loop[index - 1] ?? cell, cell)))
}

/** The formula would count twice what a loop winds round twice. */
function isSpiral(loop: Path, size: number): boolean {
  let quarterTurns = 0
  for (let index = 2; index < loop.length; index++) {
    const before = at(loop, index - 1) - at(loop, index - 2)
    const after = at(loop, index) - at(loop, index - 1)
    if (after !== before) quarterTurns += Math.sign(before * after) * (Math.abs(after) === size ? 1 : -1)
  }
  return Math.abs(quarterTurns) > 4
}
