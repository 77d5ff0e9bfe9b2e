import { Option } from 'commander'
import { collect, HEADLESS_MAX_FRAMES, notEmpty, wholeNumber, type Flags } from '../flags.ts'

const MAX_WORKERS = 256
/** Fixed, so that a second run gives the same results. */
export const FIRST_SEED = 1
/** On a single level, a ball can circle for ever. This is 11 minutes of play. */
export const SINGLE_LEVEL_MAX_FRAMES = 20_000

export interface ContestFlags extends Flags {
  bots?: string
  script?: string[]
  inPlace?: boolean
  csv?: string
  html?: string
  replays?: string
  jobs?: number
}

/** The games' flags that a contest also takes, each with its own help text if its meaning differs here. */
export const CONTEST_FLAGS: readonly [flag: string, description?: string][] = [
  ['--input-script', 'one more entrant: builtin, builtin:NAME, a file or cmd:COMMAND; may be repeated'],
  ['--rounds', 'how many seeds everyone plays (default: 1)'],
  ['--seed', `the first seed, or random; each next one adds 1 (default: ${FIRST_SEED})`],
  [
    '--max-frames',
    `cut a round short (default: ${SINGLE_LEVEL_MAX_FRAMES} on a single level, else ${HEADLESS_MAX_FRAMES})`,
  ],
  ['--headless', 'changes nothing: there is never a window'],
  ['--set'],
  ['--json'],
  ['--python'],
  ['--bot-timeout'],
  ['--move-limit'],
  ['--bot-memory'],
  ['--data-dir'],
]

export function contestFlags(): Option[] {
  return [
    new Option('--bots <dir>', 'the submissions: a file each, or a folder each').argParser(notEmpty),
    new Option(
      '--script <file>',
      'the script that plays, in the folders that have it; may be repeated',
    ).argParser(collect),
    new Option('--in-place', "play in the class's folder itself, and not in private copies"),
    new Option('--csv <file>', 'save the table for a spreadsheet').argParser(notEmpty),
    new Option('--html <file>', 'save a report with a chart, and why each round was lost').argParser(
      notEmpty,
    ),
    new Option('--replays <dir>', "keep every round's replay there").argParser(notEmpty),
    new Option('--jobs <n>', 'how many rounds are played at once (default: one for each core)').argParser(
      wholeNumber(1, MAX_WORKERS),
    ),
  ]
}

export interface GradeFlags extends ContestFlags {
  levels?: string
  against?: string
}

export function gradeFlags(): Option[] {
  return [
    new Option('--levels <list>', 'such as 1-5, or 1,3,own.dat').argParser(notEmpty),
    new Option('--against <bot>', 'builtin:NAME, for the other seats (default: the strongest)'),
  ]
}
