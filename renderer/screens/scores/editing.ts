import type { Cabinet } from '#renderer/cabinet.ts'
import { call } from '#renderer/host/bridge.ts'
import { describeMakers, describeScore } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { spelled } from '#renderer/state/players.ts'
import { choose, confirm } from '#renderer/ui/dialogs.tsx'
import { localDate, streakLoss } from '#shared/data/daily.ts'
import { listKey, type Entry } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { at } from '#shared/engine/basics.ts'
import { askWho, moveResults } from '../company/who.ts'
import { t } from './texts.ts'

function scoresWithout(doomed: readonly Score[]): Score[] {
  const ids = new Set(doomed.map(({ id }) => id))
  return useArcade.getState().scores.filter(({ id }) => !ids.has(id))
}

/** Adds what the loss of these scores would do to a daily streak, if anything. */
function withWarnings(text: string, doomed: readonly Score[]): string {
  const streak = streakLoss(doomed, useArcade.getState().scores, localDate(new Date()))
  return [
    text,
    t('medalsStay'),
    ...(streak ? [t('streakFalls', { ...streak, name: spelled(streak.name) })] : []),
  ].join(' ')
}

/** Asks, and then deletes all the scores of one list. True if it did. */
export async function clearList(board: string, doomed: readonly Score[]): Promise<boolean> {
  const text = withWarnings(t('clearText', { count: doomed.length, board }), doomed)
  if (!(await confirm({ title: t('clearTitle'), text, yes: t('clear') }))) return false
  for (const leaderboard of new Set(doomed.map((score) => listKey(score) ?? ''))) {
    const replayIds = await call('clearLeaderboard', { game: at(doomed, 0).game, leaderboard })
    useArcade.setState({
      replayIds,
      scores: scoresWithout(doomed.filter((score) => listKey(score) === leaderboard)),
    })
  }
  return true
}

async function deleteEntry(cabinet: Cabinet, entry: Entry): Promise<void> {
  const loss = t('deleteText', {
    name: describeMakers(entry),
    score: describeScore(cabinet, entry.score.score),
  })
  if (!(await confirm({ title: t('deleteTitle'), text: withWarnings(loss, entry.makers), yes: t('delete') })))
    return
  for (const score of entry.makers) {
    const replayIds = await call('deleteScore', score.id)
    useArcade.setState({ replayIds, scores: scoresWithout([score]) })
  }
}

/** Offers to give a score to another player, or to delete it. */
export async function editEntry(cabinet: Cabinet, entry: Entry): Promise<void> {
  const choice = await choose<Score | 'delete'>({
    title: `${describeScore(cabinet, entry.score.score)} · ${describeMakers(entry)}`,
    answers: [
      ...entry.makers.map((value) => ({ value, label: t('move', { name: value.name }) })),
      { value: 'delete', label: t('delete'), isDangerous: true },
    ],
  })
  if (choice === undefined) return
  if (choice === 'delete') return deleteEntry(cabinet, entry)
  const inRun = useArcade.getState().scores.filter(({ runId }) => runId === choice.runId)
  const name = await askWho(
    t('whose'),
    '',
    inRun.map((score) => score.name),
  )
  if (name !== undefined) await moveResults([choice.id], name)
}
