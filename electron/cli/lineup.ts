// Turns -m and -i into seats.
import path from 'node:path'
import { builtinSeat } from '#shared/engine/bots.ts'
import { seatCount, seatCounts, strongestBot, type Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { languageOf, type BotSource } from '../services/bots/dialects.ts'
import { checkPython, findPython, missingPython } from '../services/bots/find-python.ts'
import { PYTHON_TEMPLATE } from '../services/bots/shipped-files.ts'
import { inCheckout, isFile } from './files.ts'
import type { Flags } from './flags.ts'
import { dataDirOf } from './window.ts'

const PERSON = 'human'
const MAX_NAME_LENGTH = 60

export interface Lineup {
  seats: Seat[]
  /** The outside bots, by the id in their seat. */
  sources: Map<string, BotSource>
}

export function entrantsOf({ inputScript = [], manualMode }: Flags): string[] {
  const addsPerson = inputScript.length === 0 || (manualMode && !inputScript.includes(PERSON))
  return addsPerson ? [PERSON, ...inputScript] : inputScript
}

/** The options with room for the entrants. A number of seats that was typed stands, and so does a lone entrant's. */
export function withSeatsFor(game: Game, options: unknown, typed: object, entrants: number): unknown {
  const { seating } = game
  const countFrom = (count: number): number =>
    seatCount(
      game,
      game.schemas.options.parse({ ...(seating?.withCount(options, count) as object), ...typed }),
    )
  const counts = seatCounts(game, options)
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)]
  const isFixed = !seating || countFrom(fewest) === countFrom(most)
  const room = isFixed ? seatCount(game, options) : most
  if (entrants > room)
    throw new InputError(
      `This game of ${game.id} has ${room === 1 ? 'one seat' : `${room} seats`}, but -i and -m name ${entrants} players.`,
    )
  return isFixed || entrants < fewest ? options : seating.withCount(options, entrants)
}

/** The strongest built-in bot takes the seats that are left. */
export async function lineUp(game: Game, count: number, flags: Flags): Promise<Lineup> {
  const entrants = entrantsOf(flags)
  const lineup: Lineup = { seats: [], sources: new Map() }
  let python: Promise<string | undefined> | undefined
  const askForPython = (): Promise<string | undefined> =>
    (python ??= flags.python ? checkPython(flags.python) : findPython())

  for (let seat = 0; seat < count; seat++) {
    const entrant = entrants[seat] ?? 'builtin'
    if (entrant === PERSON) lineup.seats.push({ kind: 'person', name: '' })
    else if (/^builtin(:|$)/.test(entrant)) lineup.seats.push(builtinSeat(builtinNamed(game, entrant)))
    else {
      const source = await sourceOf(game, entrant, flags, askForPython)
      const isTwin = entrants.filter((other) => path.basename(other) === path.basename(entrant)).length > 1
      const name = source.name.slice(0, MAX_NAME_LENGTH) + (isTwin ? ` (${seat + 1}P)` : '')
      lineup.sources.set(`seat-${seat}`, { ...source, name })
      lineup.seats.push({ kind: 'outside', name, bot: `seat-${seat}` })
    }
  }
  return lineup
}

function builtinNamed(game: Game, entrant: string): string {
  if (entrant === 'builtin') return strongestBot(game)
  const name = entrant.slice('builtin:'.length)
  const names = Object.keys(game.bots)
  if (names.includes(name)) return name
  throw new InputError(`${game.id} has no built-in bot "${name}". It has ${names.join(', ')}.`)
}

async function sourceOf(
  game: Game,
  entrant: string,
  flags: Flags,
  askForPython: () => Promise<string | undefined>,
): Promise<BotSource> {
  const cwd = process.cwd()
  if (entrant.startsWith('cmd:')) {
    const command = entrant.slice('cmd:'.length).trim()
    if (!command) throw new InputError('cmd: needs a command, as in -i "cmd:./my-bot".')
    return { language: 'program', name: command, command, cwd }
  }

  const language = languageOf(entrant)
  if (!language)
    throw new InputError(
      `-i takes human, builtin, builtin:NAME, a .py, .js or .mjs file, or cmd:COMMAND; not "${entrant}".`,
    )
  const file = findScript(game, entrant, dataDirOf(flags))
  const name = path.basename(file)
  if (language === 'javascript') return { language, name, file, cwd }
  const python = await askForPython()
  if (!python) throw missingPython(name)
  return { language, name, file, python, cwd }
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
