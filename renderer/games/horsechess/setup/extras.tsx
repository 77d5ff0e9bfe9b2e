import type { ReactNode } from 'react'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { updateSettings } from '#renderer/state/settings.ts'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { LANGUAGES } from '#shared/data/settings.ts'
import { LANGUAGE_NAMES } from '../names.ts'
import { t } from '../texts.ts'

export function Extras(): ReactNode {
  return (
    <Stepper
      name="language"
      label={t('language')}
      values={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      value={currentLanguage()}
      onChange={(language) => updateSettings({ language })}
    />
  )
}
