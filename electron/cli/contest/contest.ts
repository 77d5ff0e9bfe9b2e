// What `grade` and `tournament` share: their entrants, and playing the rounds.
import { availableParallelism } from 'node:os'
import path from 'node:path'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { BotSource } from '../../services/bots/dialects.ts'
import { prepareToSave, save } from '../files.ts'
import { HEADLESS_MAX_FRAMES, timeLimitsOf, type Flags } from '../flags.ts'
import { builtinNamed, distinctName, isBuiltin, pythonFinder, scriptSource, sourceOf } from '../lineup.ts'
import { stopSignal } from '../play.ts'
import { seedsFrom } from '../series.ts'
import { hideProgress, printable, showProgress, warn } from '../terminal.ts'
import { SINGLE_LEVEL_MAX_FRAMES, type ContestFlags } from './flags.ts'
import type { Entrant, Job, Round, Showing } from './job.ts'
import { playJobs } from './pool.ts'
import { findSubmissions } from './submissions.ts'

/** Every round's result is kept until the end. */
const MAX_ROUNDS = 1_000_000
const MAX_NAME_LENGTH = 190
const MAX_SLUG_LENGTH = 30

export function builtinEntrant(game: Game, entrant: string): Entrant {
  const bot = builtinNamed(game, entrant)
  return { name: `builtin:${bot}`, seat: builtinSeat(bot) }
}

/** Numbers the later ones of those that are the same. */
function madeDistinct(
  names: readonly string[],
  numbered: (name: string, number: number) => string,
): string[] {
  const taken = new Set<string>()
  return names.map((name) => {
    let free = name
    for (let number = 2; taken.has(free); number++) free = numbered(name, number)
    taken.add(free)
    return free
  })
}

/** For file names that work, and differ, on every system. */
export function slugsOf(names: readonly string[]): string[] {
  const slugs = names.map((name) =>
    name
      .normalize()
      .toLowerCase()
      .replace(/\.(py|[cm]?js|dat)$/, '')
      .replaceAll(/[^\p{L}\p{M}\p{N}_]+/gu, '-')
      .slice(0, MAX_SLUG_LENGTH)
      .replaceAll(/^-|-$/g, ''),
  )
  return madeDistinct(
    slugs.map((slug) => slug || 'bot'),
    (slug, number) => `${slug}-${number}`,
  )
}

/** The submissions, and then those that -i names. */
export async function findEntrants(game: Game, flags: ContestFlags): Promise<Entrant[]> {
  const { bots, inputScript = [] } = flags
  if (bots === undefined && inputScript.length === 0)
    throw new InputError('Name the folder of submissions with --bots DIR.')
  if (inputScript.includes('human')) throw new InputError('Only bots can be graded, or play in a tournament.')
  const pythonFor = pythonFinder(flags)
  const outside: { name: string; source?: BotSource }[] = []
  const outputs = [flags.csv, flags.html, flags.replays].filter((output) => output !== undefined)
  for (const { name, script } of bots === undefined ? [] : await findSubmissions(game, bots, outputs))
    outside.push({ name, source: script && (await scriptSource(name, script.file, script.cwd, pythonFor)) })
  const named = await Promise.all(
    inputScript
      .filter((entrant) => !isBuiltin(entrant))
      .map((entrant) => sourceOf(game, entrant, flags, pythonFor)),
  )
  outside.push(...named.map((source) => ({ name: distinctName(source, named), source })))

  const entrants: (Omit<Entrant, 'seat'> & Partial<Entrant>)[] = [
    ...outside,
    ...inputScript.filter(isBuiltin).map((entrant) => builtinEntrant(game, entrant)),
  ]
  const names = madeDistinct(
    entrants.map(({ name }) => name.slice(0, MAX_NAME_LENGTH)),
    (name, number) => `${name} (${number})`,
  )
  return entrants.map(({ seat, source }, index) => {
    const name = names[index] ?? ''
    return {
      name,
      seat: seat ?? { kind: 'outside', name, bot: `entrant-${index}` },
      source: source && { ...source, name },
    }
  })
}

/** Who plays what, once on each seed. */
export interface Fixture {
  options: unknown
  /** By seat. */
  entrants: Entrant[]
  /** What its replays are called. */
  slug: string
}

export interface Played {
  seeds: number[]
  /** By fixture, and then by seed. */
  rounds: Round[][]
  /** What the reader of the results must know, such as that they are not whole. */
  caveat?: string
}

export async function playFixtures(
  game: Game,
  fixtures: readonly Fixture[],
  flags: ContestFlags,
): Promise<Played> {
  const total = fixtures.length * (flags.rounds ?? 1)
  if (total > MAX_ROUNDS) throw new InputError(`That makes ${total} rounds, and the most is ${MAX_ROUNDS}.`)
  const seeds = [...seedsFrom(flags.seed, flags.rounds ?? 1)]
  const jobs = fixtures.map(({ options, entrants, slug }): Job => ({
    game: game.id,
    options,
    entrants,
    rounds: seeds.map((seed) => ({
      seed,
      replay: flags.replays && path.join(flags.replays, `${slug}_seed-${seed}.replay`),
    })),
    maxFrames:
      flags.maxFrames ??
      (game.levelFiles?.named(options) === undefined ? HEADLESS_MAX_FRAMES : SINGLE_LEVEL_MAX_FRAMES),
    limits: timeLimitsOf(flags),
  }))
  for (const [what, file] of [
    ['the table', flags.csv],
    ['the report', flags.html],
    ['a replay', jobs[0]?.rounds[0]?.replay],
  ] as const)
    if (file !== undefined) prepareToSave(what, file)

  let done = 0
  showProgress(done, total)
  const rounds = await playJobs(
    jobs,
    flags.jobs ?? availableParallelism(),
    () => showProgress(++done, total),
    stopSignal(),
  ).finally(hideProgress)
  return {
    seeds,
    rounds,
    caveat: done < total ? `Stopped early: only ${done} of ${total} rounds were played.` : undefined,
  }
}

/** Such as "arkanoid NORMAL, seeds 7 to 9". */
export function headingOf(
  game: Game,
  parameters: readonly string[],
  { set = [] }: Flags,
  { seeds }: Played,
): string {
  const played = seeds.length === 1 ? `seed ${seeds[0]}` : `seeds ${seeds[0]} to ${seeds.at(-1)}`
  return printable(`${[game.id, ...parameters, ...set].join(' ')}, ${played}`)
}

/** In one line: of a traceback, where it happened and its error. */
export function briefFailure(failure: string): string {
  const [when = '', ...lines] = failure.trimEnd().split('\n')
  const error = lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines.at(-1)
  return (error === undefined ? when : `${when} ${error.trim()}`).replace(/\.$/, '').slice(0, 300)
}

/** Why a seat did not win, if it did not. */
export function causeOf({ hasForfeited, failure = '', cause, thinking }: Showing): string | undefined {
  if (hasForfeited) return briefFailure(failure)
  const late = thinking?.lateMoves
    ? `; ${thinking.lateMoves} of its ${thinking.moves} answers were too late`
    : ''
  return cause && cause + late
}

export function saveReports(
  { csv, html, replays }: ContestFlags,
  played: Played,
  asCsv: () => string,
  asHtml: (file: string) => string,
): void {
  if (csv !== undefined) save('the table', csv, asCsv())
  if (html !== undefined) save('the report', html, asHtml(html))
  const written = [csv, html, replays && `the replays to ${replays}`].filter(Boolean)
  if (written.length > 0) warn(printable(`Wrote ${new Intl.ListFormat('en').format(written.map(String))}`))
  if (played.caveat) warn(played.caveat)
}
