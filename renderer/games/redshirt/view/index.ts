import { Container, Sprite } from 'pixi.js'
import { DotLayer } from '#renderer/maze/dot-layer.ts'
import { Atlas } from '#renderer/stage/atlas.ts'
import { placed } from '#renderer/stage/paint.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { at } from '#shared/engine/basics.ts'
import { DECK_SIZE, layoutOf } from '#shared/games/redshirt/deck.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Event, State } from '#shared/games/redshirt/state.ts'
import type { Point } from '../sprites/ink.ts'
import { paintCrystal } from '../sprites/props.ts'
import { paintScenery } from '../sprites/scenery/index.ts'
import { FIELD, MARGIN } from '../sprites/scenery/site.ts'
import { Ending } from './ending.ts'
import { Feedback } from './feedback.ts'
import { Figures, glide, placesOf } from './figures.ts'
import { KitView } from './kit.ts'

export class RedshirtView implements View<State, Event> {
  private readonly cellPixels: number
  private readonly scenery = new Sprite()
  private readonly crystals: DotLayer
  private readonly figures: Figures
  private readonly kit: KitView
  private readonly ending: Ending
  private readonly feedback: Feedback
  private seconds = 0
  private sceneryKey = ''
  private shownDots: readonly number[] = []
  private lastPlaces: Point[] = []
  private places: Point[] = []

  constructor(private readonly context: ViewContext<Options>) {
    const cellPixels = (this.cellPixels = context.width / FIELD.width)
    this.crystals = new DotLayer(new Atlas(context, cellPixels).get('crystal', 0.7, paintCrystal), cellPixels)
    this.figures = new Figures(context, cellPixels)
    this.kit = new KitView(context, cellPixels)
    this.ending = new Ending(context, cellPixels)
    this.feedback = new Feedback(context, cellPixels)
    const margin = Math.round(MARGIN * cellPixels)
    const deck = new Container({
      x: margin,
      y: margin,
      children: [this.crystals.container, this.kit.container, this.figures.container],
    })
    context.root.addChild(this.scenery, deck, this.ending.container)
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
    this.feedback.tick(state, events)
    this.kit.tick(state)
    this.ending.tick(state)
  }

  draw(state: State, alpha: number, seconds: number): void {
    const places = this.places.map((place, index) => glide(at(this.lastPlaces, index), place, alpha))
    this.seconds += seconds
    this.figures.draw(state, places, this.seconds)
    this.kit.draw(state)
    this.ending.draw(state)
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
}
