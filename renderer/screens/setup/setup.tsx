import './style.css'
import { useEffect, useState, type ReactNode } from 'react'
import { cardOf, type Cabinet, type PlayParts } from '#renderer/cabinet.ts'
import { startPlay } from '#renderer/flow/runs.ts'
import { goBack, goToShelf, jumpTo, openScreen } from '#renderer/flow/screens.ts'
import { showToGuests } from '#renderer/party/hosting.ts'
import { describeMakers, describeScore, namedSeats } from '#renderer/play/describe.ts'
import { leaderboardOf, type Plan } from '#renderer/play/plan.ts'
import { turnHolder, useMembers } from '#renderer/state/company.ts'
import { speedAt } from '#renderer/state/players.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Face, Person } from '#renderer/ui/face.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Layer } from '#renderer/ui/layer.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { playerNamed } from '#shared/data/players.ts'
import type { Placing } from '#shared/data/ranking.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import type { Mode } from '#shared/engine/mode.ts'
import { laneOptions } from '#shared/engine/race.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { editMember } from '../company/bar.tsx'
import { closePickers, Pickers } from '../company/pickers.tsx'
import { TurnButton, useTurn } from '../company/turn.tsx'
import { PartyButton } from '../party/party-button.tsx'
import { isUsual } from '../scores/lists.ts'
import { useBests } from '../scores/top-scores.tsx'
import { settleJoin, useJoining } from './joining.ts'
import { OneLesson } from './lesson.tsx'
import { rememberPlayed } from './memory.ts'
import { ModeCards } from './modes.tsx'
import { showOptions } from './options.tsx'
import { ChoiceRows, DailyCard, RaceRow, setupProps } from './rows.tsx'
import { hasSeats } from './seating.ts'
import { OwnSeats, Seats } from './seats.tsx'
import { chosenFor, notePlayed, useChosen, type Chosen } from './selection.ts'
import { noteAbsentGuests, takeTurns } from './table.ts'
import { t } from './texts.ts'

/** Where the run would rank. */
function placingOf(plan: Plan): Placing {
  const { purpose, seats, marks } = plan
  const ranks = purpose === 'play' && seats.some(isPerson)
  const board = leaderboardOf(plan) ?? (marks.daily ? 'daily' : null)
  return { ...marks, board: ranks ? board : null }
}

/** The score to beat, and the player's own best if that is another. */
function Stakes({ plan: { cabinet }, placing }: { plan: Plan; placing: Placing }): ReactNode {
  const bests = useBests(cabinet, placing)
  const [top] = bests
  const own = bests.find(({ makers }) => playerNamed(makers, turnHolder().name))
  return [...new Set([top, own])].map(
    (entry) =>
      entry && (
        <span key={entry.score.id} className="stake" data-stat={entry === top ? 'top' : 'own-best'}>
          {entry === top && <Icon name="trophy" />}
          {entry.makers.map(({ id, name }) => (
            <Face key={id} name={name} />
          ))}
          <span className="unseen">{describeMakers(entry)}</span>
          {describeScore(cabinet, entry.score.score)}
        </span>
      ),
  )
}

/** What is in force behind Options, and should not be overlooked. */
function tagsOf({ kind, plan }: Chosen): string[] {
  const { cabinet, options, seats, marks } = plan
  const { mode } = cardOf(cabinet, options)
  const placing = placingOf(plan)
  const percent = mode.pace(options) === 'turn-based' ? 100 : speedAt(seats)
  const isOwn =
    marks.hasTypedSeed ||
    (mode.ranking && kind === 'ranked' && seats.some(isPerson) && !isUsual(cabinet, placing))
  const tags = [
    kind !== 'ranked' && t(kind),
    !hasSeats(mode) && !seats.some(isPerson) && t('botPlays'),
    isOwn && t('ownSettings'),
    percent < 100 && t('slowed', { percent }),
  ]
  return tags.flatMap((tag) => tag || [])
}

/** Who takes a solo game's seat. */
function SoloPlayer({ isSeatShown }: { isSeatShown: boolean }): ReactNode {
  if (useMembers().length > 1) return <TurnButton className={isSeatShown ? '' : 'setup-player'} />
  return (
    !isSeatShown && (
      <Button
        className="row setup-player"
        data-action="who"
        aria-description={t('personHint')}
        onPress={() => editMember(turnHolder())}
      >
        <Person name={turnHolder().name} />
        <Icon name="right" />
      </Button>
    )
  )
}

/** It hears presses only while its page is on top, so it has to be inside the page. */
function Joining({ parts }: { parts: PlayParts | undefined }): ReactNode {
  useTurn()
  useJoining(parts)
  return null
}

/** Answers three questions from across a room: what shall we play, who is in, and how? All else waits behind Options. */
export function SetupScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  useState(noteAbsentGuests)
  const chosen = useChosen(cabinet)
  const { kind, seats, plan } = chosen
  const card = cardOf(cabinet, plan.options)
  const parts = card.play(plan.options)
  const setup = setupProps(plan)
  const seatsProps = hasSeats(card.mode) && kind !== 'daily' ? { cabinet, card, seats, setup } : undefined
  const placing = placingOf(plan)
  useEffect(() =>
    showToGuests({ screen: 'setup', game: cabinet.game.id, options: plan.options, seats: [...plan.seats] }),
  )
  const play = async (): Promise<void> => {
    closePickers()
    if (seatsProps && !(await settleJoin())) return
    const started = chosenFor(cabinet).plan
    if (!(await startPlay(started))) return
    notePlayed(started)
    rememberPlayed(
      cabinet,
      [turnHolder(), ...started.seats.filter(isPerson)].map(({ name }) => name),
    )
    takeTurns(cabinet)
  }

  return (
    <Page
      title={cabinet.title()}
      subtitle={tagsOf(chosen).map((tag) => (
        <strong key={tag} className="tag">
          {tag}
        </strong>
      ))}
      aside={<Stakes plan={plan} placing={placing} />}
      prompts={
        seatsProps &&
        !card.setup.Seats &&
        seats.filter(isPerson).length < Math.max(...card.mode.seating.counts) && (
          <span className="prompt">
            <Icon name="pad" />
            {t('pressToJoin')}
          </span>
        )
      }
      className="setup"
      isBrief
      onBack={goToShelf}
    >
      <div className="setup-modes">
        <ModeCards plan={plan} />
        <Hint fallback={card.line()} />
      </div>
      <div className="setup-pictures">
        <div className="setup-preview card">
          {seatsProps && card.setup.Seats ? <OwnSeats {...seatsProps} /> : <card.setup.Preview {...setup} />}
        </div>
        <OneLesson
          key={card.mode.id}
          lessons={card.setup.lessons(plan.options)}
          scheme={parts.controls?.scheme}
        />
      </div>
      <div className="setup-choices">
        <div className="rows">
          <RaceRow {...chosen} />
          {seatsProps && !card.setup.Seats && <Seats {...seatsProps} />}
          {plan.seats.some(isPerson) && (!seatsProps || seats.length === 1) && (
            <SoloPlayer isSeatShown={!!seatsProps} />
          )}
          {plan.marks.daily ? (
            <DailyCard plan={plan} date={plan.marks.daily} />
          ) : (
            <>
              <ChoiceRows plan={plan} isMain />
              {card.setup.Extras && <card.setup.Extras {...setup} />}
            </>
          )}
        </div>
        <div className="setup-go">
          <Button icon="sliders" data-action="more" onPress={() => showOptions(cabinet)}>
            {t('options')}
          </Button>
          <PartyButton isCompact />
          <Button
            icon="trophy"
            data-action="scores"
            aria-label={t('scores')}
            aria-description={t('scores')}
            onPress={() => openScreen({ name: 'scores', cabinet, leaderboard: placing })}
          />
          <Button tone="primary" icon="play" className="large" data-action="play" isDefault onPress={play}>
            {t('play')}
          </Button>
        </div>
      </div>
      <Joining parts={seatsProps && parts} />
      <Pickers />
    </Page>
  )
}

/** One of a cabinet's own pages. It brings its own `Page` or `Layer`. */
export function CabinetPage({ cabinet, page }: { cabinet: Cabinet; page: string }): ReactNode {
  const { plan } = useChosen(cabinet)
  const entry = cabinet.pages?.[page]
  if (!entry) return <Layer onBack={goBack} />
  const testPlay = (mode: Mode, changes: object): void => {
    const options = optionsFor(cabinet.game, mode, { ...(laneOptions(plan.options) as object), ...changes })
    const seats = namedSeats(
      plan.seats
        .with(0, plan.seats.find(isPerson) ?? turnHolder())
        .slice(0, seatCount(cabinet.game, options)),
    )
    void startPlay({ ...plan, options, seats, page, purpose: 'test', marks: {} })
  }
  return (
    <entry.Page {...setupProps(plan)} close={() => jumpTo({ name: 'setup', cabinet })} testPlay={testPlay} />
  )
}
