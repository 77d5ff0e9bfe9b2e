import type { ReactNode } from 'react'
import { cardOf, type Cabinet } from '#renderer/cabinet.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { updateSettings, useSettings } from '#renderer/state/settings.ts'
import { Button, RowButton } from '#renderer/ui/button.tsx'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { onOff, Stepper } from '#renderer/ui/stepper.tsx'
import { askText } from '#renderer/ui/text-entry.tsx'
import { at } from '#shared/engine/basics.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { showHowToPlay } from '../play/how-to-play.tsx'
import { HelpRow } from '../players/profile.tsx'
import { raceOnOffer, setKind } from './memory.ts'
import { PreferenceRows } from './preferences.tsx'
import { ChoiceRows, setupProps } from './rows.tsx'
import { hasSeats } from './seating.ts'
import { choosePlayer, describePlayer } from './seats.tsx'
import { lastPlayed, setSeed, useChosen } from './selection.ts'
import { t } from './texts.ts'

const KINDS = ['ranked', 'practice', 'daily', 'race'] as const

/** What a friend needs in order to get the boards of the last game. */
function describeLastGame(cabinet: Cabinet): string {
  const plan = lastPlayed(cabinet)
  if (!plan) return ''
  const boards = cardOf(cabinet, plan.options).results?.describeBoards?.(plan.options)
  return t('lastSeed', { seed: String(plan.seed) + (boards ? ` (${boards})` : '') })
}

function SeedRow({ plan }: { plan: Plan }): ReactNode {
  const { cabinet, seed, marks } = plan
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
        aria-description={`${t('seedHint')} ${describeLastGame(cabinet)}`}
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

function Options({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const { kind, seats, plan } = useChosen(cabinet)
  const { writesLogs } = useSettings()
  const { mode, setup } = cardOf(cabinet, plan.options)
  const props = setupProps(plan)
  const player = at(seats, 0)
  return (
    <div className="setup-options">
      <div className="rows">
        <Stepper
          name="kind"
          label={t('kind')}
          values={KINDS.filter((value) => value !== 'race' || raceOnOffer(cabinet)).map((value) => ({
            value,
            label: t(value),
            hint: t(`${value}Hint`),
          }))}
          value={kind}
          onChange={(value) => setKind(cabinet.game.id, value)}
        />
        {kind === 'race' &&
          plan.seats
            .filter(isPerson)
            .map(({ name }) => <HelpRow key={name} name={name} label={t('helpFor', { name })} />)}
        {kind !== 'daily' && (
          <>
            <ChoiceRows plan={plan} isMain={false} />
            {setup.Options && <setup.Options {...props} />}
            <SeedRow plan={plan} />
          </>
        )}
        <PreferenceRows cabinet={cabinet} />
        <RowButton label={t('howToPlay')} data-action="help" onPress={() => showHowToPlay(plan)} />
        {kind !== 'daily' && !hasSeats(mode) && (
          <RowButton
            label={t('playedBy')}
            data-action="player"
            aria-description={t('playerHint')}
            onPress={() => choosePlayer(cabinet, seats, 0)}
          >
            {player.kind === 'builtin' ? describePlayer(cabinet, player) : player.name}
          </RowButton>
        )}
        <Stepper
          name="writesLogs"
          label={t('writesLogs')}
          values={onOff().map((value) => ({ ...value, hint: t('writesLogsHint') }))}
          value={writesLogs}
          onChange={(value) => updateSettings({ writesLogs: value })}
        />
      </div>
      <div className="setup-preview card">
        <setup.Preview {...props} />
      </div>
      <Hint />
    </div>
  )
}

/** All that the setup screen itself does not ask, beside a preview that has its captions. */
export function showOptions(cabinet: Cabinet): Promise<unknown> {
  return showMessage(t('options'), <Options cabinet={cabinet} />, { isWide: true })
}
