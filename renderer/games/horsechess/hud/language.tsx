import type { ReactNode } from 'react'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { updateSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { LANGUAGES } from '#shared/data/settings.ts'
import { t } from '../texts.ts'

const NAMES = { en: 'English', vi: 'Tiếng Việt' }

/** On the setup screen. */
export function LanguageRow(): ReactNode {
  return (
    <Stepper
      name="language"
      label={t('language')}
      values={LANGUAGES.map((value) => ({ value, label: NAMES[value] }))}
      value={currentLanguage()}
      onChange={(language) => updateSettings({ language })}
    />
  )
}

/** In the panel. It names the language that it switches to. */
export function LanguageButton(): ReactNode {
  const language = currentLanguage() === 'en' ? 'vi' : 'en'
  return (
    <Button data-action="language" lang={language} onPress={() => updateSettings({ language })}>
      {NAMES[language]}
    </Button>
  )
}
