import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { POINTS } from '#shared/games/redshirt/figures.ts'
import type { Event, State } from '#shared/games/redshirt/state.ts'
import { soundsOf } from '../sounds.ts'
import { ALIENS } from '../sprites/aliens.ts'
import { PHASER_COLOUR } from '../sprites/kit.ts'
import { BEAM_COLOUR, CRYSTAL_COLOUR } from '../sprites/props.ts'
import { MARGIN } from '../sprites/scenery/site.ts'
import { t } from '../texts.ts'

/** The sound, sparks and rumble of each event. */
export class Feedback {
  constructor(
    private readonly context: ViewContext,
    private readonly cellPixels: number,
  ) {}

  tick(state: State, events: readonly Event[]): void {
    for (const event of events) this.react(state, event)
  }

  private react(state: State, event: Event): void {
    const { effects, hues } = this.context
    const size = this.cellPixels
    const [column, row] = layoutOf(state.deck).map.pointOf('cell' in event ? event.cell : state.crewman.cell)
    const [x, y] = [(column + 0.5 + MARGIN) * size, (row + 0.5 + MARGIN) * size]
    const burst = (colour: string, count: number, reach: number): void =>
      effects.burst(x, y, { colour, count, reach: reach * size, size: 0.12 * size })
    const ring = (colour: string, radius: number): void =>
      effects.ring(x, y, { colour, radius: radius * size })
    const popup = (text: string, colour: string): void =>
      effects.popup(x, y - size / 2, { text, colour, size: 0.65 * size })
    const cheer = (): void => {
      ring(COLOURS.gold, 8)
      burst(COLOURS.gold, 40, 5)
    }

    for (const sound of soundsOf(event, state))
      this.context.play(sound, sound.channel === 'music' ? undefined : x)
    switch (event.type) {
      case 'arriving':
        return ring(hues.red, 3)
      case 'dot':
        return burst(CRYSTAL_COLOUR, 2, 0.6)
      case 'pill':
        ring(COLOURS.gold, 4)
        this.context.rumble(0, 0.3, 0.1)
        return popup(String(POINTS.pill), COLOURS.gold)
      case 'zapped':
        burst(hues[at(ALIENS, event.enemy).hue], 20, 1.8)
        this.context.rumble(0, 0.5, 0.12)
        return popup(String(POINTS.enemy), COLOURS.text)
      case 'returned':
        return ring(hues[at(ALIENS, event.enemy).hue], 1.2)
      case 'tunnel':
        return ring(BEAM_COLOUR, 1.2)
      case 'grabbed':
        burst(hues.red, 24, 2)
        effects.shake(0.25 * size)
        this.context.rumble(0, 1, 0.4)
        return popup(t('yelp'), COLOURS.text)
      case 'refilled':
        ring(CRYSTAL_COLOUR, 8)
        return popup(t('levelUp', { level: state.level }), CRYSTAL_COLOUR)
      case 'fired':
        return this.context.rumble(0, 0.4, 0.15)
      case 'stunned':
        ring(PHASER_COLOUR, 1.4)
        return burst(PHASER_COLOUR, 14, 1.3)
      case 'door-shut':
        return this.context.rumble(0, 0.3, 0.08)
      case 'bumped':
        return burst(COLOURS.gold, 6, 0.8)
      case 'door-ready':
        return ring(COLOURS.good, 1.1)
      case 'no-charge':
      case 'no-door':
        // A ring and no text: the player may be mashing the key, and text would hide the aliens.
        return ring(COLOURS.muted, 0.7)
      case 'cleared':
        if (state.kit?.charges) popup(`+${state.kit.charges * POINTS.spareCharge}`, PHASER_COLOUR)
        return cheer()
      case 'won':
        // With the kit, the ending has fireworks of its own.
        if (!state.kit) cheer()
    }
  }
}
