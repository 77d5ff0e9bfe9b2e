import { useCallback, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { generateLayout } from '#shared/games/bisc/arenas/generate.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { positionOf, takeLayout, type State } from '#shared/games/bisc/state.ts'
import { isFloor } from '#shared/games/bisc/terrain.ts'
import { paintState } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

/** The arena, with each seat in the corner that it will start from. */
export function Preview({ mode, options, seats, seed }: SetupProps<Options>): ReactNode {
  const paint = useCallback<Painter>(
    (pen, box) =>
      paintState(pen, box, openingOf(mode.start(options, seed, game.rulesVersion) as State, seed), seats),
    [mode, options, seats, seed],
  )
  return <Painting paint={paint} label={t('preview', { size: options.size })} />
}

/** A made-up position for the picture: each player has some land round their starting place. */
function openingOf(state: State, seed: number): State {
  if (state.awaitsLayout) takeLayout(state, generateLayout(seed))
  const { size } = state.options
  const reach = Math.round(size / 14)
  state.players.forEach((player, seat) => {
    for (const cell of state.owners.keys()) {
      const [x, y] = positionOf(size, cell)
      const isNear = Math.max(Math.abs(x - player.x), Math.abs(y - player.y)) <= reach
      if (isNear && isFloor(state.terrain, cell)) state.owners[cell] = seat
    }
  })
  return state
}
