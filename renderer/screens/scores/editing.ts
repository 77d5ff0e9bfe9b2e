import type { Cabinet } from '#renderer/cabinet.ts'
import { call } from '#renderer/host/bridge.ts'
import { describeScore, describeLeaderboard } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { renameScore, shownScores } from '#renderer/state/scores.ts'
import { choose, confirm } from '#renderer/ui/dialogs.tsx'
import { askText, nameQuestion } from '#renderer/ui/text-entry.tsx'
import { localDate, streakLoss } from '#shared/data/daily.ts'
import { tidyName } from '#shared/data/names.ts'
import { leaderboardKey } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { at } from '#shared/engine/basics.ts'
import { describeLosses } from '../trophies/badges.tsx'
import { t } from './texts.ts'

const MOST_NAMED = 4

function scoresWithout(doomed: readonly Score[]): Score[] {
  const ids = new Set(doomed.map(({ id }) => id))
  return useArcade.getState().scores.filter(({ id }) => !ids.has(id))
}

/** Adds what the loss of these scores would do to medals, feats and the daily streak, if anything. */
function withWarnings(text: string, cabinet: Cabinet, doomed: readonly Score[]): string {
  const scores = shownScores()
  const streak = streakLoss(doomed, scores, localDate(new Date()))
  const losses = describeLosses(cabinet, doomed, scores)
  return [text, ...losses.slice(0, MOST_NAMED), ...(streak ? [t('streakFalls', streak)] : [])].join(' ')
}

/** Asks, and then deletes all the scores of one leaderboard. True if it did. */
export async function clearLeaderboard(cabinet: Cabinet, doomed: readonly Score[]): Promise<boolean> {
  const first = at(doomed, 0)
  const loss = t('clearText', { count: doomed.length, board: describeLeaderboard(cabinet, first) })
  const text = withWarnings(loss, cabinet, doomed)
  if (!(await confirm({ title: t('clearTitle'), text, yes: t('clear') }))) return false
  const replayIds = await call('clearLeaderboard', {
    game: first.game,
    leaderboard: leaderboardKey(first) ?? '',
  })
  useArcade.setState({ replayIds, scores: scoresWithout(doomed) })
  return true
}

async function deleteScore(cabinet: Cabinet, score: Score): Promise<void> {
  const loss = t('deleteText', { name: score.name, score: describeScore(cabinet, score.score) })
  const text = withWarnings(loss, cabinet, [score])
  if (!(await confirm({ title: t('deleteTitle'), text, yes: t('delete') }))) return
  const replayIds = await call('deleteScore', score.id)
  useArcade.setState({ replayIds, scores: scoresWithout([score]) })
}

/** Offers to rename or delete a score. */
export async function editScore(cabinet: Cabinet, score: Score): Promise<void> {
  const choice = await choose({
    title: `${describeScore(cabinet, score.score)} · ${score.name}`,
    answers: [
      { value: 'rename', label: t('rename') },
      { value: 'delete', label: t('delete'), isDangerous: true },
    ],
  })
  if (choice === 'delete') await deleteScore(cabinet, score)
  if (choice !== 'rename') return
  const typed = await askText(nameQuestion(t('rename'), score.name))
  if (typed !== undefined) renameScore(score.id, tidyName(typed))
}
