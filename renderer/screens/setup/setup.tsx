import './style.css'
import { useEffect, useState, type ReactNode } from 'react'
import { cardOf, type Cabinet, type PlayParts, type SetupProps } from '#renderer/cabinet.ts'
import { startPlay } from '#renderer/flow/runs.ts'
import { goBack, goToShelf, jumpTo, openScreen } from '#renderer/flow/screens.ts'
import { showSetupToGuests } from '#renderer/party/hosting.ts'
import { describeLeaderboard, describeMakers, describeScore, namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, leaderboardOf, type Plan } from '#renderer/play/plan.ts'
import { turnHolder, useMembers } from '#renderer/state/company.ts'
import { Button, RowButton } from '#renderer/ui/button.tsx'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { Person } from '#renderer/ui/face.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Layer } from '#renderer/ui/layer.tsx'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import { Lessons } from '#renderer/ui/lessons.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { playerNamed } from '#shared/data/players.ts'
import type { Placing } from '#shared/data/ranking.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import { modeOf, type Mode } from '#shared/engine/mode.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { editMember } from '../company/bar.tsx'
import { closePickers, Pickers } from '../company/pickers.tsx'
import { TurnButton, useTurn } from '../company/turn.tsx'
import { PartyButton } from '../party/party-button.tsx'
import { useBests } from '../scores/top-scores.tsx'
import { joinHint, settleJoin, useJoining } from './joining.ts'
import { chosenCard, remember, rememberMode } from './memory.ts'
import { ModeCards } from './modes.tsx'
import { ChoiceRows, DailyCard, MoreOptions, SeedRow } from './rows.tsx'
import { hasSeats } from './seating.ts'
import { OwnSeats, Seats } from './seats.tsx'
import { chosenFor, rollSeed, setKind, useChosen } from './selection.ts'
import { arrange, noteAbsentGuests, seatsFor, takeTurns, wishedOptions } from './table.ts'
import { t } from './texts.ts'

const KINDS = ['ranked', 'practice', 'daily'] as const

function setupProps({ cabinet, options, seats, seed }: Plan): SetupProps<unknown> {
  const mode = modeOf(cabinet.game, options)
  return {
    mode,
    options,
    seats,
    seed,
    change(changes, changed = mode) {
      rememberMode(cabinet, changed)
      const card = chosenCard(cabinet)
      // A colour that is chosen by hand stands above the players' own.
      if (Object.keys(wishedOptions(cabinet, card)).some((key) => key in changes))
        arrange(cabinet, seatsFor(cabinet, card))
      remember(cabinet, { options: changes })
    },
    openPage: (page) => jumpTo({ name: 'page', cabinet, page }),
  }
}

/** Where the run would rank. */
function placingOf(plan: Plan): Placing {
  const { purpose, seats, marks } = plan
  const ranks = purpose === 'play' && seats.some(isPerson)
  const board = leaderboardOf(plan) ?? (marks.daily ? 'daily' : null)
  return { ...marks, board: ranks ? board : null }
}

/** The leaderboard, the score to beat there, and the player's own best if that is another. */
function Stakes({ plan: { cabinet, seats }, placing }: { plan: Plan; placing: Placing }): ReactNode {
  const bests = useBests(cabinet, placing)
  const [top] = bests
  const { name = '' } = playerNamed(seats, turnHolder().name) ?? {}
  const own = bests.find(({ makers }) => playerNamed(makers, name))
  return (
    <>
      {own && own !== top && (
        <Stat name="own-best" label={t('yourBest', { name })}>
          {describeScore(cabinet, own.score.score)}
        </Stat>
      )}
      <Stat label={describeLeaderboard(cabinet, placing)}>
        {top && `${describeScore(cabinet, top.score.score)} · ${describeMakers(top)}`}
      </Stat>
    </>
  )
}

/** Who takes a solo game's seat. */
function SoloRow({ isSeatShown }: { isSeatShown: boolean }): ReactNode {
  if (useMembers().length > 1) return <TurnButton label={t('plays')} />
  return (
    !isSeatShown && (
      <RowButton
        label={t('plays')}
        data-action="who"
        aria-description={t('personHint')}
        onPress={() => editMember(turnHolder())}
      >
        <Person name={turnHolder().name} />
      </RowButton>
    )
  )
}

/** It hears presses only while its page is on top, so it has to be inside the page. */
function Joining({ parts }: { parts: PlayParts | undefined }): ReactNode {
  useTurn()
  useJoining(parts)
  return null
}

/** What is in force behind "More options", and should not be overlooked. */
function hiddenChoices({ cabinet, options, seats, seed, marks }: Plan): string {
  const { mode, setup } = cardOf(cabinet, options)
  const isBotPlaying = !hasSeats(mode) && !seats.some(isPerson)
  const isSeedHidden = marks.hasTypedSeed && !setup.isGenerated?.(options)
  return [isBotPlaying && t('botPlays'), isSeedHidden && `${t('typedSeed')} ${seed}`]
    .filter(Boolean)
    .join(' · ')
}

export function SetupScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  useState(noteAbsentGuests)
  const { kind, seats, plan } = useChosen(cabinet)
  const { game } = cabinet
  const card = cardOf(cabinet, plan.options)
  const parts = card.play(plan.options)
  const setup = setupProps(plan)
  const seatsProps = hasSeats(card.mode) && kind !== 'daily' ? { cabinet, card, seats, setup } : undefined
  const placing = placingOf(plan)
  useEffect(() => {
    showSetupToGuests(plan)
    return () => showSetupToGuests(undefined)
  })
  const play = async (): Promise<void> => {
    closePickers()
    if (seatsProps && !(await settleJoin())) return
    if (!(await startPlay(chosenFor(cabinet).plan))) return
    rollSeed()
    takeTurns(cabinet)
  }

  return (
    <Page
      title={cabinet.title()}
      subtitle={cabinet.tagline()}
      aside={<Stakes plan={plan} placing={placing} />}
      prompts={<Legend lines={parts.controls ? linesOf(parts.controls.scheme) : []} />}
      className="setup"
      onBack={goToShelf}
    >
      <ModeCards plan={plan} />
      <div className="setup-pictures">
        <div className="setup-preview card">
          {seatsProps && card.setup.Seats ? <OwnSeats {...seatsProps} /> : <card.setup.Preview {...setup} />}
        </div>
        <Lessons lessons={card.setup.lessons(plan.options)} />
      </div>
      <div className="setup-choices">
        <div className="rows">
          <Stepper
            name="kind"
            label={t('kind')}
            values={KINDS.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) }))}
            value={kind}
            onChange={(value) => setKind(game.id, value)}
          />
          {plan.marks.daily ? (
            <DailyCard plan={plan} date={plan.marks.daily} />
          ) : (
            <>
              <ChoiceRows plan={plan} isMinor={false} />
              {card.setup.Extras && <card.setup.Extras {...setup} />}
              {card.setup.isGenerated?.(plan.options) && <SeedRow plan={plan} />}
              {seatsProps && !card.setup.Seats && <Seats {...seatsProps} />}
            </>
          )}
          {plan.seats.some(isPerson) && (!seatsProps || seats.length === 1) && (
            <SoloRow isSeatShown={!!seatsProps} />
          )}
          <RowButton
            label={t('more')}
            data-action="more"
            onPress={() => showMessage(t('more'), <MoreOptions cabinet={cabinet} />)}
          >
            {hiddenChoices(plan)}
          </RowButton>
        </div>
        <Hint fallback={seatsProps ? joinHint(parts, seats) : ''} />
        <div className="setup-go">
          <Button tone="primary" icon="play" className="large" data-action="play" isDefault onPress={play}>
            {t('play')}
          </Button>
          <PartyButton isCompact />
          <Button
            icon="trophy"
            data-action="scores"
            aria-label={t('scores')}
            aria-description={t('scores')}
            onPress={() => openScreen({ name: 'scores', cabinet, leaderboard: placing })}
          />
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
    const options = optionsFor(cabinet.game, mode, { ...(plan.options as object), ...changes })
    const seats = namedSeats(
      plan.seats
        .with(0, plan.seats.find(isPerson) ?? turnHolder())
        .slice(0, seatCount(cabinet.game, options)),
    )
    // Guests who watch are sent its seed, so it must not be the one that the next game's dice come from.
    void startPlay({ ...plan, options, seats, seed: freshSeed(), page, purpose: 'test', marks: {} })
  }
  return (
    <entry.Page {...setupProps(plan)} close={() => jumpTo({ name: 'setup', cabinet })} testPlay={testPlay} />
  )
}
