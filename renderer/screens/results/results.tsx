import './style.css'
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { cardOf, type Cabinet } from '#renderer/cabinet.ts'
import { exportReplay, watchRecording } from '#renderer/flow/replays.ts'
import { leavePlay, startPlay } from '#renderer/flow/runs.ts'
import { jumpTo } from '#renderer/flow/screens.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { guardInput } from '#renderer/input/stale-presses.ts'
import { listNames } from '#renderer/party/texts.ts'
import { describeLeaderboard, describeMakers, describeScore } from '#renderer/play/describe.ts'
import { needsName } from '#renderer/play/keeper.ts'
import { again, leaderboardOf } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { setAsked, turnHolder, useCompany } from '#renderer/state/company.ts'
import { seatsAsScored, useScores } from '#renderer/state/scores.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { entriesOn, type Entry } from '#shared/data/ranking.ts'
import { seatOf } from '#shared/data/scores.ts'
import { at } from '#shared/engine/basics.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { TurnButton, useTurn } from '../company/turn.tsx'
import { ScoreTable } from '../scores/score-table.tsx'
import { presentSeats } from '../setup/seating.ts'
import { notePlayed, optionsOf } from '../setup/selection.ts'
import { Awards } from '../trophies/badges.tsx'
import { describeHelp, headline } from './headline.ts'
import { askWhoPlayed, NameEntry } from './name-entry.tsx'
import { NextUpButton } from './next-up.tsx'
import { standingOf, type Standing } from './standing.ts'
import { t } from './texts.ts'

const MOST_PASSED = 2

/** Runs whose results have been shown. Coming back from their replay plays no fanfare again. */
const greeted = new WeakSet<Play>()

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
  const takesTurns = (seats.length === 1 || plan.marks.daily !== undefined) && isPerson(at(seats, 0))
  useTurn()
  const playAgain = (): Promise<boolean> => {
    const wanted = run.mode.rematch(plan.options, run.state) as object
    const next = takesTurns ? seats.with(0, turnHolder()) : seats
    // The next player may not have reached the world that this one started in.
    const isNew = at(next, 0).name !== at(seats, 0).name && plan.purpose === 'play'
    const options = isNew ? optionsOf(cabinet, cardOf(cabinet, wanted), { seats: next, wanted }) : wanted
    return startPlay(again({ ...plan, options, seats: presentSeats(cabinet, options, next) }))
  }
  const { results } = cardOf(cabinet, plan.options)
  const isSetupFirst = results?.isSetupNext ?? false
  useEffect(() => document.querySelector<HTMLElement>('.results-actions [data-autofocus]')?.focus(), [])
  return (
    <div className="results-actions">
      <Button
        tone={isSetupFirst ? 'plain' : 'primary'}
        data-action="again"
        isDefault={!isSetupFirst}
        onPress={playAgain}
      >
        {t('again')}
        <small>{results?.againLine?.() ?? t('againLine')}</small>
      </Button>
      <Button
        tone={isSetupFirst ? 'primary' : 'plain'}
        data-action="setup"
        isDefault={isSetupFirst}
        onPress={() => jumpTo({ name: 'setup', cabinet })}
      >
        {t('newGame')}
        <small>{t('newGameLine')}</small>
      </Button>
      <Button data-action="shelf" onPress={() => leavePlay(play)}>
        {t('quit')}
        <small>{t('quitLine')}</small>
      </Button>
      <Button icon="play" data-action="watch" onPress={() => watchRecording(recording())}>
        {t('watch')}
      </Button>
      <Button icon="save" data-action="export" onPress={() => exportReplay(recording())}>
        {t('saveReplay')}
      </Button>
      {takesTurns && <TurnButton />}
    </div>
  )
}

/** "Your best", or whom they have passed. */
function describeStanding(cabinet: Cabinet, own: Entry, { rank, earlier, passed }: Standing): string {
  const name = describeMakers(own)
  if (passed.length > 0) {
    const names = passed.slice(0, MOST_PASSED).map(describeMakers)
    const more = passed.length - names.length
    return t('passed', {
      name,
      others: listNames(more > 0 ? [...names, t('others', { count: more })] : names),
    })
  }
  if (rank !== undefined) return t(earlier ? 'newBest' : 'firstBest', { name })
  return earlier ? t('bestStands', { name, score: describeScore(cabinet, earlier.score.score) }) : ''
}

export function ResultsScreen({ play }: { play: Play }): ReactNode {
  const isSaving = useArcade((arcade) => arcade.isSaving)
  const { plan, session } = play
  const { runId } = play.keeper
  const { cabinet } = plan
  const { run } = session
  const card = cardOf(cabinet, plan.options)
  const scores = useScores()
  useCompany()
  const seats = seatsAsScored(scores, runId, shownSeats(plan.seats))
  const own = scores.filter((score) => score.runId === runId)
  const entry = own.find(({ board }) => board !== null)
  const entries = entry ? entriesOn(run.game, scores, entry) : []
  const standings = entries
    .filter(({ score }) => score.runId === runId)
    .map((each) => ({ own: each, ...standingOf(entries, each) }))
  const rank = standings[0]?.rank
  const hasRecord = standings.some(({ isRecord }) => isRecord)
  const [isFirstVisit] = useState(!greeted.has(play))
  // Guests have typed their names already.
  const locals = own.filter((score) => isLocal(at(seats, seatOf(score))))
  const asked = locals.find(needsName)
  const askedId = asked?.id
  // The press that answers one question must not answer what comes after it.
  useEffect(() => (askedId === undefined ? undefined : () => guardInput('asked')), [askedId])
  const { isSolo } = run
  const {
    scores: [points = 0],
    level,
  } = run.standing

  useEffect(() => {
    if (!greeted.has(play) && hasRecord) playSound(MENU_SOUNDS.topScore)
    greeted.add(play)
    notePlayed(play.plan)
  }, [play, hasRecord])

  const news = standings.map((standing) => describeStanding(cabinet, standing.own, standing)).filter(Boolean)
  const names = listNames(own.map(({ name }) => name))
  const note = !asked && own.length > 0 && (
    <div className="results-note">
      {hasRecord && !isSolo && <strong className="tag">{t('record')}</strong>}
      <p>{isSaving ? news.slice(0, 2).join(' ') || t('savedAs', { names }) : t('unsavedAs', { names })}</p>
      {locals.length > 0 && (
        <Button data-action="not-me" onPress={() => askWhoPlayed(seats, locals)}>
          {t(locals.every(({ name }) => isDefaultName(name)) ? 'sayWho' : 'notMe')}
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
        describeHelp(seats, play.keeper.marks.helpedSeats) ||
          (!entry && (run.mode.lane ? card.name() : whyUnranked(play))),
      ]
        .filter(Boolean)
        .join(' · ')}
      className={`results ${entry ? '' : 'unranked'}`}
      aside={!asked && <Awards cabinet={cabinet} isNews={isFirstVisit} earned={own} />}
      prompts={!entry && note}
      guard={isFirstVisit ? 'unasked' : 'asked'}
      onBack={() => (asked ? setAsked(asked.name, true) : leavePlay(play))}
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
          <NameEntry key={asked.id} plan={plan} seats={seats} score={asked} />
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
          <ScoreTable
            cabinet={cabinet}
            leaderboard={entry.board}
            rows={standings[0]?.rows ?? []}
            runId={runId}
          />
          {note}
        </div>
      )}
    </Page>
  )
}
