import { at, type Point } from '#shared/engine/basics.ts'
import { cellCentre, darker, INK, type Picture } from '#shared/engine/picture.ts'
import { cellOf, FREE, type State } from './state.ts'
import { GATE, HOLE, WALL } from './terrain.ts'

const SIDE = 480
const SEAT_INKS = [INK.blue, INK.red, INK.yellow, INK.green]
const TEAM_INKS = [INK.blue, INK.cyan, INK.red, INK.orange]
const TERRAIN_INKS: Record<string, number> = { [WALL]: INK.grey, [HOLE]: INK.ground, [GATE]: INK.violet }

export function picture(size: number): Picture<State> {
  const side = Math.round(SIDE / size)
  const centreOf = (cell: number): Point => cellCentre(cell, size, side)
  return {
    width: size * side,
    height: size * side,
    draw(canvas, state, seat) {
      const inks = state.options.teams ? TEAM_INKS : SEAT_INKS
      state.owners.forEach((owner, cell) => {
        const bare = TERRAIN_INKS[state.terrain.marks[cell] ?? ''] ?? INK.panel
        canvas.box(centreOf(cell), side, side, owner === FREE ? bare : darker(at(inks, owner)))
      })
      state.players.forEach((player, owner) => {
        if (player.out) return
        for (const cell of player.trail) canvas.box(centreOf(cell), 0.6 * side, 0.6 * side, at(inks, owner))
        const head = centreOf(cellOf(state, player))
        canvas.disc(head, side / 2 + 3, owner === seat ? INK.white : INK.ground)
        canvas.disc(head, side / 2 + 1, at(inks, owner))
      })
    },
  }
}
