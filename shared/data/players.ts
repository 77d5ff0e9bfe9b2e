import { z } from 'zod'
import { at, minBy, range } from '#shared/engine/basics.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import { isSameName, nameKey } from './names.ts'

export const PLAYER_COLOURS = ['blue', 'yellow', 'green', 'red', 'pink', 'cyan', 'orange', 'violet'] as const
/** The faces after these, a pig and a dog, could be taken as an insult, so they are only had by choice. */
const GIVEN_FACES = 10
/** How many people can be in at once, on the sofa and on phones together. */
export const MAX_COMPANY = 12

export const HELP_LEVELS = ['none', 'some', 'lots'] as const
export type Help = (typeof HELP_LEVELS)[number]
/** On a score in a race or the cup. With lots, the child stand-in wins about half of its cups against the casual one. */
export const HELP_FACTORS: Record<Help, number | undefined> = { none: undefined, some: 1.3, lots: 1.6 }

export const playerSchema = z.object({
  /** Their identity: scores, saves and awards find their player by it. */
  name: z.string().min(1).max(200),
  face: z.int().min(0),
  colour: z.enum(PLAYER_COLOURS),
  /** The game speed, in percent. */
  speed: z.int().min(50).max(100).default(100),
  /** With none, they have none. */
  help: z.enum(HELP_LEVELS).optional(),
})

export type Player = z.infer<typeof playerSchema>

export function playerNamed<Own extends { name: string }>(
  all: readonly Own[],
  name: string,
): Own | undefined {
  return all.find((each) => isSameName(each.name, name))
}

/** With the face and the colour that the others use least. Among those, the name decides. */
export function newPlayer(name: string, others: readonly Player[] = []): Player {
  const seed = Array.from(nameKey(name)).reduce((mixed, letter) => deriveSeed(mixed, letter.charCodeAt(0)), 0)
  const rarest = <Value>(values: readonly Value[], taken: readonly Value[]): Value =>
    minBy(
      values.map((_, index) => at(values, (seed + index) % values.length)),
      (value) => taken.filter((each) => each === value).length,
    )
  const recent = others.slice(-GIVEN_FACES)
  const [faces, colours] = [recent.map(({ face }) => face), recent.map(({ colour }) => colour)]
  return {
    name,
    face: rarest(range(GIVEN_FACES), faces),
    colour: rarest(PLAYER_COLOURS, colours),
    speed: 100,
  }
}
