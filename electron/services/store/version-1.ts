// Format version 1 had no players and no awards: both were read from the scores and the settings. They are taken
// over whenever such data turns up, be it in the data folder, in a backup, or beside a later version's files.
import { awardsOf, type Award } from '#shared/data/awards.ts'
import { visitorName } from '#shared/data/names.ts'
import { idSchema, type Score } from '#shared/data/scores.ts'
import type { Settings } from '#shared/data/settings.ts'
import { isObject } from './json.ts'

/** In BISC's team games, a win with a bot for a partner that was stronger than the rivals earned no medal. */
const CARRIED = [
  'gentle-.*teams-(easy|steady|keen|normal|hard)$',
  'easy-.*teams-(steady|keen|normal|hard)$',
  'steady-.*teams-(keen|normal|hard)$',
  'keen-.*teams-(normal|hard)$',
  'normal-.*teams-(hard)$',
].join('|')

/** By game: each set of medals, its leaderboards, and its three marks. This table never changes. */
const MEDALS: Record<string, [id: string, leaderboards: RegExp, ...marks: [number, number, number]][]> = {
  pacman: [
    ['arcade', /^arcade(-bug)?$/, 7500, 12_000, 17_000],
    ['labyrinth', /^labyrinth-(?!.*-(some|many)(-bug)?$)/, 1800, 2600, 4000],
    ['loops', /^labyrinth-.*-(some|many)(-bug)?$/, 10_000, 16_000, 23_000],
    ['sprint', /^sprint$/, 110_000, 250_000, 380_000],
    ['versus', /^versus-/, 10, 2000, 3800],
  ],
  redshirt: [
    ['classic', /^classic-/, 15_000, 18_000, 23_000],
    ['voyage', /^voyage-(?!kit)/, 20_000, 23_000, 28_000],
    ['voyage-kit', /^voyage-kit-/, 28_000, 32_000, 36_000],
    ['deep-space', /^deep-space-(?!kit)/, 17_000, 20_000, 22_000],
    ['deep-space-kit', /^deep-space-kit-/, 30_000, 34_000, 38_000],
  ],
  arkanoid: [
    ['campaign', /^campaign-/, 1300, 60_000, 120_000],
    ['endless', /^endless-/, 1400, 25_000, 40_000],
    ['deluxe', /^deluxe-(easy|normal)$/, 100_000, 160_000, 200_000],
    ['together', /^deluxe-pair-/, 150_000, 200_000, 225_000],
  ],
  horsechess: [
    ['standard', /^standard(-doubles)?$/, 10, 25, 38],
    ['quick', /^quick(-doubles)?$/, 4, 12, 18],
    ['family', /^family$/, 10, 22, 30],
    ['one-die', /^one-die$/, 10, 22, 45],
    ['dash', /^dash$/, 6, 14, 19],
  ],
  bisc: [
    ['classic', /^\d+-(?!.*(turf|teams))/, 3000, 4000, 5500],
    ['turf', /^\d+-.*turf(?!.*teams)/, 6000, 7000, 8000],
    ['classic-teams', new RegExp(`^\\d+-(?!${CARRIED})(?!.*turf).*teams`), 5500, 6500, 7500],
    ['turf-teams', new RegExp(`^\\d+-(?!${CARRIED}).*turf.*teams`), 6500, 7500, 9500],
  ],
}

/** Every later score says its mode. */
export function isVersion1({ mode }: Score): boolean {
  return mode === undefined
}

function awardsInVersion1(score: Score): Award[] {
  const { game, board } = score
  const sets = board !== null && Object.hasOwn(MEDALS, game) ? MEDALS[game] : undefined
  const set = sets?.find(([, leaderboards]) => leaderboards.test(board ?? ''))
  if (!set) return awardsOf(score)
  const [what, , ...marks] = set
  return awardsOf(score, { what, level: marks.filter((mark) => score.score >= mark).length })
}

/** Each with its score's date. It runs at every start, so it passes over scores that can earn nothing new. */
export function earnedInVersion1(scores: readonly Score[]): (Award & { date: string })[] {
  const bests = new Map<string, number>()
  const isNews = ({ game, board, name, score, feats }: Score): boolean => {
    const key = `${game} ${board} ${name}`
    const isBest = score > (bests.get(key) ?? -Infinity)
    if (isBest) bests.set(key, score)
    return isBest || feats !== undefined
  }
  return scores
    .filter((score) => isVersion1(score) && isNews(score))
    .flatMap((score) => awardsInVersion1(score).map((award) => Object.assign(award, { date: score.date })))
}

/** The worlds and ships that were open to all stay open to those who played then, named or not. */
export function stagesInVersion1({ reached }: Settings, names: readonly string[]): Award[] {
  const stages = Object.entries(reached).filter(
    ([game, level]) => level > 1 && idSchema.safeParse(game).success,
  )
  return [visitorName(1), ...names].flatMap((name) =>
    stages.map(([game, level]): Award => ({ name, game, kind: 'stage', level })),
  )
}

/** A backup could mark a save's recording as version 1.1, so that the first release would skip it. */
export function withoutMark(save: unknown): unknown {
  if (!isObject(save) || !isObject(save.recording) || save.recording.version !== 1.1) return save
  return { ...save, recording: { ...save.recording, version: 1 } }
}
