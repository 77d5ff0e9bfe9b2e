import { z } from 'zod'
import { at } from '#shared/engine/basics.ts'
import { KEY_WORDS, MAX_SEED } from '#shared/engine/random.ts'
import { COLOURS, MAX_HORSES, type Colour } from './board.ts'
import { LEAVING_ROLLS, REPEATING_ROLLS } from './rules.ts'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = COLOURS.length
export const MAX_CARRIED_POINTS = 1_000_000

/** The command line gives a list as text with commas, and a list of one number as that number. */
function toList(value: unknown): unknown {
  if (typeof value === 'number') return [value]
  if (typeof value !== 'string') return value
  const words = value.toLowerCase().match(/[^\s,]+/g) ?? []
  return words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : word))
}

const colourList = z
  .array(z.enum(COLOURS))
  .max(MAX_PLAYERS)
  .refine((colours) => new Set(colours).size === colours.length, 'two players cannot have the same colour')

const pointList = z.array(z.int().min(-MAX_CARRIED_POINTS).max(MAX_CARRIED_POINTS)).max(MAX_PLAYERS)

export const OPTIONS = z.object({
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS).default(MAX_PLAYERS).describe('The number of seats'),
  doubles: z.boolean().default(false).describe('Doubles give another roll, where nothing else does'),
  colours: z
    .preprocess(toList, colourList)
    .default([])
    .describe('The colours by seat, such as red,blue; the other seats take free ones'),
  carried: z
    .preprocess(toList, pointList)
    .default([])
    .describe('The points that the seats bring from earlier matches, such as 12,-2'),
  dice: z.literal([1, 2]).optional().describe('House rule: 1 or 2 dice'),
  leave: z.enum(LEAVING_ROLLS).optional().describe('House rule: what brings a horse out of its nest'),
  again: z.enum(REPEATING_ROLLS).optional().describe('House rule: what earns another roll'),
  horses: z.int().min(1).max(MAX_HORSES).optional().describe('House rule: 1 to 4 horses each'),
  headStart: z.boolean().optional().describe('House rule: one horse starts on the track'),
  mustCapture: z.boolean().optional().describe('House rule: a capture must be taken'),
  exactArrival: z.boolean().optional().describe('House rule: the home arrival takes an exact number'),
  playOn: z.boolean().optional().describe('House rule: play on for second and third place'),
  /** At a party, the dice come from this as well as from the seed. */
  diceKey: z.array(z.int().min(0).max(MAX_SEED)).length(KEY_WORDS).nullable().default(null),
})

export type Options = z.infer<typeof OPTIONS>

// Two players who have not chosen face each other.
const COLOURS_FOR_TWO: readonly Colour[] = ['blue', 'green', 'yellow', 'red']

/** Every seat's colour: those that were chosen, then free ones. */
export function seatColours({ colours, players }: Options): Colour[] {
  const free = (players === 2 ? COLOURS_FOR_TWO : COLOURS).filter((colour) => !colours.includes(colour))
  return [...colours, ...free].slice(0, players)
}

/** Gives a seat a colour. Whoever had it gets the seat's old one, so no colour is ever held twice. */
export function withColour(colours: readonly Colour[], seat: number, colour: Colour): Colour[] {
  return colours.map((held) => (held === colour ? at(colours, seat) : held)).with(seat, colour)
}

/** The seats' colours after each has taken the one that it wishes for. Of two with one wish, the earlier seat gets it. */
export function wishedColours(options: Options, wishes: readonly (string | undefined)[]): Colour[] {
  return wishes.reduceRight((colours, wish, seat) => {
    const colour = COLOURS.find((each) => each === wish)
    return colour ? withColour(colours, seat, colour) : colours
  }, seatColours(options))
}
