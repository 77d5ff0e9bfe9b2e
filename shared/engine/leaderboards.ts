// A stored score keeps only its leaderboard's id, such as `40-hard-turf`. Each mode lists the parts of its ids, and
// the two functions at the end of this file write and read them.
import { at } from './basics.ts'
import { optionsFor, sidesOf, type Game } from './game.ts'
import type { MedalSet } from './goals.ts'
import { modeOf, type Mode } from './mode.ts'
import { isPerson, type Seat } from './seat.ts'

/** The opponent where no bot played against people. */
export const PEOPLE = 'people'

/** The options and opponents that tell one of a mode's leaderboards from another. */
export type Division<Options> = Options & {
  /** The strongest bot that played against people, or `PEOPLE`. */
  opponent?: string
  /** The strongest bot that had a person for a partner. */
  partner?: string
}

export interface Ranking<Options, State> {
  /** Joined by dashes. A string stands for itself. */
  id: readonly (string | IdPart)[]
  /** The options as the id has them, where that is not as they were chosen. Undefined if such a run does not rank. */
  ranked?(options: Options): Partial<Options> | undefined
  /** What a finished run puts on the leaderboard, where that is not the seat's score. */
  score?(state: State, seat: number): number | undefined
  /** Won runs rank above lost ones, whatever their scores. */
  putsWinsFirst?: boolean
  /** A leaderboard counts for the first set that takes it. The ids are stored, so they never change. */
  medals?: Record<string, MedalSet<Options>>
}

/** One key of a division, as a part of an id. It is left out when its value is the usual one. */
interface IdPart {
  key: string
  usual: unknown
  pattern: string
  write(value: unknown): string
  read(text: string): unknown
}

/** One of some words, in lower case. */
export function word(key: string, words: readonly string[], usual?: string): IdPart {
  const write = (value: unknown): string => String(value).toLowerCase()
  const read = (text: string): unknown => words.find((each) => write(each) === text)
  return { key, usual, pattern: words.map(write).join('|'), write, read }
}

export function count(key: string, prefix = '', usual?: number): IdPart {
  const read = (text: string): number => Number(text.slice(prefix.length))
  return { key, usual, pattern: `${prefix}\\d+`, write: (value) => prefix + String(value), read }
}

/** A word that is there when the key has the second of its two values. */
export function flag(key: string, text: string, [usual, marked]: [unknown, unknown] = [false, true]): IdPart {
  return { key, usual, pattern: text, write: () => text, read: () => marked }
}

/** Such as `21x15`. */
export function widthByHeight(key: string): IdPart {
  return { key, usual: undefined, pattern: '\\d+x\\d+', write: String, read: String }
}

/** Whom the people in these seats play against, and with. */
export function rivalry(game: Game, options: unknown, seats: readonly Seat[]): Division<object> {
  const sides = sidesOf(game, options).map((side) => side.map((seat) => at(seats, seat)))
  const strongest = (isPartner: boolean): string | undefined => {
    const bots = sides.filter((side) => side.some(isPerson) === isPartner).flat()
    return game.botNames.findLast((name) => bots.some(({ kind, bot }) => kind === 'builtin' && bot === name))
  }
  return { opponent: strongest(false) ?? PEOPLE, partner: strongest(true) }
}

/** The id of the leaderboard on which such a run ranks, if any: lower-case letters, digits and dashes. */
export function writeLeaderboard(game: Game, options: unknown, seats: readonly Seat[]): string | undefined {
  const { ranking } = modeOf(game, options)
  const ranked: unknown = ranking?.ranked ? ranking.ranked(options) : options
  if (!ranking || !ranked) return undefined
  const division: Record<string, unknown> = { ...ranked }
  if (ranking.id.some((part) => typeof part !== 'string' && part.key === 'opponent')) {
    // A run with an outside bot does not rank, since its strength is unknown.
    if (!seats.some(isPerson) || seats.some(({ kind }) => kind === 'outside')) return undefined
    Object.assign(division, rivalry(game, options, seats))
  }
  return ranking.id
    .flatMap((part) => {
      if (typeof part === 'string') return part
      return division[part.key] === part.usual ? [] : part.write(division[part.key])
    })
    .join('-')
}

export interface Leaderboard<Options = unknown> {
  mode: Mode<Options>
  /** Whatever the id does not say has the mode's default. */
  division: Division<Options>
}

/** Reading an id is slow, and every stored score asks. */
const alreadyRead = new WeakMap<object, Map<string, Leaderboard | undefined>>()

/** Undefined for an id that none of the game's modes writes. */
export function readLeaderboard<Options>(game: Game<Options>, id: string): Leaderboard<Options> | undefined {
  const known = alreadyRead.get(game) ?? new Map<string, Leaderboard | undefined>()
  alreadyRead.set(game, known)
  if (!known.has(id)) known.set(id, parseLeaderboard(game, id) as Leaderboard | undefined)
  return known.get(id) as Leaderboard<Options> | undefined
}

function parseLeaderboard<Options>(game: Game<Options>, id: string): Leaderboard<Options> | undefined {
  for (const mode of game.modes) {
    const parts = mode.ranking?.id ?? []
    const patterns = parts.map((part) =>
      typeof part === 'string' ? `-(${part})` : `(?:-(${part.pattern}))?`,
    )
    const texts = new RegExp(`^${patterns.join('')}$`).exec(`-${id}`)?.slice(1)
    if (!texts) continue
    const entries = parts.flatMap((part, index): [string, unknown][] => {
      const text = texts[index]
      return typeof part === 'string' || text === undefined ? [] : [[part.key, part.read(text)]]
    })
    return { mode, division: { ...optionsFor(game, mode), ...Object.fromEntries(entries) } }
  }
  return undefined
}
