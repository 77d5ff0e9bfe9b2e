import { useCallback, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { generateLayout } from '#shared/games/bisc/arenas/generate.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { cellOf, positionOf, start, takeLayout, type State } from '#shared/games/bisc/state.ts'
import { isFloor, runway } from '#shared/games/bisc/terrain.ts'
import { paintState } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

/** The arena, with each seat in the corner that it will start from. */
export function Preview({ options, seats, seed }: SetupProps<Options>): ReactNode {
  const paint = useCallback<Painter>(
    (pen, box) => paintState(pen, box, openingOf(options, seed), seats),
    [options, seats, seed],
  )
  return <Painting paint={paint} label={t('preview', { size: options.size })} />
}

/** Posed, not played: each has some land round their place, and is a few cells down their lane. */
function openingOf(options: Options, seed: number): State {
  const state = start(options, seed)
  if (state.awaitsLayout) takeLayout(state, generateLayout(seed))
  const { size } = options
  const reach = Math.round(size / 10)
  state.players.forEach((player, seat) => {
    for (const cell of state.owners.keys()) {
      const [x, y] = positionOf(size, cell)
      const isNear = Math.max(Math.abs(x - player.x), Math.abs(y - player.y)) <= reach
      if (isNear && isFloor(state.terrain, cell)) state.owners[cell] = seat
    }
    const lane = runway(state.terrain, cellOf(state, player), player.heading, Math.floor(size / 6))
    player.trail = lane.slice(reach)
    ;[player.x, player.y] = positionOf(size, lane.at(-1) ?? cellOf(state, player))
  })
  return state
}
