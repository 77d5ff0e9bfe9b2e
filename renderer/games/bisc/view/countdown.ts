import type { Texture } from 'pixi.js'
import { at, clamp, type Point } from '#shared/engine/basics.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { COUNTDOWN_SECONDS, ticksPerSecond } from '#shared/games/bisc/step.ts'
import { DX } from '#shared/grid/direction.ts'
import { bakeChevron, bakeTag, bakeWord } from '../sprites/index.ts'
import { ACCENT } from '../sprites/looks.ts'
import { t } from '../texts.ts'
import { headPoint } from './motion.ts'
import type { Scenery } from './scenery.ts'

const GO_SECONDS = 0.6
const CHEVRONS = 3

/** 3, 2, 1, go; over each head its player's name, and before it the way that it will go. */
export class Countdown {
  private readonly words: Texture[]
  private readonly tags: Texture[]
  private readonly chevrons: { left: Texture; right: Texture }[]

  constructor(private readonly scenery: Scenery) {
    const { context, side, looks, headRadius } = scenery
    const tagPixels = Math.round(side / 34)
    this.words = ['3', '2', '1', t('go')].map((word) => bakeWord(context, word, side / 6, ACCENT))
    this.tags = looks.map((look, seat) => bakeTag(context, at(context.seats, seat).name, look, tagPixels))
    this.chevrons = looks.map((look) => ({
      left: bakeChevron(context, look, Math.ceil(headRadius * 1.8), -1),
      right: bakeChevron(context, look, Math.ceil(headRadius * 1.8), 1),
    }))
  }

  draw(state: State, alpha: number, glide: number): void {
    if (state.phase !== 'countdown' && state.phase !== 'playing') return
    const elapsed = (state.tick + alpha) / ticksPerSecond(state.options)
    const isCounting = state.phase === 'countdown'
    if (!isCounting && elapsed >= GO_SECONDS) return

    const index = isCounting ? Math.min(COUNTDOWN_SECONDS - 1, Math.floor(elapsed)) : COUNTDOWN_SECONDS
    const age = isCounting ? elapsed - index : elapsed / GO_SECONDS
    const opacity = clamp(3 * (1 - age), 0, 1)
    const { pool, grid, context } = this.scenery
    const pop = context.isMotionReduced ? 0 : Math.max(0, 1 - 5 * age) ** 2
    const middle = (grid.size - 1) / 2
    pool.centre(at(this.words, index), grid.centre({ x: middle, y: middle }), 1 + 0.5 * pop, opacity)
    state.players.forEach((player, seat) => {
      const head = headPoint(grid, player, glide)
      const lift = Math.max(1.7 * grid.unit, 1.5 * this.scenery.headRadius)
      pool.centre(
        at(this.tags, seat),
        { x: Math.round(head.x), y: Math.round(head.y - lift) },
        1,
        isCounting ? 1 : opacity,
      )
      if (isCounting) this.drawWay(seat, head, DX[player.heading], context.isMotionReduced ? 1 : age)
    })
  }

  private drawWay(seat: number, head: Point, sign: number, age: number): void {
    const { pool, grid, headRadius } = this.scenery
    const { left, right } = at(this.chevrons, seat)
    for (let index = 0; index < CHEVRONS; index++) {
      const x = head.x + sign * (1.5 * grid.unit + headRadius * (1 + 1.2 * index))
      pool.centre(sign < 0 ? left : right, { x, y: head.y }, 1, clamp(age * 5 - index, 0.25, 1))
    }
  }
}
