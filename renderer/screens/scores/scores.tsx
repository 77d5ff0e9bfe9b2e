import { type ReactNode } from 'react'
import { watchFile, watchStored } from '#renderer/flow/replays.ts'
import { goBack, updateScreen, type ScoresFilter } from '#renderer/flow/screens.ts'
import { offerFile, pickFiles } from '#renderer/host/files.ts'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useScores } from '#renderer/state/scores.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { scoresAsCsv } from '#shared/data/csv.ts'
import { bestsAmong, entriesOn, listKey, TOP_COUNT, type Entry } from '#shared/data/ranking.ts'
import { recordsOf } from '#shared/data/trophies.ts'
import { range } from '#shared/engine/basics.ts'
import { clearList, editEntry } from './editing.ts'
import { GameTabs } from './game-tabs.tsx'
import { listsOf } from './lists.ts'
import { ScoreTable } from './score-table.tsx'
import { StatisticsCard } from './statistics.tsx'
import { t } from './texts.ts'

const setFilter = (filter: ScoresFilter): void => updateScreen({ ...filter, name: 'scores' })

async function openReplay(): Promise<void> {
  const [file] = await pickFiles('replay', t('openReplay'))
  if (file) watchFile(file)
}

export function ScoresScreen({ filter }: { filter: ScoresFilter }): ReactNode {
  const scores = useScores()
  const replayIds = useArcade((arcade) => arcade.replayIds)
  const { cabinet } = filter
  const { id } = cabinet.game
  const ofGame = scores.filter((score) => score.game === id)
  // The one that was asked for shows even while it is empty.
  const ranked = [...ofGame, ...(filter.leaderboard ? [filter.leaderboard] : [])].filter(
    ({ board }) => board !== null,
  )
  const leaderboard = ranked.at(-1)
  const lists = listsOf(cabinet, ranked)
  const list = lists.find(({ placings }) =>
    placings.some((placing) => leaderboard && listKey(placing) === listKey(leaderboard)),
  )
  const byLeaderboard = (list?.placings ?? []).map((placing) => entriesOn(cabinet.game, ofGame, placing))
  const entries = byLeaderboard.flat()
  const onLeaderboard = entries.flatMap(({ makers }) => makers)
  const names = [...new Set(ofGame.map(({ name }) => name))].sort((first, second) =>
    first.localeCompare(second),
  )
  // Moving or deleting may have taken the last score of the chosen player.
  const runsOf = filter.runsOf && !names.includes(filter.runsOf) ? '' : filter.runsOf
  const isShown = ({ makers }: Entry): boolean => !runsOf || makers.some(({ name }) => name === runsOf)
  const rows = byLeaderboard
    .flatMap((all) =>
      (runsOf === undefined ? bestsAmong(all) : all).map((entry, index) => ({ rank: index + 1, entry })),
    )
    .filter(({ entry }) => isShown(entry))
  const pageCount = Math.ceil(rows.length / TOP_COUNT)
  const page = Math.max(0, Math.min(filter.page ?? 0, pageCount - 1))
  const edit = (entry: Entry): Promise<void> => {
    setFilter({ cabinet, leaderboard, runsOf, page })
    return editEntry(cabinet, entry)
  }

  return (
    <div className="fill" style={accentStyle(cabinet.accent)}>
      <Page title={t('title')} className="scores" onBack={goBack}>
        <GameTabs shown={cabinet} show={(other) => setFilter({ cabinet: other })} />
        <div className="rows">
          {list ? (
            <>
              <Stepper
                name="leaderboard"
                label={t('board')}
                values={lists.map(({ key, label }) => ({ value: key, label }))}
                value={list.key}
                onChange={(value) =>
                  setFilter({
                    cabinet,
                    runsOf,
                    leaderboard: lists.find(({ key }) => key === value)?.placings[0],
                  })
                }
              />
              <Stepper
                name="runs"
                label={t('show')}
                values={[
                  { value: null, label: t('bests') },
                  { value: '', label: t('allRuns') },
                  ...names.map((name) => ({ value: name, label: t('runsOf', { name }) })),
                ]}
                value={runsOf ?? null}
                onChange={(value) => setFilter({ cabinet, leaderboard, runsOf: value ?? undefined })}
              />
              <ScoreTable
                cabinet={cabinet}
                leaderboard={list.isApart ? null : (leaderboard?.board ?? null)}
                isApart={list.isApart}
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
              onChange={(value) => setFilter({ cabinet, leaderboard, runsOf, page: value })}
            />
          )}
        </div>
        <StatisticsCard
          cabinet={cabinet}
          entries={list?.isApart ? [] : entries.filter(isShown)}
          scores={runsOf ? recordsOf(ofGame, runsOf) : ofGame}
        />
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
            onPress={() =>
              offerFile(
                'freeplay-scores.csv',
                scoresAsCsv(
                  useArcade.getState().scores.map((score) => ({ ...score, name: shownName(score.name) })),
                ),
              )
            }
          >
            {t('exportCsv')}
          </Button>
          <Button
            tone="danger"
            data-action="clear"
            disabled={onLeaderboard.length === 0}
            onPress={async () =>
              (await clearList(list?.label ?? '', onLeaderboard)) && setFilter({ cabinet })
            }
          >
            {t('clear')}
          </Button>
        </div>
      </Page>
    </div>
  )
}
