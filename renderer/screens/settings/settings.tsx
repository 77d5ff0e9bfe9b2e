import type { ReactNode } from 'react'
import { currentPlay } from '#renderer/flow/runs.ts'
import { goBack, openScreen } from '#renderer/flow/screens.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useTurnHolder } from '#renderer/state/company.ts'
import './style.css'
import { setFullscreen } from '#renderer/state/fullscreen.ts'
import { languageOf, updateSettings, useSettings, type ChoiceValue } from '#renderer/state/settings.ts'
import { RowButton } from '#renderer/ui/button.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { onOff, percentages, Stepper, type StepperValue } from '#renderer/ui/stepper.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { LANGUAGES, type Settings } from '#shared/data/settings.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { SpeedRow } from '../players/profile.tsx'
import { DataRows } from './backups.tsx'
import { LANGUAGE_NAMES, t } from './texts.ts'

type SimpleKey = { [Key in keyof Settings]: Settings[Key] extends ChoiceValue ? Key : never }[keyof Settings]

interface RowProps<Key extends SimpleKey> {
  name: Key
  label: string
  values: readonly StepperValue<Settings[Key]>[]
  hint?: string
  onChanged?(this: void): void
}

export function SettingRow<Key extends SimpleKey>({
  name,
  label,
  values,
  hint,
  onChanged,
}: RowProps<Key>): ReactNode {
  const value = useSettings()[name]
  const change = (next: Settings[Key]): void => {
    updateSettings({ [name]: next })
    onChanged?.()
  }
  return (
    <Stepper
      name={name}
      label={label}
      values={values.map((entry) => ({ hint, ...entry }))}
      value={value}
      isScale={typeof value === 'number'}
      onChange={change}
    />
  )
}

/** For each person in the game that is paused, or else for whoever's turn it is. Visitors share one. */
function SpeedRows(): ReactNode {
  const holder = useTurnHolder()
  const seated = currentPlay()?.plan.seats.filter(isPerson) ?? []
  const names = (seated.length > 0 ? seated : [holder]).map(({ name }) => (isDefaultName(name) ? '' : name))
  return [...new Set(names)].map((name) => (
    <SpeedRow key={name} name={name} label={name ? t('gameSpeedOf', { name }) : t('gameSpeed')} />
  ))
}

export function SettingsScreen(): ReactNode {
  const language = languageOf(useSettings())
  const host = useArcade((arcade) => arcade.host)
  return (
    <Page title={t('title')} subtitle={`Freeplay ${host.version}`} className="settings" onBack={goBack}>
      <div className="rows">
        <h2>{t('general')}</h2>
        <Stepper
          name="language"
          label={t('language')}
          values={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          value={language}
          onChange={(value) => updateSettings({ language: value })}
        />
        <RowButton
          label={t('controls')}
          data-action="controls"
          aria-description={t('controlsHint')}
          onPress={() => openScreen({ name: 'controls' })}
        />
        <RowButton
          label={t('about')}
          data-action="about"
          aria-description={t('aboutHint')}
          onPress={() => openScreen({ name: 'about' })}
        />
        <h2>{t('sound')}</h2>
        <SettingRow name="effectsVolume" label={t('effects')} values={percentages(0, 100)} />
        <SettingRow name="musicVolume" label={t('music')} values={percentages(0, 100)} />
        <SettingRow name="isMuted" label={t('mute')} values={onOff()} />
        <h2>{t('display')}</h2>
        <Stepper
          name="fullscreen"
          label={t('fullscreen')}
          values={onOff().map((value) => ({ ...value, hint: t('fullscreenHint') }))}
          value={host.isFullscreen}
          onChange={setFullscreen}
        />
        <SettingRow
          name="renderer"
          label={t('renderer')}
          hint={t('rendererHint')}
          values={[
            { value: 'auto', label: t('automatic') },
            { value: 'webgl', label: 'WebGL' },
            { value: 'canvas', label: 'Canvas' },
          ]}
        />
        <h2>{t('access')}</h2>
        <SpeedRows />
        <SettingRow
          name="palette"
          label={t('palette')}
          values={(['standard', 'colour-blind'] as const).map((value) => ({ value, label: t(value) }))}
        />
        <SettingRow
          name="motion"
          label={t('motion')}
          hint={t('motionHint')}
          values={(['system', 'full', 'reduced'] as const).map((value) => ({ value, label: t(value) }))}
        />
        {!host.isCommandWindow && <DataRows />}
      </div>
      <Hint />
    </Page>
  )
}
