import { useCallback, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { range } from '#shared/engine/basics.ts'
import { HORSES_EACH, NEST } from '#shared/games/horsechess/board.ts'
import { seatColours, type Options } from '#shared/games/horsechess/options.ts'
import { NamePlates } from '../hud/name-plates.tsx'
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
