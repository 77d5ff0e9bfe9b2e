import type { ReactNode } from 'react'
import { create } from 'zustand'
import { cardFor } from '#renderer/cabinet.ts'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { PreferenceRows } from '#renderer/screens/setup/preferences.tsx'
import { updateSettings, useSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { closeDialogs, confirm, openDialog, showMessage } from '#renderer/ui/dialogs.tsx'
import { Lessons } from '#renderer/ui/lessons.tsx'
import { onOff, Stepper } from '#renderer/ui/stepper.tsx'
import { store, stored } from './storage.ts'
import { t } from './texts.ts'
import { leave, useVisit } from './visit.ts'

const LANGUAGE_NAMES = [
  { value: 'en', label: 'English' },
  { value: 'vi', label: 'Tiếng Việt' },
] as const

export const useControllerOnly = create<boolean>(() => stored('controller-only') !== '')

function setControllerOnly(isOn: boolean): void {
  store('controller-only', isOn ? 'yes' : '')
  useControllerOnly.setState(isOn, true)
}

export async function askToLeave(): Promise<void> {
  if (!(await confirm({ title: t('leaveTitle'), text: t('leaveText'), yes: t('leave') }))) return
  closeDialogs()
  leave()
}

function Menu({ close }: { close(this: void): void }): ReactNode {
  const { isMuted } = useSettings()
  const session = useVisit((visit) => visit.session)
  const isControllerOnly = useControllerOnly()
  const lessons =
    session && cardFor(session.cabinet, session.run.mode).setup.lessons(session.run.setup.options)
  return (
    <div className="rows">
      <Stepper
        name="language"
        label={t('language')}
        values={LANGUAGE_NAMES}
        value={currentLanguage()}
        onChange={(language) => updateSettings({ language })}
      />
      <Stepper
        name="sound"
        label={t('sound')}
        values={onOff()}
        value={!isMuted}
        onChange={(isOn) => updateSettings({ isMuted: !isOn })}
      />
      {(!session || session.parts.controls) && (
        <Stepper
          name="controller"
          label={t('controllerOnly')}
          values={onOff()}
          value={isControllerOnly}
          onChange={setControllerOnly}
        />
      )}
      {session && <PreferenceRows cabinet={session.cabinet} />}
      {lessons && (
        <Button data-action="help" onPress={() => showMessage(t('howToPlay'), <Lessons lessons={lessons} />)}>
          {t('howToPlay')}
        </Button>
      )}
      <Button tone="danger" data-action="leave" onPress={askToLeave}>
        {t('leave')}
      </Button>
      <Button tone="primary" data-action="close" isDefault onPress={close}>
        {t('close')}
      </Button>
    </div>
  )
}

export function MenuButton({ onOpen }: { onOpen?(this: void): void }): ReactNode {
  const open = (): Promise<unknown> => {
    onOpen?.()
    return openDialog({ title: useVisit.getState().me?.name ?? '' }, (close) => (
      <Menu close={() => close()} />
    ))
  }
  return <Button icon="sliders" data-action="menu" aria-label={t('menu')} onPress={open} />
}
