// What each guardian is made of, how it moves and what it throws. `fight.ts` has the rules that they share.
import { at, range, type Point } from '#shared/engine/basics.ts'
import { FIELD } from './field.ts'
import { along, DEGREE, sine, TURN } from './heading.ts'
import type { GuardianKind } from './level.ts'
import type { Guardian } from './state.ts'

/** A guardian is a few circles. Only those that are not armour can be hurt. */
export interface Part extends Point {
  radius: number
  isArmour: boolean
}

interface Species {
  health: number
  /** The head comes first. */
  parts(guardian: Guardian): Part[]
  ticksBetweenAttacks: number
  /** A hazard for each: how far beside the head it starts, and its sideways speed. */
  volley: readonly (readonly [offset: number, dx: number])[]
  /** Its hazards drift towards a platform. */
  isAiming?: boolean
  /** It leaves a brick behind with each attack. */
  isWeaving?: boolean
}

const MIDDLE = FIELD.width / 2

const flesh = ({ x, y }: Point, radius: number): Part => ({ x, y, radius, isArmour: false })
const armour = ({ x, y }: Point, radius: number): Part => ({ x, y, radius, isArmour: true })

function around(centre: Point, heading: number, distance: number): Point {
  const { x, y } = along(heading, distance)
  return { x: centre.x + x, y: centre.y + y }
}

function ring(centre: Point, count: number, turned: number, distance: number, radius: number): Part[] {
  return range(count).map((index) =>
    armour(around(centre, turned + (index * TURN) / count, distance), radius),
  )
}

/** Scuttles from side to side, and swings its claws in front of its belly. */
const crab: Species = {
  health: 30,
  parts({ clock }) {
    const body = { x: MIDDLE + sine(3 * clock, 250), y: 110 + sine(12 * clock, 6) }
    const swing = 112 * DEGREE + sine(8 * clock, 26 * DEGREE)
    return [flesh(body, 52), ...[-1, 1].map((side) => armour(around(body, side * swing, 92), 24))]
  },
  ticksBetweenAttacks: 260,
  volley: [[0, 0]],
}

const WYRM_HEALTH = 54

/** Flies a figure of eight. It can be hurt anywhere, and loses its tail piece by piece. */
const wyrm: Species = {
  health: WYRM_HEALTH,
  parts: ({ clock, health }) =>
    range(3 + Math.ceil((7 * health) / WYRM_HEALTH)).map((index) => {
      const angle = 3 * clock - 76 * index
      const place = { x: MIDDLE + sine(angle, 310), y: 140 + sine(2 * angle, 80) }
      return flesh(place, index === 0 ? 34 : 26 - index)
    }),
  ticksBetweenAttacks: 220,
  volley: [[0, 0]],
  isAiming: true,
}

/** Hovers inside a turning ring of ice. */
const owl: Species = {
  health: 30,
  parts({ clock }) {
    const body = { x: MIDDLE + sine(2 * clock, 190), y: 140 + sine(6 * clock, 12) }
    return [flesh(body, 48), ...ring(body, 5, 4 * clock, 100, 18)]
  },
  ticksBetweenAttacks: 260,
  volley: [
    [-170, 0],
    [0, 0],
    [170, 0],
  ],
}

export const SPIDER_ANCHOR = { x: MIDDLE, y: -200 }

/** Swings on a thread, climbs and drops, and weaves new bricks to hide behind. */
const spider: Species = {
  health: 39,
  parts({ clock }) {
    const swing = TURN / 2 + sine(4 * clock, 36 * DEGREE)
    return [flesh(around(SPIDER_ANCHOR, swing, 370 + sine(3 * clock, 40)), 46)]
  },
  ticksBetweenAttacks: 200,
  volley: [
    [-20, -1],
    [20, 1],
  ],
  isWeaving: true,
}

const EYE_HAUNTS = [
  { x: MIDDLE, y: 130 },
  { x: 190, y: 170 },
  { x: 570, y: 110 },
  { x: 250, y: 110 },
  { x: 630, y: 170 },
]
const EYE_STAY = 840
const EYE_FADE = 60

/** Shrinks to nothing among its moons, and opens again somewhere else. */
const eye: Species = {
  health: 42,
  parts({ clock }) {
    const time = clock + EYE_FADE
    const haunt = at(EYE_HAUNTS, Math.floor(time / EYE_STAY) % EYE_HAUNTS.length)
    const presence = Math.min(EYE_FADE, time % EYE_STAY, EYE_STAY - (time % EYE_STAY))
    const scaled = (size: number): number => Math.floor((size * presence) / EYE_FADE)
    return [flesh(haunt, scaled(56)), ...ring(haunt, 3, -7 * clock, scaled(96), scaled(18))]
  },
  ticksBetweenAttacks: 220,
  volley: [
    [-30, -2],
    [0, 0],
    [30, 2],
  ],
  isAiming: true,
}

export const SPECIES: Record<GuardianKind, Species> = { crab, wyrm, owl, spider, eye }

export function partsOf(guardian: Guardian): Part[] {
  return SPECIES[guardian.kind].parts(guardian)
}

export function headOf(guardian: Guardian): Point {
  const { x, y } = at(partsOf(guardian), 0)
  return { x, y }
}
