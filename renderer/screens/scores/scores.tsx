import { type ReactNode } from 'react'
import { create } from 'zustand'
import type { Cabinet } from '#renderer/games/cabinet.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { call } from '#renderer/host/bridge.ts'
import { offerFile, pickFiles } from '#renderer/host/files.ts'
import { describeTable } from '#renderer/play/describe.ts'
import { watchFile, watchStored } from '#renderer/play/watch.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { goBack } from '#renderer/state/screens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { confirm } from '#renderer/ui/dialogs.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { accentStyle } from '#renderer/ui/tokens.ts'
import { scoresAsCsv } from '#shared/data/csv.ts'
import { rankScores, tableOf, TOP_COUNT } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { at, range } from '#shared/engine/basics.ts'
import { REPLAY_EXTENSION } from '#shared/engine/replay-file.ts'
import { ScoreTable, withRanks } from './score-table.tsx'
import { StatisticsCard } from './statistics.tsx'
import { t } from './texts.ts'

interface Filter {
  cabinet: Cabinet
  table?: string
  /** In lower case. */
  name?: string
  page?: number
}

/** The filter outlasts a replay that was opened from here, but not the visit. */
const useFilter = create<{ filter: Filter | undefined }>(() => ({ filter: undefined }))
const setFilter = (filter: Filter | undefined): void => useFilter.setState({ filter })

async function clearTable(cabinet: Cabinet, table: string, scores: readonly Score[]): Promise<void> {
  const { id } = cabinet.game
  const isOnTable = (score: Score): boolean => score.game === id && tableOf(score) === table
  const doomed = scores.filter(isOnTable)
  const text = t('clearText', { count: doomed.length, board: describeTable(cabinet, at(doomed, 0)) })
  if (!(await confirm({ title: t('clearTitle'), text, yes: t('clear') }))) return
  const replayIds = await call('clearTable', { game: id, table })
  useArcade.setState((arcade) => ({ replayIds, scores: arcade.scores.filter((score) => !isOnTable(score)) }))
}

async function openReplay(): Promise<void> {
  const [file] = await pickFiles(`${REPLAY_EXTENSION},.json`)
  if (file) watchFile(file)
}

/** The modes first, then the days from the latest back. */
function inOrder(tables: Iterable<string>): string[] {
  const names = [...tables].sort()
  const days = names.filter((name) => name.startsWith('daily:'))
  return [...names.filter((name) => !days.includes(name)), ...days.reverse()]
}

export function ScoresScreen({ initial }: { initial: Cabinet }): ReactNode {
  const filter = useFilter((state) => state.filter) ?? { cabinet: initial }
  const { scores, replayIds } = useArcade()
  const { cabinet, name } = filter
  const { id } = cabinet.game
  const ofGame = scores.filter((score) => score.game === id)
  const tables = rankScores(scores, id)
  const lastPlayed = ofGame.findLast((score) => score.board !== null)
  const table = filter.table && tables.has(filter.table) ? filter.table : lastPlayed && tableOf(lastPlayed)
  const isNamed = (score: Score): boolean => name === undefined || score.name.toLowerCase() === name
  const rows = withRanks(tables.get(table ?? '') ?? []).filter(({ score }) => isNamed(score))
  const pageCount = Math.ceil(rows.length / TOP_COUNT)
  const page = (filter.page ?? 0) < pageCount ? (filter.page ?? 0) : 0
  const names = [...new Map(ofGame.map((score) => [score.name.toLowerCase(), score.name]))].sort(([a], [b]) =>
    a.localeCompare(b),
  )
  const leave = (): void => {
    setFilter(undefined)
    goBack()
  }

  return (
    <div className="fill" style={accentStyle(cabinet.accent)}>
      <Page title={t('title')} className="scores" onBack={leave}>
        <div className="tabs">
          {CABINETS.map((other) => (
            <Button
              key={other.game.id}
              data-tab={other.game.id}
              style={accentStyle(other.accent)}
              aria-pressed={other === cabinet}
              isDefault={other === cabinet}
              onPress={() => setFilter({ cabinet: other })}
            >
              {other.title()}
            </Button>
          ))}
        </div>
        <div className="rows">
          {table ? (
            <>
              <Stepper
                name="table"
                label={t('board')}
                values={inOrder(tables.keys()).map((value) => ({
                  value,
                  label: describeTable(cabinet, at(tables.get(value) ?? [], 0)),
                }))}
                value={table}
                onChange={(value) => setFilter({ cabinet, name, table: value })}
              />
              <Stepper
                name="name"
                label={t('name')}
                values={[
                  { value: null, label: t('everyone') },
                  ...names.map(([value, label]) => ({ value, label })),
                ]}
                value={name ?? null}
                onChange={(value) => setFilter({ cabinet, table, name: value ?? undefined })}
              />
              <ScoreTable
                cabinet={cabinet}
                rows={rows.slice(page * TOP_COUNT, (page + 1) * TOP_COUNT)}
                canWatch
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
              onChange={(value) => setFilter({ cabinet, table, name, page: value })}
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
            disabled={!table}
            onPress={() => clearTable(cabinet, table ?? '', scores)}
          >
            {t('clear')}
          </Button>
        </div>
      </Page>
    </div>
  )
}
