import type { Sprite } from 'pixi.js'
import { melody } from '#renderer/audio/sound.ts'
import { fillCircle } from '#renderer/stage/paint.ts'
import { addCentred, bakeAround } from '#renderer/stage/textures.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { lerp, type Point } from '#shared/engine/basics.ts'
import { SIZE, type Event, type State } from '#shared/games/example/state.ts'

const CATCH = { notes: melody('E5 B5', { wave: 'triangle', beatSeconds: 0.06 }) }

export function createView(context: ViewContext): View<State, Event> {
  const { root, width, hues, effects } = context
  const pixels = (tiles: number): number => ((tiles + 0.5) * width) / SIZE
  const addDisc = (radius: number, colour: string): Sprite =>
    addCentred(
      root,
      bakeAround(context, { x: radius, y: radius }, width / SIZE, (pen) =>
        fillCircle(pen, 0, 0, radius, colour),
      ),
    )
  const net = addDisc(0.4, hues.blue)
  const firefly = addDisc(0.2, hues.yellow)
  let from: Point
  let to: Point

  return {
    show: (state) => (from = to = { ...state.net }),
    tick(state, events) {
      from = to
      to = { ...state.net }
      for (const { at } of events) {
        context.play(CATCH)
        effects.ring(pixels(at.x), pixels(at.y), { colour: hues.yellow, radius: pixels(0.5) })
      }
    },
    draw(state, alpha) {
      net.position.set(pixels(lerp(from.x, to.x, alpha)), pixels(lerp(from.y, to.y, alpha)))
      firefly.position.set(pixels(state.firefly.x), pixels(state.firefly.y))
    },
  }
}
