import type { Container, Texture } from 'pixi.js'
import type { Sound } from '#renderer/audio/sound.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import type { Point, Size } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Pen } from './paint.ts'

/** Why a run is on the stage. A demo is silent, and may be small. */
export type Purpose = 'play' | 'practice' | 'test' | 'replay' | 'demo'

/** Pooled effects, drawn above the view. Positions and sizes are in the canvas's pixels. */
export interface Effects {
  /** Sparks that fly apart. `reach` is how far they get, `fall` how far they drop on the way. */
  burst(
    x: number,
    y: number,
    burst: { colour: string; count: number; reach: number; size: number; fall?: number },
  ): void
  /** A ring that grows and fades. */
  ring(x: number, y: number, ring: { colour: string; radius: number }): void
  /** Text that rises and fades. */
  popup(x: number, y: number, popup: { text: string; colour: string; size: number }): void
  shake(pixels: number): void
}

/** What a view draws on. */
export interface Surface {
  /** The view's to fill. The stage destroys it, and all that was baked, with the view. */
  root: Container
  /** In device pixels. */
  width: number
  height: number
  effects: Effects
  /** Paints a texture once. The canvas renderer has no filters, so glow is painted in. */
  bake(width: number, height: number, paint: (pen: Pen) => void): Texture
  /** Frees a baked texture early, such as the last level's walls. */
  release(texture: Texture): void
  /** A part of it for another view, with its own effects and shake. */
  divide(box: Point & Size): Part
}

export interface Part {
  surface: Surface
  destroy(): void
}

/** What a view is given. When the size, palette or language changes, the stage makes a new view. */
export interface ViewContext<Options = unknown, UiStore = unknown> extends Surface {
  options: Options
  seats: readonly Seat[]
  purpose: Purpose
  /** From the cabinet's `createUiStore`. It outlives the view, and ends with the run. */
  uiStore: UiStore
  hues: Record<Hue, string>
  isMotionReduced: boolean
  /** With an `x` in the canvas's pixels, it comes from that side. */
  play(sound: Sound, x?: number): void
  /** Strength from 0 to 1. */
  rumble(seat: number, strength: number, seconds: number): void
}

/** Draws one run. It reads the state, and never changes it. */
export interface View<State = unknown, Event = unknown> {
  /** Shows a state as it is, with no animation: first of all, and after a seek or a rewind. */
  show(state: State): void
  /** After each step, with its events. The rules change the state in place, so copy what `draw` glides from. */
  tick(state: State, events: readonly Event[]): void
  /** Each frame. `alpha` is how far it is from the last tick's positions to the newest; `seconds` is game time passed. */
  draw(state: State, alpha: number, seconds: number): void
  /** While true, the next step of a turn-based game and the results screen of any game wait. */
  isBusy?(): boolean
  /** Frees what is neither under `root` nor baked. */
  destroy?(): void
}
