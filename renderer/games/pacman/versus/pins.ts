import type { ViewContext } from '#renderer/stage/view.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import { TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { pacManSeat, type VersusState } from '#shared/games/pacman/versus/state.ts'
import type { Sprites } from '../sprites/index.ts'
import { paintPin, PIN_HEIGHT, seatHue } from '../sprites/seats.ts'
import { Brush } from '../view/brush.ts'
import { backToFront, DEATH } from '../view/figures.ts'
import type { Places } from '../view/motion.ts'

const NAME_SIZE = 7
const NAME_LETTERS = 12

/** Says who is who in Versus: a numbered pin on each player's figure, and their name before a turn. */
export class Pins extends Brush {
  constructor(
    sprites: Sprites,
    private readonly seats: ViewContext['seats'],
  ) {
    super(sprites)
  }

  draw(state: VersusState, places: Places): void {
    this.redraw(() => {
      if (
        state.phase === 'over' ||
        (state.phase !== 'playing' && state.phase !== 'ready' && state.phaseTicks > DEATH.foldsAt)
      )
        return
      // In the figures' own order, so that the pin on top is of the figure on top.
      this.mark(state, pacManSeat(state), places.pacMan)
      for (const [index, { player }] of backToFront(state))
        if (player) this.mark(state, player.seat, at(places.ghosts, index))
    })
  }

  private mark(state: VersusState, seat: number, place: Point): void {
    const colour = this.sprites.hues[seatHue(seat)]
    // In the top corridor there is no room above.
    const pointing = place.y < PIN_HEIGHT + 5 ? -1 : 1
    const pin = this.sprites.get(`pin ${seat} ${pointing}`, 15, (pen) =>
      paintPin(pen, seat, colour, pointing),
    )
    this.stamp(pin, { x: place.x, y: place.y - PIN_HEIGHT * pointing })
    if (state.phase === 'ready') this.drawName(state, seat, colour, place)
  }

  /** The ghosts start side by side, so each name lies on its own side of the house. */
  private drawName({ maze }: VersusState, seat: number, colour: string, { x, y }: Point): void {
    const letters = Array.from(at(this.seats, seat).name)
    const name =
      letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : letters.join('')
    const { centre } = layoutOf(maze).house
    const side = Math.sign(x - centre.x)
    const place =
      side === 0
        ? { x, y: y + (y < centre.y ? -23 : 13) }
        : { x: x + side * (TILE_PIXELS + 4 + name.length * NAME_SIZE * 0.37), y }
    this.stamp(this.sprites.label(name, colour, NAME_SIZE), place)
  }
}
