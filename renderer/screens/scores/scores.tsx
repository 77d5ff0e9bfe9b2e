import { type ReactNode } from 'react'
import { watchFile, watchStored } from '#renderer/flow/replays.ts'
import { goBack, updateScreen, type ScoresFilter } from '#renderer/flow/screens.ts'
import { offerFile, pickFiles } from '#renderer/host/files.ts'
import { describeLeaderboard, type Placing } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useScores } from '#renderer/state/scores.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { scoresAsCsv } from '#shared/data/csv.ts'
import { rankScores, leaderboardKey, TOP_COUNT, withRanks, type RankedScore } from '#shared/data/ranking.ts'
import { isResult, type Score } from '#shared/data/scores.ts'
import { at, range } from '#shared/engine/basics.ts'
import { clearLeaderboard, editScore } from './editing.ts'
import { GameTabs } from './game-tabs.tsx'
import { ScoreTable } from './score-table.tsx'
import { StatisticsCard } from './statistics.tsx'
import { t } from './texts.ts'

const setFilter = (filter: ScoresFilter): void => updateScreen({ ...filter, name: 'scores' })

async function openReplay(): Promise<void> {
  const [file] = await pickFiles('replay', t('openReplay'))
  if (file) watchFile(file)
}

/** The modes first, then the days from the latest back. */
function inOrder(placings: Map<string, Placing>): [string, Placing][] {
  const sorted = [...placings].sort(([first], [second]) => (first < second ? -1 : 1))
  return [...sorted.filter(([, { daily }]) => !daily), ...sorted.filter(([, { daily }]) => daily).reverse()]
}

/** A day's leaderboard has only the best of each name. One player's view of it has their other tries too. */
function rowsOf(ranked: readonly Score[], all: readonly Score[], player: string | undefined): RankedScore[] {
  if (player === undefined) return withRanks(ranked)
  const others = all.filter((score) => !ranked.includes(score)).sort((a, b) => b.score - a.score)
  const rows = [...withRanks(ranked), ...others.map((score) => ({ rank: undefined, score }))]
  return rows.filter(({ score }) => score.name.toLowerCase() === player)
}

export function ScoresScreen({ filter }: { filter: ScoresFilter }): ReactNode {
  const scores = useScores().filter(isResult)
  const replayIds = useArcade((arcade) => arcade.replayIds)
  const { cabinet } = filter
  const { id } = cabinet.game
  const ofGame = scores.filter((score) => score.game === id)
  const leaderboards = rankScores(scores, id)
  const placings = new Map<string, Placing>(
    [...leaderboards].map(([other, ranked]) => [other, at(ranked, 0)]),
  )
  // The one that was asked for shows even while it is empty.
  const leaderboard = [...ofGame, filter.leaderboard].findLast((placing) => placing && placing.board !== null)
  const shownKey = leaderboard && leaderboardKey(leaderboard)
  if (leaderboard && shownKey) placings.set(shownKey, leaderboard)
  const onLeaderboard = ofGame.filter((score) => shownKey && leaderboardKey(score) === shownKey)
  // Renaming or deleting may have taken the last score of the chosen name.
  const player = ofGame.some(({ name }) => name.toLowerCase() === filter.player) ? filter.player : undefined
  const isNamed = (score: Score): boolean => player === undefined || score.name.toLowerCase() === player
  const rows = rowsOf(leaderboards.get(shownKey ?? '') ?? [], onLeaderboard, player)
  const pageCount = Math.ceil(rows.length / TOP_COUNT)
  const page = Math.max(0, Math.min(filter.page ?? 0, pageCount - 1))
  const names = [...new Map(ofGame.map((score) => [score.name.toLowerCase(), score.name]))].sort(([a], [b]) =>
    a.localeCompare(b),
  )
  const edit = (score: Score): Promise<void> => {
    setFilter({ cabinet, leaderboard, player, page })
    return editScore(cabinet, score)
  }

  return (
    <div className="fill" style={accentStyle(cabinet.accent)}>
      <Page title={t('title')} className="scores" onBack={goBack}>
        <GameTabs shown={cabinet} show={(other) => setFilter({ cabinet: other })} />
        <div className="rows">
          {shownKey ? (
            <>
              <Stepper
                name="leaderboard"
                label={t('board')}
                values={inOrder(placings).map(([value, placing]) => ({
                  value,
                  label: describeLeaderboard(cabinet, placing),
                }))}
                value={shownKey}
                onChange={(value) => setFilter({ cabinet, player, leaderboard: placings.get(value) })}
              />
              <Stepper
                name="name"
                label={t('name')}
                values={[
                  { value: null, label: t('everyone') },
                  ...names.map(([value, label]) => ({ value, label })),
                ]}
                value={player ?? null}
                onChange={(value) => setFilter({ cabinet, leaderboard, player: value ?? undefined })}
              />
              <ScoreTable
                cabinet={cabinet}
                leaderboard={leaderboard.board}
                rows={rows.slice(page * TOP_COUNT, (page + 1) * TOP_COUNT)}
                onEdit={edit}
              />
            </>
          ) : (
            <p className="scores-empty card">{t('empty')}</p>
          )}
          {pageCount > 1 && (
            <Stepper
              name="page"
              label={t('page')}
              values={range(pageCount).map((value) => ({ value, label: `${value + 1} / ${pageCount}` }))}
              value={page}
              onChange={(value) => setFilter({ cabinet, leaderboard, player, page: value })}
            />
          )}
        </div>
        <StatisticsCard cabinet={cabinet} scores={ofGame.filter(isNamed)} />
        <div className="tabs">
          <Button
            icon="play"
            data-action="last-run"
            disabled={!replayIds.includes(`last-${id}`)}
            onPress={() => watchStored(`last-${id}`)}
          >
            {t('lastRun')}
          </Button>
          <Button icon="open" data-action="open-replay" onPress={openReplay}>
            {t('openReplay')}
          </Button>
          <Button
            icon="save"
            data-action="csv"
            disabled={scores.length === 0}
            onPress={() => offerFile('freeplay-scores.csv', scoresAsCsv(scores))}
          >
            {t('exportCsv')}
          </Button>
          <Button
            tone="danger"
            data-action="clear"
            disabled={onLeaderboard.length === 0}
            onPress={async () => (await clearLeaderboard(cabinet, onLeaderboard)) && setFilter({ cabinet })}
          >
            {t('clear')}
          </Button>
        </div>
      </Page>
    </div>
  )
}
