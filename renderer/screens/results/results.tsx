import './style.css'
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { cardOf } from '#renderer/cabinet.ts'
import { exportReplay, watchRecording } from '#renderer/flow/replays.ts'
import { leavePlay, startPlay } from '#renderer/flow/runs.ts'
import { jumpTo } from '#renderer/flow/screens.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { guardInput } from '#renderer/input/stale-presses.ts'
import { describeScore, describeLeaderboard } from '#renderer/play/describe.ts'
import { again, leaderboardOf, type Plan } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useScores } from '#renderer/state/scores.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { rankScores, leaderboardKey, withRanks } from '#shared/data/ranking.ts'
import { at } from '#shared/engine/basics.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { ScoreTable } from '../scores/score-table.tsx'
import { presentSeats } from '../setup/seating.ts'
import { Awards } from '../trophies/badges.tsx'
import { describeHelp, headline } from './headline.ts'
import { NameEntry } from './name-entry.tsx'
import { NextUpButton } from './next-up.tsx'
import { betterTry, entrantsOf, isRecord, topWith } from './standing.ts'
import { t } from './texts.ts'

/** Runs whose results have been shown. Coming back from their replay asks for no name again. */
const greeted = new WeakSet<Play>()

function describeSeed({ cabinet, options, seed }: Plan): string {
  const boards = cardOf(cabinet, options).results?.describeBoards?.(options)
  return t('seed', { seed: String(seed) }) + (boards ? ` (${boards})` : '')
}

function whyUnranked({ plan }: Play): string {
  const couldRank = plan.purpose === 'play' && plan.seats.some(isPerson) && leaderboardOf(plan) !== null
  return t(couldRank ? 'onlyWins' : 'unranked')
}

function Actions({ play, seats }: { play: Play; seats: Seat[] }): ReactNode {
  const {
    plan,
    session: { run },
  } = play
  const { cabinet } = plan
  const recording = (): Recording => ({ ...run.recording(), seats })
  const playAgain = (): Promise<boolean> => {
    const options = run.mode.rematch(plan.options, run.state)
    // A solo game shows no name, and the next go may be somebody else's.
    const kept = seats.map((seat) => (run.isSolo && isLocal(seat) ? { ...seat, name: '' } : seat))
    return startPlay(again({ ...plan, options, seats: presentSeats(cabinet, options, kept) }))
  }
  const isSetupFirst = cardOf(cabinet, plan.options).results?.isSetupNext ?? false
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
      <Button icon="play" data-action="watch" onPress={() => watchRecording(recording())}>
        {t('watch')}
      </Button>
      <Button icon="save" data-action="export" onPress={() => exportReplay(recording())}>
        {t('saveReplay')}
      </Button>
    </div>
  )
}

export function ResultsScreen({ play }: { play: Play }): ReactNode {
  const isSaving = useArcade((arcade) => arcade.isSaving)
  const { plan, session } = play
  const { runId } = play.keeper
  const { cabinet } = plan
  const { run } = session
  const card = cardOf(cabinet, plan.options)
  const scores = useScores()
  const { seats, entrants } = entrantsOf(scores, runId, shownSeats(plan.seats))
  const entry = entrants.find(({ score }) => score.board !== null)?.score
  const ranked = (entry && rankScores(scores, run.game.id).get(leaderboardKey(entry) ?? '')) ?? []
  const rows = withRanks(ranked)
  const rank = rows.find(({ score }) => score.runId === runId)?.rank
  const hasRecord = entrants.some(({ score }) => isRecord(score, scores))
  const better = entry && betterTry(entry, ranked)
  const [isFirstVisit] = useState(!greeted.has(play))
  const [askedCount, setAskedCount] = useState(isFirstVisit ? 0 : Infinity)
  // Guests have typed their names already.
  const locals = entrants.filter(({ seat }) => isLocal(at(seats, seat)))
  const asked = locals[askedCount]
  const askNext = (): void => {
    guardInput('asked')
    setAskedCount(askedCount + 1)
  }
  const { isSolo } = run
  const {
    scores: [points = 0],
    level,
  } = run.standing

  useEffect(() => {
    if (!greeted.has(play) && hasRecord) playSound(MENU_SOUNDS.topScore)
    greeted.add(play)
  }, [play, hasRecord])

  const note = !asked && entrants.length > 0 && (
    <div className="results-note">
      {hasRecord && !isSolo && <strong className="tag">{t('record')}</strong>}
      <p>
        {better
          ? t('bestStands', { name: better.name, score: describeScore(cabinet, better.score) })
          : t(isSaving ? 'savedAs' : 'unsavedAs', {
              names: entrants.map(({ score }) => score.name).join(', '),
            })}
      </p>
      {locals.length > 0 && (
        <Button data-action="rename" onPress={() => setAskedCount(0)}>
          {t('rename', { count: locals.length })}
        </Button>
      )}
    </div>
  )

  return (
    <Page
      title={headline(run, seats)}
      subtitle={[
        cabinet.title(),
        formatDuration(session.secondsPlayed),
        describeSeed(plan),
        describeHelp(seats, play.keeper.marks.helpedSeats) || (!entry && whyUnranked(play)),
      ]
        .filter(Boolean)
        .join(' · ')}
      className={`results ${entry ? '' : 'unranked'}`}
      aside={
        !asked && (
          <Awards cabinet={cabinet} isNews={isFirstVisit} earned={entrants.map(({ score }) => score)} />
        )
      }
      prompts={!entry && note}
      guard={isFirstVisit ? 'unasked' : 'asked'}
      onBack={() => (asked ? askNext() : leavePlay(play))}
    >
      <div className="results-run">
        {isSolo && (
          <div
            className="results-figures card"
            style={{ '--digits': formatNumber(points).length } as CSSProperties}
          >
            <span className="results-poster">
              <Painting paint={card.picture} />
            </span>
            <Stat name="score" label={t('score')}>
              {formatNumber(points)}
            </Stat>
            {level !== undefined && <Stat label={t('level')}>{level}</Stat>}
            {rank !== undefined && <Stat label={t('rank')}>{rank}</Stat>}
            {hasRecord && <strong className="tag">{t('record')}</strong>}
          </div>
        )}
        {asked ? (
          <NameEntry key={asked.seat} plan={plan} seats={seats} entrant={asked} onDone={askNext} />
        ) : (
          <>
            {card.results?.Summary && (
              <card.results.Summary
                state={run.state}
                options={plan.options}
                seats={seats}
                purpose={plan.purpose}
              />
            )}
            <NextUpButton play={play} seats={seats} />
            <Actions play={play} seats={seats} />
          </>
        )}
      </div>
      {entry && (
        <div className="results-board">
          <h2>{describeLeaderboard(cabinet, entry)}</h2>
          <ScoreTable cabinet={cabinet} leaderboard={entry.board} rows={topWith(rows, runId)} runId={runId} />
          {note}
        </div>
      )}
    </Page>
  )
}
