import { useMemo, type ReactNode } from 'react'
import type { Painter, SetupProps } from '#renderer/games/cabinet.ts'
import { placed } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, clamp, range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { Grid } from './grid.ts'
import { HEAD_RADIUS } from './head-art.ts'
import { ACCENT, looksOf } from './looks.ts'
import { headPoint } from './motion.ts'
import { paintArena } from './picture.ts'
import { paintTag } from './sprites.ts'
import { t } from './texts.ts'

/** The arena a few seconds into a round, with each seat in the corner that it will start from. */
export function Preview({ options, seats, seed }: SetupProps<Options>): ReactNode {
  const { size, players } = options
  const opening = useMemo(() => openingOf(size, players, seed), [size, players, seed])
  const paint = useMemo(() => painterOf(opening, seats), [opening, seats])
  return <Painting paint={paint} label={t('preview', { size })} />
}

function openingOf(size: number, players: number, seed: number): State {
  const bots = range(players).map(() => 'normal')
  return playBots(game, { options: { size }, seed, bots, until: (state) => state.steps >= size + 8 }).state
}

function painterOf(state: State, seats: readonly Seat[]): Painter {
  return (pen, { width, height, hues }) => {
    const line = Math.max(2, Math.round(Math.min(width, height) / 200))
    const side = Math.min(width, height) - 2 * line
    const origin = { x: Math.round((width - side) / 2), y: Math.round((height - side) / 2) }
    const grid = new Grid(state.options.size, side / state.options.size, origin)
    const looks = looksOf(hues)
    const headRadius = Math.max(grid.unit * HEAD_RADIUS, side / 55)
    const tagPixels = Math.max(12 * devicePixelRatio, side / 28)
    Object.assign(pen, { strokeStyle: ACCENT, lineWidth: 2 * line })
    pen.strokeRect(origin.x, origin.y, side, side)
    paintArena(pen, grid, looks, state, headRadius)
    state.players.slice(0, seats.length).forEach((player, seat) => {
      const head = headPoint(grid, player, 1)
      const x = clamp(head.x, 4 * tagPixels, width - 4 * tagPixels)
      const y = Math.max(2.2 * tagPixels, head.y - 1.4 * headRadius)
      placed(pen, x, y, 1, () => paintTag(pen, at(seats, seat).name, at(looks, seat), tagPixels))
    })
  }
}
