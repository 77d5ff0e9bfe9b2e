// Turns -m, -i and --player into seats.
import path from 'node:path'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { seatCount, seatCounts, strongestBot, withSeatCount, type Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { PYTHON_TEMPLATE } from '../services/app-files.ts'
import { languageOf, type BotSource } from '../services/bots/dialects.ts'
import { checkPython, findPython, missingPython } from '../services/bots/find-python.ts'
import { inCheckout, isFile } from './files.ts'
import { dataDirOf, type Flags } from './flags.ts'

const PERSON = 'human'
const MAX_NAME_LENGTH = 60

export interface Lineup {
  seats: Seat[]
  /** The outside bots, by the id in their seat. */
  sources: Map<string, BotSource>
}

/** Each `--player` has a seat: those of `-i human` first, and then new ones before the bots'. */
export function entrantsOf({ inputScript = [], manualMode, player = [] }: Flags): string[] {
  const wanted = Math.max(player.length, inputScript.length === 0 || manualMode ? 1 : 0)
  const missing = wanted - inputScript.filter((entrant) => entrant === PERSON).length
  return [...range(Math.max(0, missing)).map(() => PERSON), ...inputScript]
}

/** Sets the number of seats to fit the entrants, unless it was typed or there is only one entrant. */
export function withSeatsFor(game: Game, options: unknown, typed: object, entrants: number): unknown {
  const countFrom = (count: number): number =>
    seatCount(
      game,
      game.schemas.options.parse({ ...(withSeatCount(game, options, count) as object), ...typed }),
    )
  const counts = seatCounts(game, options)
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)]
  const isFixed = countFrom(fewest) === countFrom(most)
  const room = isFixed ? seatCount(game, options) : most
  if (entrants > room)
    throw new InputError(
      `This game of ${game.id} has ${room === 1 ? 'one seat' : `${room} seats`}, but the command names ${entrants} players.`,
    )
  return isFixed || entrants < fewest ? options : withSeatCount(game, options, entrants)
}

export const isBuiltin = (entrant: string): boolean => /^builtin(:|$)/.test(entrant)

/** Gives the Python for a bot of this name. It looks for one once, and only if a bot needs it. */
export type PythonFinder = (bot: string) => Promise<string>

export function pythonFinder(flags: Flags): PythonFinder {
  let search: Promise<string | undefined> | undefined
  return async (bot) => {
    const python = await (search ??= flags.python ? checkPython(flags.python) : findPython())
    if (!python) throw missingPython(bot)
    return python
  }
}

/** The strongest built-in bot takes the seats that are left. */
export async function lineUp(game: Game, count: number, flags: Flags): Promise<Lineup> {
  const entrants = entrantsOf(flags)
  const pythonFor = pythonFinder(flags)
  const outside = new Map<number, BotSource>()
  const seats: Seat[] = []
  const names = [...(flags.player ?? [])]
  for (let seat = 0; seat < count; seat++) {
    const entrant = entrants[seat] ?? 'builtin'
    if (entrant === PERSON) seats[seat] = { kind: 'person', name: names.shift() ?? '' }
    else if (isBuiltin(entrant)) seats[seat] = builtinSeat(builtinNamed(game, entrant))
    else outside.set(seat, await sourceOf(game, entrant, flags, pythonFor))
  }

  const sources = new Map<string, BotSource>()
  const nameOf = (source: BotSource): string => distinctName(source, [...outside.values()])
  for (const [seat, source] of outside) {
    const hasNamesake = [...outside.values()].some(
      (other) => other !== source && nameOf(other) === nameOf(source),
    )
    const name = nameOf(source) + (hasNamesake ? ` (${seat + 1}P)` : '')
    sources.set(`seat-${seat}`, { ...source, name })
    seats[seat] = { kind: 'outside', name, bot: `seat-${seat}` }
  }
  return { seats, sources }
}

/** Files of one name are told apart by their paths, from the first folder that differs. */
export function distinctName(source: BotSource, all: readonly BotSource[]): string {
  if (source.language === 'program') return source.name.slice(0, MAX_NAME_LENGTH)
  const parts = source.file.split(path.sep)
  const namesakes = all.flatMap((other) =>
    other.language !== 'program' && other.name === source.name ? [other.file.split(path.sep)] : [],
  )
  const first = parts.findIndex((part, index) => namesakes.some((other) => other[index] !== part))
  return parts.slice(first).join('/').slice(0, MAX_NAME_LENGTH)
}

export function builtinNamed(game: Game, entrant: string): string {
  if (entrant === 'builtin') return strongestBot(game)
  const name = entrant.slice('builtin:'.length)
  const names = game.botNames
  if (names.includes(name)) return name
  throw new InputError(`${game.id} has no built-in bot "${name}". It has ${names.join(', ')}.`)
}

export async function sourceOf(
  game: Game,
  entrant: string,
  flags: Flags,
  pythonFor: PythonFinder,
): Promise<BotSource> {
  const cwd = process.cwd()
  if (entrant.startsWith('cmd:')) {
    const command = entrant.slice('cmd:'.length).trim()
    if (!command) throw new InputError('cmd: needs a command, as in -i "cmd:./my-bot".')
    return { language: 'program', name: command, command, cwd }
  }

  if (!languageOf(entrant))
    throw new InputError(
      `-i takes human, builtin, builtin:NAME, a .py, .js or .mjs file, or cmd:COMMAND; not "${entrant}".`,
    )
  const file = findScript(game, entrant, dataDirOf(flags))
  return scriptSource(path.basename(file), file, cwd, pythonFor)
}

export async function scriptSource(
  name: string,
  file: string,
  cwd: string,
  pythonFor: PythonFinder,
): Promise<BotSource> {
  if (languageOf(file) === 'javascript') return { language: 'javascript', name, file, cwd }
  return { language: 'python', name, file, python: await pythonFor(name), cwd }
}

/** In a checkout, MLGame's own place comes first, as it does for MLGame. */
function findScript(game: Game, script: string, dataDir: string): string {
  const places =
    /^\.\.?[\\/]/.test(script) || path.isAbsolute(script)
      ? [script]
      : [inCheckout(game, 'ml', script) ?? [], script, path.join(dataDir, 'bots', script)].flat()
  const file = places.find(isFile)
  if (file !== undefined) return path.resolve(file)
  if (script === path.basename(PYTHON_TEMPLATE)) return PYTHON_TEMPLATE
  throw new InputError(
    `Cannot find the bot ${script}: there is no ${places.map((place) => path.resolve(place)).join(' or ')}.`,
  )
}
