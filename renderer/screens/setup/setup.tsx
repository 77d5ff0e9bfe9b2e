import './style.css'
import type { ReactNode } from 'react'
import { cardOf, type Cabinet, type SetupProps } from '#renderer/cabinet.ts'
import { startPlay } from '#renderer/flow/runs.ts'
import { goBack, goToShelf, jumpTo, openScreen } from '#renderer/flow/screens.ts'
import {
  bestScore,
  describeScore,
  describeLeaderboard,
  namedSeats,
  type Placing,
} from '#renderer/play/describe.ts'
import { freshSeed, leaderboardOf, type Plan } from '#renderer/play/plan.ts'
import { useParty } from '#renderer/state/party.ts'
import { useScores } from '#renderer/state/scores.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { Button, RowButton } from '#renderer/ui/button.tsx'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Layer } from '#renderer/ui/layer.tsx'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import { Lessons } from '#renderer/ui/lessons.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { leaderboardKey } from '#shared/data/ranking.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import { modeOf, type Mode } from '#shared/engine/mode.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { PartyButton } from '../party/party-button.tsx'
import { useGuestSeating } from './guests.tsx'
import { joinHint } from './joining.ts'
import { settleJoin } from './lone-player.ts'
import { remember } from './memory.ts'
import { ModeCards } from './modes.tsx'
import { ChoiceRows, DailyCard, MoreOptions, PlayerRow, SeedRow } from './rows.tsx'
import { hasSeats } from './seating.ts'
import { OwnSeats, Seats } from './seats.tsx'
import { chooseMode, chosenFor, rollSeed, setKind, useChosen } from './selection.ts'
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
      chooseMode(cabinet, changed)
      remember(cabinet, { options: changes })
    },
    openPage: (page) => jumpTo({ name: 'page', cabinet, page }),
  }
}

/** Where the run would rank. */
function placingOf(plan: Plan, gameSpeed: number): Placing {
  const { cabinet, purpose, seats, options, marks } = plan
  const isSlowed = gameSpeed < 100 && modeOf(cabinet.game, options).pace(options) !== 'turn-based'
  const ranks = purpose === 'play' && seats.some(isPerson)
  const board = leaderboardOf(plan) ?? (marks.daily ? 'daily' : null)
  return { ...marks, board: ranks ? board : null, slowedTo: isSlowed ? gameSpeed : undefined }
}

/** The leaderboard, and the score to beat there. */
function Stakes({ cabinet, placing }: { cabinet: Cabinet; placing: Placing }): ReactNode {
  const leaderboard = leaderboardKey(placing)
  const best = bestScore(useScores(), cabinet.game.id, leaderboard)
  return (
    <Stat label={describeLeaderboard(cabinet, placing)}>
      {leaderboard && best && `${describeScore(cabinet, best.score)} · ${best.name}`}
    </Stat>
  )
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
  const { kind, seats, plan } = useChosen(cabinet)
  const { game } = cabinet
  const card = cardOf(cabinet, plan.options)
  const parts = card.play(plan.options)
  const setup = setupProps(plan)
  const seatsProps = hasSeats(card.mode) && kind !== 'daily' ? { cabinet, card, seats, setup } : undefined
  const placing = placingOf(plan, useSettings().gameSpeed)
  const hasGuests = (useParty()?.guests.length ?? 0) > 0
  useGuestSeating(plan)
  const play = async (): Promise<void> => {
    if (kind !== 'daily' && !(await settleJoin(cabinet))) return
    if (await startPlay(chosenFor(cabinet).plan)) rollSeed()
  }

  return (
    <Page
      title={cabinet.title()}
      subtitle={cabinet.tagline()}
      aside={<Stakes cabinet={cabinet} placing={placing} />}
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
          {hasGuests && !seatsProps && <PlayerRow cabinet={cabinet} />}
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
      plan.seats.with(0, { kind: 'person', name: '' }).slice(0, seatCount(cabinet.game, options)),
    )
    // Guests who watch are sent its seed, so it must not be the one that the next game's dice come from.
    void startPlay({ ...plan, options, seats, seed: freshSeed(), page, purpose: 'test', marks: {} })
  }
  return (
    <entry.Page {...setupProps(plan)} close={() => jumpTo({ name: 'setup', cabinet })} testPlay={testPlay} />
  )
}
