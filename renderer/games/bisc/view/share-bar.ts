import { at, lerp } from '#shared/engine/basics.ts'
import type { State } from '#shared/games/bisc/state.ts'
import type { Scenery } from './scenery.ts'

/** The share of the gap to the true value that is left after a second. */
const LAG_AFTER_A_SECOND = 0.0005

/** One bar for the whole arena, in which each player's land is a stretch of their colour. */
export class ShareBar {
  private shares: number[] = []

  constructor(private readonly scenery: Scenery) {}

  show(state: State): void {
    this.shares = sharesOf(state)
  }

  draw(state: State, seconds: number): void {
    const { bar, pool, sprites, dark } = this.scenery
    const kept = LAG_AFTER_A_SECOND ** seconds
    this.shares = sharesOf(state).map((share, seat) => lerp(share, this.shares[seat] ?? share, kept))
    const edge = Math.max(1, Math.round(bar.height / 12))
    let x = bar.x
    this.shares.forEach((share, seat) => {
      const { hue, bright, badge } = at(sprites, seat)
      const width = Math.min(Math.round(share * bar.width), bar.x + bar.width - x)
      if (width === 0) return
      pool.stretch(hue, { ...bar, x, width })
      pool.stretch(bright, { ...bar, x, width, height: edge })
      pool.stretch(dark, { x, y: bar.y + bar.height - 2 * edge, width, height: 2 * edge }, 0.4)
      if (x > bar.x) pool.stretch(dark, { ...bar, x, width: 1 })
      if (width > bar.height)
        pool.centre(badge, { x: x + width / 2, y: bar.y + (bar.height - edge) / 2 }, 1, 0.75)
      x += width
    })
  }
}

function sharesOf({ players, terrain, rules }: State): number[] {
  return players.map((player) => (player.out && !rules.comesBack ? 0 : player.score / terrain.floorCells))
}
