import { availableParallelism } from 'node:os'
import path from 'node:path'
import { at, messageOf } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
// What `grade` and `tournament` share: playing the rounds, and saving the results.
import { modeOf } from '#shared/engine/mode.ts'
import { prepareToSave, save } from '../files.ts'
import { HEADLESS_MAX_FRAMES, timeLimitsOf, type Flags } from '../flags.ts'
import { seedsFrom } from '../series.ts'
import { hideProgress, printable, showProgress, warn } from '../terminal.ts'
import { Copies } from './copies.ts'
import { FIRST_SEED, SINGLE_LEVEL_MAX_FRAMES, type ContestFlags } from './flags.ts'
import type { Entrant, Job, Round, Showing } from './job.ts'
import { playJobs } from './pool.ts'

/** Every round's result is kept until the end. */
const MAX_ROUNDS = 1_000_000

/** Who plays what, once on each seed. */
export interface Fixture {
  options: unknown
  /** For the seeds after the first, where they differ. */
  laterOptions?: unknown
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

/** A wrong path is better found now than after an hour of play. */
export function prepareOutputs({ csv, html, replays }: ContestFlags): void {
  if (csv !== undefined) prepareToSave('the table', csv)
  if (html !== undefined) prepareToSave('the report', html)
  if (replays !== undefined) prepareToSave('a replay', path.join(replays, 'a.replay'))
}

function jobOf(game: Game, fixture: Fixture, seeds: readonly number[], flags: ContestFlags): Job {
  const { options, laterOptions = options, entrants, slug } = fixture
  return {
    game: game.id,
    entrants,
    rounds: seeds.map((seed, index) => ({
      seed,
      options: index === 0 ? options : laterOptions,
      replay: flags.replays && path.join(flags.replays, `${slug}_seed-${seed}.replay`),
    })),
    maxFrames:
      flags.maxFrames ??
      (modeOf(game, options).levelFiles?.named(options) === undefined
        ? HEADLESS_MAX_FRAMES
        : SINGLE_LEVEL_MAX_FRAMES),
    limits: timeLimitsOf(flags),
  }
}

/** Each call starts from fresh copies of the submissions. */
export async function playFixtures(
  game: Game,
  fixtures: readonly Fixture[],
  flags: ContestFlags,
  stopping: AbortSignal,
): Promise<Played> {
  const total = fixtures.length * (flags.rounds ?? 1)
  if (total > MAX_ROUNDS) throw new InputError(`That makes ${total} rounds, and the most is ${MAX_ROUNDS}.`)
  const seeds = [...seedsFrom(flags.seed ?? FIRST_SEED, flags.rounds ?? 1)]
  const rounds = fixtures.map((): Round[] => [])
  const copies =
    flags.bots === undefined || flags.inPlace ? undefined : new Copies(path.resolve(flags.bots), stopping)
  let done = 0

  function onRound(fixture: number, round: Round): void {
    for (const [seat, showing] of round.seats.entries()) {
      const entrant = at(at(fixtures, fixture).entrants, seat)
      for (const key of ['failure', 'errors'] as const)
        if (copies && showing[key]) showing[key] = copies.withOriginalPaths(entrant, showing[key])
    }
    at(rounds, fixture).push(round)
    showProgress(++done, total)
  }
  function onError(fixture: number, error: unknown): void {
    warn(
      printable(
        `freeplay: Some rounds of ${at(fixtures, fixture).slug} were not played: ${messageOf(error)}`,
      ),
    )
    process.exitCode ??= 1
  }

  try {
    showProgress(done, total)
    const jobs: Job[] = []
    for (const fixture of fixtures) {
      const entrants: Entrant[] = []
      for (const entrant of fixture.entrants) entrants.push((await copies?.of(entrant)) ?? entrant)
      jobs.push(jobOf(game, { ...fixture, entrants }, seeds, flags))
    }
    await playJobs(jobs, flags.jobs ?? availableParallelism(), { onRound, onError }, stopping)
  } finally {
    hideProgress()
    copies?.remove()
  }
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
  return (error === undefined ? when : `${when} ${error.trim()}`).replace(/\.$/, '').slice(0, 400)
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
  const written = [
    csv && save('the table', csv, asCsv),
    html && save('the report', html, asHtml),
    replays && `the replays to ${replays}`,
  ].filter(Boolean)
  if (written.length > 0) warn(printable(`Wrote ${new Intl.ListFormat('en').format(written.map(String))}`))
  if (played.caveat) warn(played.caveat)
}
