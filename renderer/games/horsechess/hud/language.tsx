import type { ReactNode } from 'react'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { updateSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { LANGUAGE_NAMES } from '../names.ts'

/** In the panel. It names the language that it switches to. */
export function LanguageButton(): ReactNode {
  const language = currentLanguage() === 'en' ? 'vi' : 'en'
  return (
    <Button data-action="language" lang={language} onPress={() => updateSettings({ language })}>
      {LANGUAGE_NAMES[language]}
    </Button>
  )
}
