// Options make thousands of leaderboards, and a family would rarely meet on one. So a card shows only those of its usual
// settings, one for each difficulty, and has one more list for all its runs with other settings.
import { cardFor, type Cabinet, type Card } from '#renderer/cabinet.ts'
import { describeLeaderboard } from '#renderer/play/describe.ts'
import { listKey, type Placing } from '#shared/data/ranking.ts'
import { range } from '#shared/engine/basics.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import { readLeaderboard, writeLeaderboard } from '#shared/engine/leaderboards.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

/** Who sits at the table is a difficulty of its own. */
const TABLE_KEYS = ['players', 'opponent', 'partner']

function cardOn(cabinet: Cabinet, { board }: Placing): Card | undefined {
  const mode = readLeaderboard(cabinet.game, board ?? '')?.mode
  return mode && cardFor(cabinet, mode)
}

/** Whether it has the settings that its card starts with, but for the difficulty. */
export function isUsual(cabinet: Cabinet, placing: Placing): boolean {
  const { game } = cabinet
  const card = cardOn(cabinet, placing)
  if (!card || placing.hasTypedSeed || placing.daily) return false
  const options = optionsFor(game, card.mode, card.setup.initial)
  const people = range(seatCount(game, options)).map((): Seat => ({ kind: 'person', name: '' }))
  const [own = {}, usual = {}] = [placing.board, writeLeaderboard(game, options, people)].map(
    (id): Record<string, unknown> | undefined => readLeaderboard(game, id ?? '')?.division,
  )
  const difficulties = card.setup.choices(options, false, 1).flatMap(({ key, isMain }) => (isMain ? key : []))
  const parts = (card.mode.ranking?.id ?? []).flatMap((part) => (typeof part === 'string' ? [] : part.key))
  return parts.every(
    (key) => TABLE_KEYS.includes(key) || difficulties.includes(key) || own[key] === usual[key],
  )
}

export interface List {
  key: string
  label: string
  /** One leaderboard, or several with other settings. */
  placings: Placing[]
  isApart: boolean
}

/** The lists that these runs are on: card by card, and then the days from the latest back. */
export function listsOf(cabinet: Cabinet, runs: readonly Placing[]): List[] {
  const byKey = [...new Map(runs.map((placing) => [listKey(placing) ?? '', placing]))]
    .filter(([key]) => key !== '')
    .sort(([first], [second]) => (first < second ? -1 : 1))
  const single = ([key, placing]: [string, Placing]): List => ({
    key,
    label: describeLeaderboard(cabinet, placing),
    placings: [placing],
    isApart: false,
  })
  const ofCard = (card: Card | undefined): List[] => {
    const own = byKey.filter(([, placing]) => !placing.daily && cardOn(cabinet, placing) === card)
    const usual = own.filter(([, placing]) => isUsual(cabinet, placing))
    const placings = own.filter((each) => !usual.includes(each)).map(([, placing]) => placing)
    const label = t('otherSettings', { mode: card?.name() ?? cabinet.title() })
    const apart = { key: `other:${card?.mode.id}`, label, placings, isApart: true }
    return [...usual.map(single), ...(placings.length > 0 ? [apart] : [])]
  }
  // No card reads a leaderboard of a later release.
  return [
    ...[...cabinet.cards, undefined].flatMap(ofCard),
    ...byKey
      .filter(([, { daily }]) => daily)
      .reverse()
      .map(single),
  ]
}

/** The usual leaderboard on which a game was last played, or else the last of any kind. */
export function lastPlayedOn(
  cabinet: Cabinet,
  scores: readonly (Placing & { game: string })[],
): Placing | undefined {
  const own = scores.filter((score) => score.game === cabinet.game.id && !score.daily && !score.hasTypedSeed)
  const placings = [...new Set(own.map(({ board }) => board).reverse())].flatMap((board) =>
    board === null ? [] : { board },
  )
  return placings.find((placing) => isUsual(cabinet, placing)) ?? placings[0]
}
