import './style.css'
import type { ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound, silence } from '#renderer/audio/synth.ts'
import { goBack, openScreen } from '#renderer/flow/screens.ts'
import { call } from '#renderer/host/bridge.ts'
import { offerFile, pickFiles } from '#renderer/host/files.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { setFullscreen } from '#renderer/state/fullscreen.ts'
import {
  applySettings,
  languageOf,
  updateSettings,
  useSettings,
  type ChoiceValue,
} from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { RowButton } from '#renderer/ui/button.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { onOff, percentages, Stepper, type StepperValue } from '#renderer/ui/stepper.tsx'
import { MAX_BACKUP_BYTES } from '#shared/bridge.ts'
import { localDate } from '#shared/data/daily.ts'
import type { Settings } from '#shared/data/settings.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { t } from './texts.ts'

/** Each in its own language, so that it can be found from the other. */
const LANGUAGE_NAMES = [
  { value: 'en', label: 'English' },
  { value: 'vi', label: 'Tiếng Việt' },
] as const

async function backUp(): Promise<void> {
  offerFile(`freeplay-backup-${localDate(new Date())}.json`, await call('makeBackup', undefined))
}

async function restore(): Promise<void> {
  const [file] = await pickFiles('.json')
  if (!file) return
  if (file.size > MAX_BACKUP_BYTES) throw new InputError(`${file.name} is too large`, 'backup-too-large')
  const { addedScores, stored } = await call('restoreBackup', await file.text())
  useArcade.setState(stored)
  applySettings(stored.settings)
  toast(t('restored', { count: addedScores }))
}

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

function playMusicSample(): void {
  silence()
  playSound(MENU_SOUNDS.topScore)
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
          values={LANGUAGE_NAMES}
          value={language}
          onChange={(value) => updateSettings({ language: value })}
        />
        <RowButton
          label={t('controls')}
          data-action="controls"
          aria-description={t('controlsHint')}
          onPress={() => openScreen({ name: 'controls' })}
        />
        <h2>{t('sound')}</h2>
        <SettingRow name="effectsVolume" label={t('effects')} values={percentages(0, 100)} />
        <SettingRow
          name="musicVolume"
          label={t('music')}
          values={percentages(0, 100)}
          onChanged={playMusicSample}
        />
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
        <SettingRow
          name="gameSpeed"
          label={t('gameSpeed')}
          hint={t('gameSpeedHint')}
          values={percentages(50, 100)}
        />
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
        {!host.isCommandWindow && (
          <>
            <h2>{t('data')}</h2>
            <RowButton
              label={t('backUp')}
              data-action="back-up"
              aria-description={t('backUpHint', { folder: host.dataDir })}
              onPress={backUp}
            />
            <RowButton
              label={t('restore')}
              data-action="restore"
              aria-description={t('restoreHint')}
              onPress={restore}
            />
          </>
        )}
      </div>
      <Hint />
    </Page>
  )
}
