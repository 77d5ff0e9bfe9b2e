import { useCallback, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { game } from '#shared/games/horsechess/game.ts'
import { horsesOf } from '#shared/games/horsechess/moves.ts'
import { seatColours, type Options } from '#shared/games/horsechess/options.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import { NamePlates } from '../hud/name-plates.tsx'
import { paintAt, paintBoard } from '../sprites/board.ts'
import { paintHorse } from '../sprites/horse.ts'
import { BOARD_SIZE, piecePoint } from '../sprites/layout.ts'
import { t } from './texts.ts'

/** The board as the match would start. */
export function Preview({ mode, options, seats }: SetupProps<Options>): ReactNode {
  const paint = useCallback<Painter>(
    (pen, { width, height, hues }) => {
      const state = mode.start(options, 0, game.rulesVersion) as State
      placed(pen, width / 2, height / 2, Math.min(width, height) / BOARD_SIZE, () => {
        paintBoard(pen, hues, state.colours, state.rules.horses)
        for (const [seat, colour] of state.colours.entries()) {
          for (const horse of horsesOf(state)) {
            const point = piecePoint(state, { seat, horse })
            paintAt(pen, point, () =>
              paintHorse(pen, { colour, hue: hues[colour], number: horse + 1, facesLeft: point.x > 0 }),
            )
          }
        }
      })
    },
    [mode, options],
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
