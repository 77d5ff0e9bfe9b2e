import { useCallback, type ReactNode } from 'react'
import type { Painter, SetupProps } from '#renderer/games/cabinet.ts'
import { placed } from '#renderer/stage/paint.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import { COLOURS, HORSES_EACH, NEST } from '#shared/games/horsechess/board.ts'
import { seatColours, withColour, type Options } from '#shared/games/horsechess/options.ts'
import { Emblem } from '../hud/emblem.tsx'
import { NamePlates } from '../hud/overlay.tsx'
import { paintAt, paintBoard } from '../sprites/board.ts'
import { paintHorse } from '../sprites/horse.ts'
import { BOARD_SIZE, placePoint } from '../sprites/layout.ts'
import { t } from '../texts.ts'

/** The board as the match would start. */
export function Preview({ options, seats }: SetupProps<Options>): ReactNode {
  const paint = useCallback<Painter>(
    (pen, { width, height, hues }) => {
      const colours = seatColours(options)
      placed(pen, width / 2, height / 2, Math.min(width, height) / BOARD_SIZE, () => {
        paintBoard(pen, hues, colours)
        for (const colour of colours) {
          for (const horse of range(HORSES_EACH)) {
            const point = placePoint(colour, NEST, horse)
            paintAt(pen, point, () =>
              paintHorse(pen, { colour, hue: hues[colour], number: horse + 1, facesLeft: point.x > 0 }),
            )
          }
        }
      })
    },
    [options],
  )
  return (
    <div className="horsechess-preview">
      <div>
        <Painting paint={paint} label={t('board')} />
        <div className="horsechess-overlay">
          <NamePlates colours={seatColours(options)} seats={seats} />
        </div>
      </div>
    </div>
  )
}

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
