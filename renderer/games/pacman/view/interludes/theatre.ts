import { Container } from 'pixi.js'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { INTERLUDE_LEVELS, PHASE_TICKS } from '#shared/games/pacman/step.ts'
import { Sprites } from '../../sprites/index.ts'
import { levelColour } from '../../sprites/walls.ts'
import { t } from '../../texts.ts'
import { bait } from './bait.ts'
import { Cast, FLOOR, WINGS } from './cast.ts'
import { lightsOut } from './lights-out.ts'
import { teamwork } from './teamwork.ts'

const PLAYS = [
  { title: 'interlude.bait', script: bait },
  { title: 'interlude.teamwork', script: teamwork },
  { title: 'interlude.lightsOut', script: lightsOut },
] as const

const FADE_TICKS = 15

/** Shows the interludes, in the middle of the canvas. Their large sprites are kept only while one plays. */
export class Theatre {
  readonly container = new Container()
  private readonly sprites: Sprites
  private cast: Cast | undefined

  constructor(context: ViewContext) {
    this.sprites = new Sprites(context, Math.min(context.width, context.height) / (2 * WINGS))
    this.container.position.set(Math.round(context.width / 2), Math.round(context.height / 2))
  }

  draw({ phase, phaseTicks, level }: State, alpha: number): void {
    if (phase !== 'interlude') return this.dismissCast()
    const cast = this.cast ?? this.hireCast()
    this.container.alpha = Math.min(
      1,
      phaseTicks / FADE_TICKS,
      (PHASE_TICKS.interlude - phaseTicks) / FADE_TICKS,
    )
    const { title, script } = at(PLAYS, INTERLUDE_LEVELS.indexOf(level))
    cast.redraw(() => {
      cast.stamp(this.sprites.label(t(title), COLOURS.gold, 9), { x: 0, y: -56 })
      cast.line({ x: 6 - WINGS, y: FLOOR + 8.5 }, { x: WINGS - 6, y: FLOOR + 8.5 }, levelColour(level), 1.2)
      script(cast, (phaseTicks + alpha) / TICKS_PER_SECOND)
    })
  }

  private hireCast(): Cast {
    this.cast = new Cast(this.sprites)
    this.container.addChild(this.cast.container)
    return this.cast
  }

  private dismissCast(): void {
    if (!this.cast) return
    this.cast.container.destroy({ children: true })
    this.cast = undefined
    this.sprites.releaseAll()
  }
}
