import './style.css'
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { describeTable } from '#renderer/play/describe.ts'
import { leavePlay, startPlay } from '#renderer/play/flow.ts'
import { renameScore } from '#renderer/play/keeping.ts'
import { again, boardOf, type Plan } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { exportReplay, watchRecording } from '#renderer/play/watch.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { jumpTo } from '#renderer/state/screens.ts'
import { rememberName } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { nameQuestion, TextEntry } from '#renderer/ui/text-entry.tsx'
import { tidyName } from '#shared/data/names.ts'
import { rankScores, tableOf, TOP_COUNT } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { ScoreTable, withRanks, type RankedScore } from '../scores/score-table.tsx'
import { t } from './texts.ts'

/** Runs whose results have been shown. Coming back from their replay asks for no name again. */
const greeted = new WeakSet<Play>()

function headline({ session: { run } }: Play): string {
  const { status, winner } = run.standing
  if (status === 'GAME_ALIVE') return t('stopped')
  if (run.isSolo) return t(status === 'GAME_PASS' ? 'won' : 'gameOver')
  return winner === null ? t('draw') : t('winner', { name: run.setup.seats[winner]?.name ?? '' })
}

function whyUnranked(plan: Plan): string {
  const couldRank = plan.purpose === 'play' && plan.seats.some(isPerson) && boardOf(plan) !== null
  return t(couldRank ? 'onlyWins' : 'unranked')
}

/** The top of the table. A score of this run that is further down takes the last line. */
function topWith(rows: readonly RankedScore[], runId: string): RankedScore[] {
  const below = rows.slice(TOP_COUNT).find(({ score }) => score.runId === runId)
  return below ? [...rows.slice(0, TOP_COUNT - 1), below] : rows.slice(0, TOP_COUNT)
}

function Actions({ play }: { play: Play }): ReactNode {
  const {
    plan,
    session: { run },
  } = play
  const { cabinet } = plan
  const playAgain = async (): Promise<void> => {
    const options = cabinet.game.rematch?.(plan.options, run.state) ?? plan.options
    const name = useArcade.getState().scores.find(({ runId }) => runId === play.runId)?.name
    const seats =
      plan.seats.length > 1 ? plan.seats : plan.seats.map((seat) => ({ ...seat, name: name ?? seat.name }))
    await startPlay(again({ ...plan, options, seats }))
  }
  const isSetupFirst = cabinet.afterResults === 'setup'
  useEffect(() => document.querySelector<HTMLElement>('.results-actions [data-autofocus]')?.focus(), [])
  return (
    <div className="results-actions">
      <Button
        tone={isSetupFirst ? 'plain' : 'primary'}
        icon="again"
        data-action="again"
        isDefault={!isSetupFirst}
        onPress={playAgain}
      >
        {t('again')}
      </Button>
      <Button
        tone={isSetupFirst ? 'primary' : 'plain'}
        data-action="setup"
        isDefault={isSetupFirst}
        onPress={() => jumpTo({ name: 'setup', cabinet })}
      >
        {t('newGame')}
      </Button>
      <Button data-action="shelf" onPress={() => leavePlay(play)}>
        {t('quit')}
      </Button>
      <Button icon="play" data-action="watch" onPress={() => watchRecording(run.recording())}>
        {t('watch')}
      </Button>
      <Button icon="save" data-action="export" onPress={() => exportReplay(run.recording())}>
        {t('saveReplay')}
      </Button>
    </div>
  )
}

export function ResultsScreen({ play }: { play: Play }): ReactNode {
  const { plan, session, runId } = play
  const { cabinet } = plan
  const { run } = session
  const scores = useArcade((arcade) => arcade.scores)
  const entry = play.scores?.find((score) => score.board !== null)
  const rows = withRanks((entry && rankScores(scores, run.game.id).get(tableOf(entry) ?? '')) ?? [])
  const rank = rows.find(({ score }) => score.runId === runId)?.rank
  const { isSolo } = run
  const [unnamed, setUnnamed] = useState<Score | undefined>(isSolo && !greeted.has(play) ? entry : undefined)
  const {
    scores: [points = 0],
    level,
  } = run.standing

  useEffect(() => {
    if (!greeted.has(play) && rank === 1) playSound(MENU_SOUNDS.topScore)
    greeted.add(play)
  }, [play, rank])

  const takeName = (typed: string): void => {
    const name = tidyName(typed)
    if (unnamed) renameScore(unnamed.id, name)
    rememberName(name)
    setUnnamed(undefined)
  }

  return (
    <Page
      title={headline(play)}
      subtitle={[
        cabinet.title(),
        formatDuration(session.secondsPlayed),
        t('seed', { seed: String(plan.seed) }),
        !entry && whyUnranked(plan),
      ]
        .filter(Boolean)
        .join(' · ')}
      className={`results ${entry ? '' : 'unranked'}`}
      onBack={() => (unnamed ? setUnnamed(undefined) : leavePlay(play))}
    >
      <div className="results-run">
        {isSolo && (
          <div
            className="results-figures card"
            style={{ '--digits': formatNumber(points).length } as CSSProperties}
          >
            <span className="results-poster">
              <Painting paint={cabinet.poster} />
            </span>
            <Stat name="score" label={t('score')}>
              {formatNumber(points)}
            </Stat>
            {level !== undefined && <Stat label={t('level')}>{level}</Stat>}
            {rank !== undefined && <Stat label={t('rank')}>{rank}</Stat>}
            {rank === 1 && <strong className="tag">{t('record')}</strong>}
          </div>
        )}
        {unnamed ? (
          <div>
            <h2>{t('yourName')}</h2>
            <TextEntry {...nameQuestion(t('yourName'), unnamed.name)} onDone={takeName} />
          </div>
        ) : (
          <>
            {cabinet.Summary && (
              <cabinet.Summary
                state={run.state}
                options={plan.options}
                seats={plan.seats}
                purpose={plan.purpose}
              />
            )}
            <Actions play={play} />
          </>
        )}
      </div>
      {entry && (
        <div className="results-board">
          <h2>{describeTable(cabinet, entry)}</h2>
          <ScoreTable cabinet={cabinet} rows={topWith(rows, runId)} runId={runId} />
        </div>
      )}
    </Page>
  )
}
