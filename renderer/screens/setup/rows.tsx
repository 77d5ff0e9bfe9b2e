import type { ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { jumpTo } from '#renderer/flow/screens.ts'
import { formatDate } from '#renderer/i18n/texts.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { useMembers } from '#renderer/state/company.ts'
import { useCareer } from '#renderer/state/players.ts'
import type { ChoiceValue } from '#renderer/state/settings.ts'
import { closeDialogs } from '#renderer/ui/dialogs.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { dailyStreak } from '#shared/data/daily.ts'
import { at } from '#shared/engine/basics.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { chosenCard, raceOnOffer, remember, rememberMode, setKind, cardInRow } from './memory.ts'
import { hasSeats } from './seating.ts'
import { choicesFor, type Chosen } from './selection.ts'
import { arrange, seatsFor, wishedOptions } from './table.ts'
import { t } from './texts.ts'

/** What a card's own parts of the screen are given. */
export function setupProps({ cabinet, options, seats, seed }: Plan): SetupProps<unknown> {
  const played = modeOf(cabinet.game, options)
  const mode = played.lane ?? played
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
    openPage(page) {
      closeDialogs()
      jumpTo({ name: 'page', cabinet, page })
    },
  }
}

function valueOf(options: unknown, key: string): ChoiceValue | undefined {
  return (options as Record<string, ChoiceValue>)[key]
}

export function ChoiceRows({ plan, isMain }: { plan: Plan; isMain: boolean }): ReactNode {
  const { cabinet, options } = plan
  return choicesFor(plan)
    .filter((choice) => (choice.isMain ?? false) === isMain)
    .map(({ key, label, values }) => (
      <Stepper
        key={key}
        name={key}
        label={label}
        values={values}
        value={valueOf(options, key)}
        onChange={(value) => remember(cabinet, { options: { [key]: value } })}
      />
    ))
}

/** Offers a race as soon as more than one is in. */
export function RaceRow({ kind, plan: { cabinet } }: Chosen): ReactNode {
  const isOffered = useMembers().length > 1 && kind === 'ranked' && raceOnOffer(cabinet)
  if (!isOffered && kind !== 'race') return null
  const usual = hasSeats(cardInRow(cabinet).mode) ? 'team' : 'inTurns'
  return (
    <Stepper
      name="race"
      label={t('how')}
      values={[
        { value: false, label: t(usual), hint: t('raceOffer') },
        { value: true, label: t('race'), hint: t('raceHint') },
      ]}
      value={kind === 'race'}
      onChange={(isRace) => setKind(cabinet.game.id, isRace ? 'race' : 'ranked')}
    />
  )
}

export function DailyCard({ plan, date }: { plan: Plan; date: string }): ReactNode {
  const { scores } = useCareer(at(plan.seats, 0).name)
  return (
    <div className="daily-card card">
      <h2>{formatDate(date)}</h2>
      {choicesFor(plan).map(
        ({ key, label, values, isMain }) =>
          isMain && (
            <Stat key={key} label={label}>
              {values.find(({ value }) => value === valueOf(plan.options, key))?.label}
            </Stat>
          ),
      )}
      <Stat name="streak" label={t('streak')}>
        {t('days', { count: dailyStreak(scores, date) })}
      </Stat>
    </div>
  )
}
