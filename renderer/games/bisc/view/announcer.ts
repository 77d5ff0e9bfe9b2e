import type { Texture } from 'pixi.js'
import { at, clamp } from '#shared/engine/basics.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { COUNTDOWN_SECONDS, ticksPerSecond } from '#shared/games/bisc/step.ts'
import { bakeWord } from '../sprites/index.ts'
import { ACCENT } from '../sprites/looks.ts'
import { t } from '../texts.ts'
import type { Scenery } from './scenery.ts'

export const GO_SECONDS = 0.6
const RUSH_WORD_SECONDS = 1.4

/** The large words over the arena: 3, 2, 1, go, and Turf's rush. */
export class Announcer {
  private readonly numbers: Texture[]
  private readonly go: Texture
  private readonly rush: Texture

  constructor(private readonly scenery: Scenery) {
    const { context, side } = scenery
    this.numbers = ['3', '2', '1'].map((word) => bakeWord(context, word, side / 6, ACCENT))
    this.go = bakeWord(context, t('go'), side / 6, ACCENT)
    this.rush = bakeWord(context, t('rushCall'), side / 14, context.hues.orange)
  }

  draw({ phase, tick, options, rules: { rushSeconds } }: State, alpha: number): void {
    const elapsed = (tick + alpha) / ticksPerSecond(options)
    if (phase === 'countdown') {
      const index = Math.min(COUNTDOWN_SECONDS - 1, Math.floor(elapsed))
      this.say(at(this.numbers, index), elapsed - index)
    } else if (phase === 'playing') {
      const rushAge = (elapsed - (options.timeLimit - rushSeconds)) / RUSH_WORD_SECONDS
      this.say(this.go, elapsed / GO_SECONDS)
      // Play goes on under it, so it lets the field show through.
      if (rushSeconds > 0 && options.timeLimit > rushSeconds) this.say(this.rush, rushAge, 0.8)
    }
  }

  /** `age` runs from 0 to 1 while the word shows. */
  private say(word: Texture, age: number, opacity = 1): void {
    if (age < 0 || age >= 1) return
    const { pool, grid, context } = this.scenery
    const pop = context.isMotionReduced ? 0 : Math.max(0, 1 - 5 * age) ** 2
    const middle = (grid.size - 1) / 2
    pool.centre(word, grid.centre({ x: middle, y: middle }), 1 + 0.5 * pop, clamp(3 * (1 - age), 0, opacity))
  }
}
