import type { Notice } from '#shared/bridge.ts'
import { rankScores, TOP_COUNT } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { GAMES } from '#shared/games/index.ts'
import { readScores } from '../services/store/index.ts'
import { dataDirOf, type Flags } from './flags.ts'
import { printable, say, table, warn } from './terminal.ts'

const TROUBLES: Partial<Record<Notice['kind'], string>> = {
  restored: 'is damaged; these scores are from its copy',
  missing: 'is missing; these scores are from its copy',
  merged: 'differs from its copy; these scores are from both',
  damaged: 'is damaged, and has no good copy',
  'not-utf8': 'must be saved as UTF-8',
  unreadable: 'cannot be read just now',
  newer: 'is from a newer Freeplay',
  skipped: 'has entries that are not understood, and are left out',
}

/** Keys that only the arcade needs. */
const UNPRINTED = { mode: undefined, byGuest: undefined, reached: undefined }

export function printScores(flags: Flags): void {
  const { scores, notices } = readScores(dataDirOf(flags))
  const troubles = notices.map(({ kind, file, detail }) => `${file} ${TROUBLES[kind] ?? detail}.`)
  // The scores could not be read, which must not be printed as "No scores".
  if (scores.length === 0 && troubles.length > 0) throw new InputError(troubles.join(' '))
  for (const trouble of troubles) warn(printable(`Warning: ${trouble}`))

  const boards = GAMES.flatMap(({ id }) =>
    [...rankScores(scores, id, GAMES)]
      .sort(([first], [second]) => first.localeCompare(second, 'en'))
      .map(([name, ranked]) => ({ game: id, name, ranked })),
  )
  if (flags.json) {
    const rows = boards.flatMap(({ name, ranked }) =>
      ranked.map((score, index) => ({ ...score, ...UNPRINTED, table: name, rank: index + 1 })),
    )
    say(JSON.stringify(rows))
  } else if (boards.length === 0) say('No scores yet.')
  else say(boards.map(({ game, name, ranked }) => `${game}, ${name}\n${topTen(ranked)}`).join('\n\n'))
}

function topTen(ranked: readonly Score[]): string {
  const rows = ranked.slice(0, TOP_COUNT).map(({ name, score, level, date }, index) => [
    String(index + 1),
    name,
    String(score),
    String(level ?? ''),
    // Sweden writes the local date as 2026-03-31.
    new Date(date).toLocaleDateString('sv'),
  ])
  return table(
    [['#', 'Name', 'Score', 'Level', 'Date'], ...rows],
    ['right', 'left', 'right', 'right', 'left'],
  )
}
