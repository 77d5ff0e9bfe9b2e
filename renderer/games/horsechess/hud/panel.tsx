import type { ReactNode } from 'react'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { updateSettings, useSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { describeGoal, LANGUAGE_NAMES } from '../names.ts'
import { t } from '../texts.ts'
import { DiceBox } from './dice-box.tsx'
import { Log } from './log.tsx'
import { CarriedNote, Players } from './players.tsx'
import { returnFocus, useGuidance, type Hud } from './turn.ts'
import { useShown } from './ui-store.ts'

/** In the panel. It names the language that it switches to. */
function LanguageButton(): ReactNode {
  const language = currentLanguage() === 'en' ? 'vi' : 'en'
  return (
    <Button data-action="language" lang={language} onPress={() => updateSettings({ language })}>
      {LANGUAGE_NAMES[language]}
    </Button>
  )
}

function Tools(hud: Hud): ReactNode {
  const { isMuted } = useSettings()
  return (
    <div className="horsechess-tools" onClick={() => returnFocus(hud)}>
      <LanguageButton />
      <Button
        data-action="sound"
        icon={isMuted ? 'muted' : 'sound'}
        onPress={() => updateSettings({ isMuted: !isMuted })}
      >
        {t(isMuted ? 'soundOff' : 'soundOn')}
      </Button>
      <Button data-action="quit" icon="power" onPress={hud.leave}>
        {t('quit')}
      </Button>
    </div>
  )
}

export function Panel(hud: Hud): ReactNode {
  const shown = useShown(hud)
  useGuidance(hud)
  return (
    <div className="horsechess-panel">
      {hud.purpose !== 'replay' && <Tools {...hud} />}
      <Players state={shown} seats={hud.seats} />
      <div className="horsechess-to-win">
        <CarriedNote state={shown} />
        <p>{t('toWin', { goal: describeGoal(shown.rules) })}</p>
      </div>
      <DiceBox {...hud} />
      <Log state={shown} seats={hud.seats} />
    </div>
  )
}
