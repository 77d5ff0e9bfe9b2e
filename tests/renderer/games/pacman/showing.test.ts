import { Texture } from 'pixi.js'
import { expect, it, vi } from 'vitest'
import { scaleFor } from '#renderer/games/pacman/sprint/summary.tsx'
import type { Sprites } from '#renderer/games/pacman/sprites/index.ts'
import { Pins } from '#renderer/games/pacman/versus/pins.ts'
import type { Camera } from '#renderer/games/pacman/view/camera.ts'
import { Figures } from '#renderer/games/pacman/view/figures.ts'
import type { Look } from '#renderer/games/pacman/view/look.ts'
import { versus } from '#shared/games/pacman/versus/mode.ts'
import type { VersusState } from '#shared/games/pacman/versus/state.ts'
import { MAZE, Scenario } from '#tests/shared/games/pacman/scenario.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

it('stacks the pins of Versus as their figures are stacked', () => {
  const state = new Scenario({ mode: 'versus', players: 4 }).state as VersusState
  versus.boards.take(state, MAZE)
  state.phase = 'playing'
  const places = { pacMan: { x: 50, y: 50 }, ghosts: [51, 52, 53].map((x) => ({ x, y: 50 })) }
  const sprites = new Proxy({} as Sprites, { get: () => () => Texture.EMPTY })
  const [figures, pins] = [new Figures(sprites, {} as Camera, {} as Look), new Pins(sprites, [])].map(
    (layer) => {
      const stamp = vi.spyOn(layer, 'stamp')
      layer.draw(state, places, 0)
      return stamp.mock.calls.slice(-4).map(([, { x }]) => x)
    },
  )
  expect(new Set(pins).size).toBe(4)
  expect(pins).toEqual(figures)
})

it.each([
  [0, [0, 50, 100]],
  [830, [0, 450, 900]],
  [20_000, [0, 10_000, 20_000]],
  [123_450, [0, 65_000, 130_000]],
])('scales the plot of a Sprint of %i points by round numbers', (score, scale) => {
  expect(scaleFor(score)).toEqual(scale)
})
