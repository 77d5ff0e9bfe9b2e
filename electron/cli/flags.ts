import { randomInt } from 'node:crypto'
import { isIPv4 } from 'node:net'
import { networkInterfaces } from 'node:os'
import path from 'node:path'
import { InvalidArgumentError, Option } from 'commander'
import { isDefaultName, MAX_NAME_LENGTH, nameFault, tidyName } from '#shared/data/names.ts'
import { MAX_COMPANY } from '#shared/data/players.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { MAX_TICKS } from '#shared/engine/recording.ts'
import {
  DEFAULT_MEMORY_MEGABYTES,
  DEFAULT_TIMEOUT_SECONDS,
  type TimeLimits,
} from '../services/bots/seated-bot.ts'
import { defaultDataDir } from '../services/data-dir.ts'
import { isOwnAddress } from '../services/party/addresses.ts'

export const HEADLESS_MAX_FRAMES = 500_000
const MAX_MEGABYTES = 10_000_000
const MAX_FPS = 100_000
const MAX_TIMEOUT_SECONDS = 86_400

export interface Flags {
  dataDir?: string
  browser?: boolean
  open: boolean
  list?: boolean
  manualMode?: boolean
  inputScript?: string[]
  player?: string[]
  race?: boolean
  fps?: number
  oneShot?: boolean
  record?: boolean
  logDir?: string
  headless?: boolean
  rounds?: number
  seed?: number
  maxFrames?: number
  set?: string[]
  saveReplay?: string
  json?: boolean
  python?: string
  botTimeout?: number
  moveLimit?: number
  botMemory?: number
  party?: boolean
  partyAddress?: string
}

export function dataDirOf(flags: Flags): string {
  return path.resolve(flags.dataDir ?? defaultDataDir())
}

export function timeLimitsOf({ botTimeout, moveLimit, botMemory }: Flags): TimeLimits {
  return {
    timeoutSeconds: botTimeout ?? DEFAULT_TIMEOUT_SECONDS,
    moveMilliseconds: moveLimit,
    memoryMegabytes: botMemory,
  }
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

export const freshSeed = (): number => randomInt(2 ** 31)

const seed = (text: string): number => (text === 'random' ? freshSeed() : wholeNumber(0, MAX_SEED)(text))

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_TIMEOUT_SECONDS) return Number(text)
  throw new InvalidArgumentError(`It must be a number of seconds up to ${MAX_TIMEOUT_SECONDS}.`)
}

export function notEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.')
  return text
}

function ownAddress(text: string): string {
  if (isIPv4(text) && isOwnAddress(networkInterfaces(), text)) return text
  throw new InvalidArgumentError('It must be an IPv4 address of this computer.')
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

function addPlayer(name: string, earlier: string[] = []): string[] {
  const fault = nameFault(name, earlier)
  if (fault === 'taken') throw new InvalidArgumentError('It is given twice.')
  if (fault) throw new InvalidArgumentError(`A name has 1 to ${MAX_NAME_LENGTH} characters.`)
  if (isDefaultName(name))
    throw new InvalidArgumentError('That name is for people who have not said who they are.')
  if (earlier.length >= MAX_COMPANY) throw new InvalidArgumentError(`At most ${MAX_COMPANY} can be in.`)
  return [...earlier, tidyName(name)]
}

/** Every flag of the arcade and the games. The other commands take a few of them. */
export function createFlags(): Option[] {
  return [
    new Option('-m, --manual-mode', 'a person plays (the default without -i)'),
    new Option(
      '-i, --input-script <bot>',
      'once per seat: human, builtin (the strongest), builtin:NAME, a .py, .js or .mjs file, or cmd:COMMAND',
    ).argParser(collect),
    new Option('--player <name>', "who plays, once for each person's seat; a new name makes a new player")
      .argParser(addPlayer)
      .conflicts('headless'),
    new Option('--race', 'two to four play a solo mode at once, and the most points in two minutes win'),
    new Option('-f, --fps <n>', 'frames a second, in a window').argParser(wholeNumber(1, MAX_FPS)),
    new Option('-1, --one-shot', 'play one round, then quit').conflicts('rounds'),
    new Option('-r, --record', 'write an MLGame log of each round'),
    new Option('--log-dir <dir>', 'where the logs go (default: log); implies -r').argParser(notEmpty),
    new Option('--headless', 'no window and no waiting; writes no scores'),
    new Option('--rounds <n>', 'play this many rounds, then print a table').argParser(
      wholeNumber(1, MAX_SEED),
    ),
    new Option('--seed <n>', 'the first seed, or random; each next round or maze adds 1').argParser(seed),
    new Option('--max-frames <n>', `cut a round short (headless default: ${HEADLESS_MAX_FRAMES})`).argParser(
      wholeNumber(1, MAX_TICKS),
    ),
    new Option('--set <key=value>', "set one of the game's options").argParser(collect),
    new Option('--save-replay <file>', 'save a replay; later rounds get -2, -3, …').argParser(notEmpty),
    new Option('--json', 'print JSON, and nothing else, on standard output'),
    new Option('--python <path>', 'the Python for .py bots, or its environment').argParser(notEmpty),
    new Option(
      '--bot-timeout <seconds>',
      `how long a bot may think; 0 for no limit (default: ${DEFAULT_TIMEOUT_SECONDS})`,
    ).argParser(seconds),
    new Option('--move-limit <ms>', "a bot's later answer counts as no move").argParser(
      wholeNumber(1, 1000 * MAX_TIMEOUT_SECONDS),
    ),
    new Option(
      '--bot-memory <MB>',
      `how much memory a bot may use; 0 for no limit (default: ${DEFAULT_MEMORY_MEGABYTES})`,
    ).argParser(wholeNumber(0, MAX_MEGABYTES)),
    new Option('--data-dir <dir>', 'where settings, scores, levels and bots are kept').argParser(notEmpty),
    new Option('--party', 'open a party, and print the link that guests join by').conflicts('headless'),
    new Option('--party-address <ip>', 'the address for parties to listen on').argParser(ownAddress),
    new Option('--browser', 'play in the browser instead of a window'),
    new Option('--no-open', 'print the address for a browser, and open nothing'),
  ]
}
