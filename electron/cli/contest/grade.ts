import { at, range, span } from '#shared/engine/basics.ts'
import { seatCount, type Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { dataDirOf } from '../flags.ts'
import { canVary, optionsOf, parseOptions, typedOptions } from '../game-options.ts'
import { warnOfPaia, withLevel } from '../levels.ts'
import { isBuiltin } from '../lineup.ts'
import { stopSignal } from '../play.ts'
import { say, table, warn } from '../terminal.ts'
import { blankUnless, csvTable, textTable, type Column } from './columns.ts'
import { briefFailure, causeOf, headingOf, playFixtures, prepareOutputs, saveReports } from './contest.ts'
import { builtinEntrant, chooseBest, findContestants } from './contestants.ts'
import { creditKeys, PASSED_OVER_COLUMN, passedOverText, SCRIPT_COLUMN } from './credits.ts'
import type { GradeFlags } from './flags.ts'
import { gradeReport } from './grade-report.ts'
import type { Entrant, Round } from './job.ts'
import { leftoversOf, marksOf, showingOf, type Graded, type Grades } from './marks.ts'
import { slugsOf } from './names.ts'

const MAX_LEVELS = 1000

function levelsIn(list: string): string[] {
  const levels = list.split(',').flatMap((item) => {
    const [, first, last] = /^\s*(\d+)\s*-\s*(\d+)\s*$/.exec(item)?.map(Number) ?? []
    if (first === undefined || last === undefined) return [item.trim()]
    return last < first ? [''] : span(first, Math.min(last, first + MAX_LEVELS)).map(String)
  })
  if (levels.includes(''))
    throw new InputError(`--levels takes a list such as 1-5 or 1,3,own.dat; not "${list}".`)
  if (levels.length > MAX_LEVELS) throw new InputError(`--levels takes at most ${MAX_LEVELS} levels.`)
  return [...new Set(levels)]
}

/** In a mode that goes from level to level, the level is where it begins. */
function optionsOn(
  game: Game,
  parameters: readonly string[],
  flags: GradeFlags,
  level: string | undefined,
): unknown {
  const withSet = (...more: string[]): unknown =>
    parseOptions(game, typedOptions(game, parameters, [...(flags.set ?? []), ...more]))
  if (level === undefined) return withLevel(game, withSet(), dataDirOf(flags))
  const has = (wanted: string): boolean => optionsOf(game).some(({ key }) => key === wanted)
  if (!has('level'))
    throw new InputError(`--levels does not go with ${game.id}, which has no option "level".`)
  if ('level' in typedOptions(game, parameters, flags.set ?? []))
    throw new InputError("Name the level once: with --levels, or among the game's options.")
  const options = withSet(`level=${level}`)
  if (has('startLevel') && modeOf(game, options).levelFiles?.named(options) === undefined)
    return withSet(`startLevel=${level}`)
  return withLevel(game, options, dataDirOf(flags))
}

/** In a game whose every round starts alike, a bot could pass them all by remembering one. */
function variedOptions(game: Game, options: unknown, { set = [] }: GradeFlags): unknown {
  return canVary(game, options) && !('varied' in typedOptions(game, [], set))
    ? { ...(options as object), varied: true }
    : options
}

export async function grade(game: Game, parameters: readonly string[], flags: GradeFlags): Promise<void> {
  const { against = 'builtin' } = flags
  if (!isBuiltin(against)) throw new InputError(`--against takes builtin or builtin:NAME; not "${against}".`)
  const opponent = builtinEntrant(game, against)
  const levels = flags.levels === undefined ? [undefined] : levelsIn(flags.levels)
  const contestants = await findContestants(game, flags)
  warnOfPaia(game)
  const levelOptions = levels.map((level) => optionsOn(game, parameters, flags, level))
  prepareOutputs(flags)
  const botSlugs = slugsOf(contestants.map(({ name }) => name))
  const entries = contestants.flatMap(({ candidates }, index) => {
    const scriptSlugs = slugsOf(candidates.map(({ script = '' }) => script))
    return candidates.map((entrant, own) => ({
      entrant,
      slug: at(botSlugs, index) + (candidates.length > 1 ? `_${scriptSlugs[own]}` : ''),
    }))
  })
  const levelSlugs = slugsOf(levels.map((level) => (level === undefined ? game.id : `level-${level}`)))

  // Level by level, so that a slow bot's work is spread over the whole contest.
  const fixtures = levelOptions.flatMap((options, level) =>
    entries.map(({ entrant, slug }) => ({
      options,
      laterOptions: variedOptions(game, options, flags),
      entrants: [entrant, ...range(seatCount(game, options) - 1).map(() => opponent)],
      slug: `${slug}_${levelSlugs[level]}`,
    })),
  )
  const played = await playFixtures(game, fixtures, flags, stopSignal())
  const levelsOf = (entrant: Entrant): Round[][] =>
    played.rounds.filter((_, index) => at(fixtures, index).entrants[0] === entrant)
  const grades: Grades = {
    heading:
      headingOf(game, parameters, flags, played) +
      (at(fixtures, 0).entrants.length > 1 ? `, against ${opponent.name}` : ''),
    caveat: played.caveat,
    levels,
    leftovers: leftoversOf(played.rounds.flat()),
    submissions: contestants.map((contestant) => {
      const { best, credit } = chooseBest(contestant, (candidate) => levelsOf(candidate).flat())
      return { ...credit, levels: levelsOf(best), marks: marksOf(levelsOf(best).flat()) }
    }),
  }

  const { submissions } = grades
  const numbers = blankUnless(({ marks }) => marks.rounds > 0, columnsOf(grades, flags))
  const columns = [...numbers, SCRIPT_COLUMN]
  if (flags.json)
    for (const graded of submissions)
      for (const [level, rounds] of graded.levels.entries())
        for (const round of rounds) say(jsonLine(graded, levels[level], round))
  const print = flags.json ? warn : say
  print(
    `${grades.heading}\n${textTable(columns, submissions)}${passedOverText(submissions)}${firstLosses(grades)}`,
  )
  saveReports(
    flags,
    played,
    () => csvTable([...numbers, ...csvColumns(grades), SCRIPT_COLUMN, PASSED_OVER_COLUMN], submissions),
    (file) => gradeReport(grades, columns, file),
  )
}

function jsonLine(graded: Graded, level: string | undefined, round: Round): string {
  const showing = showingOf(round)
  const { thinking, failure, left } = showing
  const rounded = (milliseconds: number): number => Math.round(milliseconds * 1000) / 1000
  return JSON.stringify({
    ...round.result,
    ...creditKeys(graded),
    failure: failure ?? null,
    cause: causeOf(showing) ?? null,
    level_id: level,
    ...Object.fromEntries(Object.entries(left).map(([what, count]) => [`${what}_left`, count])),
    thinking_ms: thinking && rounded(thinking.milliseconds / Math.max(1, thinking.moves)),
    late_moves: thinking?.lateMoves,
    replay: round.replay,
  })
}

function columnsOf({ leftovers }: Grades, { moveLimit }: GradeFlags): Column<Graded>[] {
  const late: Column<Graded> = { title: 'Late moves', digits: 0, value: ({ marks }) => marks.lateMoves }
  return [
    { title: 'Bot', value: ({ label }) => label },
    { title: 'Passes', digits: 0, value: ({ marks }) => marks.passes },
    { title: 'Rounds', digits: 0, value: ({ marks }) => marks.rounds },
    { title: 'Failures', digits: 0, value: ({ marks }) => marks.failures },
    { title: 'Score', digits: 1, value: ({ marks }) => marks.score },
    ...leftovers.map((what) => ({
      title: `${what.charAt(0).toUpperCase()}${what.slice(1)} left`,
      digits: 1,
      value: ({ marks }: Graded) => marks.left[what],
    })),
    { title: 'Frames', digits: 0, value: ({ marks }) => marks.frames },
    { title: 'Thinking ms', digits: 2, value: ({ marks }) => marks.thinking?.mean },
    { title: 'Slowest ms', digits: 1, value: ({ marks }) => marks.thinking?.slowest },
    ...(moveLimit === undefined ? [] : [late]),
  ]
}

function csvColumns(grades: Grades): Column<Graded>[] {
  const passes = grades.levels.flatMap((level, index) =>
    level === undefined
      ? []
      : [
          {
            title: `Passes on ${level}`,
            digits: 0,
            value: ({ levels }: Graded) =>
              at(levels, index).length > 0 ? marksOf(at(levels, index)).passes : undefined,
          },
        ],
  )
  return [...passes, { title: 'First loss', value: (graded) => firstLoss(grades, graded) ?? '' }]
}

/** A failure says more than a lost ball, so it comes first. */
function firstLoss(grades: Grades, { levels }: Graded): string | undefined {
  const rounds = levels.flatMap((own, index) => own.map((round) => ({ round, level: grades.levels[index] })))
  const found =
    rounds.find(({ round }) => showingOf(round).failure) ??
    rounds.find(({ round }) => !showingOf(round).hasWon)
  if (!found) return undefined
  const { round, level } = found
  const { failure } = showingOf(round)
  const cause = failure === undefined ? causeOf(showingOf(round)) : briefFailure(failure)
  return `${level === undefined ? '' : `level ${level}, `}seed ${round.result.seed}: ${cause}`
}

function firstLosses(grades: Grades): string {
  const rows = grades.submissions.flatMap((graded) => {
    const loss = firstLoss(grades, graded)
    return loss === undefined ? [] : [[graded.label, loss]]
  })
  return rows.length === 0 ? '' : `\n\nWhy each first lost\n${table(rows, ['left', 'left'])}`
}
