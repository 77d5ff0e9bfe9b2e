import type { Sprite, Texture } from 'pixi.js'
import { at, lerp, range } from '#shared/engine/basics.ts'
import { DIE_FACES, type Colour } from '#shared/games/horsechess/board.ts'
import { pipsOf } from '#shared/games/horsechess/moves.ts'
import { NO_DIE, USES, type Dice, type State, type Use } from '#shared/games/horsechess/state.ts'
import { playableUses } from '../hud/ui-store.ts'
import { paintDie, paintSum } from '../sprites/dice.ts'
import { trayPoint } from '../sprites/layout.ts'
import type { Easel } from './easel.ts'

const DIM_ALPHA = 0.3
const FACES_PER_TUMBLE = 7

/** What lies in a seat's tray: its latest roll, until it is about to roll again. */
function lastRoll({ log, phase, seat: toAct }: State, seat: number): Dice {
  const event = log.findLast((past) => past.seat === seat && past.type.startsWith('rolled'))
  const isAboutToRoll = phase === 'roll' && seat === toAct
  if (event?.type === 'rolledForOrder' && !isAboutToRoll) return [event.die, NO_DIE]
  return event?.type === 'rolled' && !isAboutToRoll ? event.dice : [NO_DIE, NO_DIE]
}

/** Whether a die is shown bright. One that is spent, or that no horse can use, is dimmed. */
export function isLive(state: State, seat: number, use: Use): boolean {
  return state.phase === 'order' || (seat === state.seat && playableUses(state).includes(use))
}

/** The dice and their sum, in each player's nest. */
export class Trays {
  private readonly faces: Texture[]
  private readonly sums: Texture[]
  private readonly trays: Record<Use, Sprite>[]

  constructor(
    private readonly easel: Easel,
    private readonly colours: readonly Colour[],
    private readonly diceCount: number,
  ) {
    this.faces = range(DIE_FACES + 1).map((face) => easel.bake(1.1, (pen) => paintDie(pen, face)))
    this.sums = range(2 * DIE_FACES + 1).map((sum) => easel.bake(1.1, (pen) => paintSum(pen, sum)))
    this.trays = colours.map(() => ({ FIRST: easel.sprite(), SECOND: easel.sprite(), SUM: easel.sprite() }))
  }

  show(state: State): void {
    this.trays.forEach((tray, seat) => {
      const dice = lastRoll(state, seat)
      for (const use of USES) {
        const sprite = tray[use]
        const pips = pipsOf(dice, use)
        sprite.texture = at(use === 'SUM' ? this.sums : this.faces, pips)
        sprite.alpha = isLive(state, seat, use) ? 1 : DIM_ALPHA
        sprite.rotation = 0
        this.easel.put(
          sprite,
          pips === NO_DIE ? undefined : trayPoint(at(this.colours, seat), use, this.diceCount),
        )
      }
    })
  }

  /** Shows dice at this `progress` through their throw. */
  tumble(seat: number, dice: readonly number[], progress: number): void {
    const { isMotionReduced } = this.easel.context
    const left = isMotionReduced ? 0 : (1 - progress) ** 2
    dice.forEach((die, index) => {
      if (die === NO_DIE) return
      const use = at(USES, index)
      const sprite = at(this.trays, seat)[use]
      const rest = trayPoint(at(this.colours, seat), use, this.diceCount)
      const turnsLeft = Math.floor(left * FACES_PER_TUMBLE)
      const face = 1 + ((die - 1 + turnsLeft * (index === 0 ? 1 : 5)) % DIE_FACES)
      const bounce = Math.abs(Math.cos(progress * Math.PI * (2.5 + index)))
      sprite.texture = at(this.faces, isMotionReduced ? NO_DIE : face)
      sprite.alpha = 1
      sprite.rotation = left * (9 + 4 * index)
      this.easel.put(sprite, { x: lerp(rest.x, rest.x + 1.8, left), y: rest.y - 1.1 * bounce * left })
    })
  }
}
