import type { ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { updateSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { LANGUAGES } from '#shared/data/settings.ts'
import { at } from '#shared/engine/basics.ts'
import { COLOURS } from '#shared/games/horsechess/board.ts'
import { seatColours, withColour, type Options } from '#shared/games/horsechess/options.ts'
import { Emblem } from '../hud/emblem.tsx'
import { LANGUAGE_NAMES } from '../names.ts'
import { t } from '../texts.ts'

export function ColourButton({
  options,
  seats,
  seat,
  change,
}: SetupProps<Options> & { seat: number }): ReactNode {
  const colours = seatColours(options)
  const title = t('colourOf', { name: at(seats, seat).name })
  const ask = async (): Promise<void> => {
    const answers = COLOURS.map((colour) => {
      const isOwn = colour === colours[seat]
      const holder = isOwn ? undefined : seats[colours.indexOf(colour)]
      const label = holder ? t('swapWith', { colour: t(colour), name: holder.name }) : t(colour)
      return { value: colour, label, isDefault: isOwn }
    })
    const colour = await choose({ title, answers })
    if (colour) change({ colours: withColour(colours, seat, colour) })
  }
  return (
    <Button data-action="colour" aria-description={title} onPress={ask}>
      <span aria-hidden>
        <Emblem colour={at(colours, seat)} />
      </span>
      <span className="clipped">{t(at(colours, seat))}</span>
    </Button>
  )
}

export function LanguageRow(): ReactNode {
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
