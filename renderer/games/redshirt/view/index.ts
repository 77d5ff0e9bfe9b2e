import { Container, Sprite } from 'pixi.js'
import { DotLayer } from '#renderer/maze/dot-layer.ts'
import { Atlas } from '#renderer/stage/atlas.ts'
import { placed } from '#renderer/stage/paint.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/ui/tokens.ts'
import { at, lerp } from '#shared/engine/basics.ts'
import { DECK_SIZE, layoutOf } from '#shared/games/redshirt/deck.ts'
import { POINTS } from '#shared/games/redshirt/figures.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Event, State } from '#shared/games/redshirt/state.ts'
import { soundsOf } from '../sounds.ts'
import { ALIENS } from '../sprites/aliens.ts'
import type { Point } from '../sprites/ink.ts'
import { BEAM_COLOUR, CRYSTAL_COLOUR, paintCrystal } from '../sprites/props.ts'
import { paintScenery } from '../sprites/scenery/index.ts'
import { FIELD, MARGIN } from '../sprites/scenery/site.ts'
import { t } from '../texts.ts'
import { Cast, centreOf } from './figures.ts'

function placesOf(state: State): Point[] {
  return [state.crewman, ...state.enemies].map((walker) => centreOf(state, walker))
}

/** Anything more than a step is a transport, and is not drawn gliding. */
function glide([fromX, fromY]: Point, [x, y]: Point, share: number): Point {
  return Math.hypot(x - fromX, y - fromY) > 0.5 ? [x, y] : [lerp(fromX, x, share), lerp(fromY, y, share)]
}

export class RedshirtView implements View<State, Event> {
  private readonly cellPixels: number
  private readonly scenery = new Sprite()
  private readonly crystals: DotLayer
  private readonly cast: Cast
  private seconds = 0
  private sceneryKey = ''
  private shownDots: readonly number[] = []
  private lastPlaces: Point[] = []
  private places: Point[] = []

  constructor(private readonly context: ViewContext<Options>) {
    const cellPixels = (this.cellPixels = context.width / FIELD.width)
    this.crystals = new DotLayer(new Atlas(context, cellPixels).get('crystal', 0.7, paintCrystal), cellPixels)
    this.cast = new Cast(context, cellPixels)
    const margin = Math.round(MARGIN * cellPixels)
    const deck = new Container({
      x: margin,
      y: margin,
      children: [this.crystals.container, this.cast.container],
    })
    context.root.addChild(this.scenery, deck)
  }

  show(state: State): void {
    this.showScenery(state)
    this.showDots(state)
    this.lastPlaces = this.places = placesOf(state)
  }

  tick(state: State, events: readonly Event[]): void {
    if (state.phase === 'arriving') this.showScenery(state)
    this.showDots(state)
    this.lastPlaces = this.places
    this.places = placesOf(state)
    for (const event of events) {
      for (const sound of soundsOf(event, state)) this.context.play(sound)
      this.showEffects(state, event)
    }
  }

  draw(state: State, share: number, seconds: number): void {
    const places = this.places.map((place, index) => glide(at(this.lastPlaces, index), place, share))
    this.seconds += seconds
    this.cast.draw(state, places, this.seconds)
  }

  private showScenery(state: State): void {
    const key = [state.ship, state.isAway, ...state.deck].join()
    if (key === this.sceneryKey) return
    const { context } = this
    const old = this.sceneryKey ? this.scenery.texture : undefined
    this.sceneryKey = key
    this.scenery.texture = context.bake(context.width, context.height, (pen) =>
      placed(pen, 0, 0, this.cellPixels, () => paintScenery(pen, state)),
    )
    if (old) context.release(old)
  }

  private showDots({ deck, dots }: State): void {
    if (dots === this.shownDots) return
    this.shownDots = dots
    const [{ map }, cells] = [layoutOf(deck), new Set(dots)]
    this.crystals.show({ x: 0, y: 0, ...DECK_SIZE }, (x, y) => cells.has(map.tileAt(x, y)))
  }

  private showEffects(state: State, event: Event): void {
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
      case 'cleared':
      case 'won':
        ring(COLOURS.gold, 8)
        return burst(COLOURS.gold, 40, 5)
    }
  }
}
