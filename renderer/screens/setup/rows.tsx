import type { ReactNode } from 'react'
import { cardOf, type Cabinet } from '#renderer/cabinet.ts'
import { formatDate } from '#renderer/i18n/texts.ts'
import { describeMakers, describeScore } from '#renderer/play/describe.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { useCareer } from '#renderer/state/players.ts'
import { updateSettings, useSettings, type ChoiceValue } from '#renderer/state/settings.ts'
import { Button, RowButton } from '#renderer/ui/button.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { onOff, Stepper } from '#renderer/ui/stepper.tsx'
import { askText } from '#renderer/ui/text-entry.tsx'
import { dailyStreak } from '#shared/data/daily.ts'
import { at } from '#shared/engine/basics.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { useBests } from '../scores/top-scores.tsx'
import { remember } from './memory.ts'
import { PreferenceRows } from './preferences.tsx'
import { hasSeats } from './seating.ts'
import { choosePlayer, describePlayer } from './seats.tsx'
import { choicesFor, setSeed, useChosen } from './selection.ts'
import { t } from './texts.ts'

function valueOf(options: unknown, key: string): ChoiceValue | undefined {
  return (options as Record<string, ChoiceValue>)[key]
}

export function ChoiceRows({ plan, isMinor }: { plan: Plan; isMinor: boolean }): ReactNode {
  const { cabinet, options } = plan
  return choicesFor(plan)
    .filter((choice) => (choice.isMinor ?? false) === isMinor)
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

export function SeedRow({ plan }: { plan: Plan }): ReactNode {
  const { seed, marks } = plan
  const typeSeed = async (): Promise<void> => {
    const fault = (text: string): string | undefined =>
      /^\d+$/.test(text.trim()) && Number(text) <= MAX_SEED ? undefined : t('seedFault', { most: MAX_SEED })
    const typed = await askText({ title: t('seed'), initial: String(seed), isNumber: true, fault })
    if (typed !== undefined && Number(typed) !== seed) setSeed(plan, Number(typed))
  }
  return (
    <div className="seed-row">
      <RowButton
        label={t(marks.hasTypedSeed ? 'typedSeed' : 'seed')}
        data-action="seed"
        aria-description={t('seedHint')}
        onPress={typeSeed}
      >
        {seed}
      </RowButton>
      <Button
        icon="again"
        data-action="reroll"
        aria-description={t('rerollHint')}
        onPress={() => setSeed(plan)}
      >
        {t('reroll')}
      </Button>
    </div>
  )
}

/** Who plays a mode that has one seat. */
export function PlayerRow({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const { seats } = useChosen(cabinet)
  const player = at(seats, 0)
  return (
    <RowButton
      label={t('playedBy')}
      data-action="player"
      aria-description={t('playerHint')}
      onPress={() => choosePlayer(cabinet, seats, 0)}
    >
      {player.kind !== 'builtin' ? player.name : describePlayer(cabinet, player)}
    </RowButton>
  )
}

export function MoreOptions({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const { kind, plan } = useChosen(cabinet)
  const { writesLogs } = useSettings()
  const { mode, setup } = cardOf(cabinet, plan.options)
  return (
    <>
      <div className="rows">
        {kind !== 'daily' && <ChoiceRows plan={plan} isMinor />}
        <PreferenceRows cabinet={cabinet} />
        {kind !== 'daily' && !hasSeats(mode) && <PlayerRow cabinet={cabinet} />}
        <Stepper
          name="writesLogs"
          label={t('writesLogs')}
          values={onOff().map((value) => ({ ...value, hint: t('writesLogsHint') }))}
          value={writesLogs}
          onChange={(value) => updateSettings({ writesLogs: value })}
        />
        {kind !== 'daily' && !setup.isGenerated?.(plan.options) && <SeedRow plan={plan} />}
      </div>
      <Hint />
    </>
  )
}

export function DailyCard({ plan, date }: { plan: Plan; date: string }): ReactNode {
  const { cabinet, options, seats } = plan
  const { scores } = useCareer(at(seats, 0).name)
  const [best] = useBests(cabinet, { board: 'daily', daily: date })
  return (
    <div className="daily-card card">
      <h2>{formatDate(date)}</h2>
      <dl>
        {choicesFor(plan)
          .filter((choice) => !choice.isMinor)
          .map(({ key, label, values }) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>
                {values.find(({ value }) => value === valueOf(options, key))?.label ?? valueOf(options, key)}
              </dd>
            </div>
          ))}
      </dl>
      <Stat name="streak" label={t('streak')}>
        {t('days', { count: dailyStreak(scores, date) })}
      </Stat>
      <Stat label={t('bestToday')}>
        {best ? `${describeScore(cabinet, best.score.score)} · ${describeMakers(best)}` : '- - -'}
      </Stat>
    </div>
  )
}
