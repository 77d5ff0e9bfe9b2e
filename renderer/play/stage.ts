import type { Application } from 'pixi.js'
import { playSound } from '#renderer/audio/synth.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { pollPads } from '#renderer/input/pads.ts'
import { Layers } from '#renderer/stage/layers.ts'
import { Textures } from '#renderer/stage/textures.ts'
import type { View } from '#renderer/stage/view.ts'
import { currentParty } from '#renderer/state/party.ts'
import { isMotionReduced, settings } from '#renderer/state/settings.ts'
import { HUES } from '#renderer/theme/tokens.ts'
import { clamp } from '#shared/engine/basics.ts'
import type { Session } from './session.ts'

const LONGEST_FRAME_SECONDS = 0.1
/** During a party, if no frame comes for `late` ms, a timer runs the game instead, every `pace` ms. */
const TIMER_MS = { late: 60, pace: 16 }
/** A sound from the field's very edge is still heard in the other ear. */
const WIDEST_PAN = 0.7

declare global {
  interface Window {
    /** For the console, the end-to-end tests and the benchmark. */
    freeplayStage?: { session: Session | undefined; renderer: string; textureCount(): number }
  }
}

/** Shows one session at one size, and runs its frames for as long as it moves. */
export class Stage {
  private readonly layers: Layers
  private readonly view: View
  private readonly stopListening: () => void
  private frameRequest: number | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private isOnTimer = false
  private lastFrameAt: number | undefined
  private restTimer: ReturnType<typeof setTimeout> | undefined
  private restsUntil = 0

  constructor(
    private readonly application: Application,
    private readonly session: Session,
    { width, height }: { width: number; height: number },
  ) {
    const isReduced = isMotionReduced(settings())
    this.layers = new Layers({ width, height }, isReduced)
    application.renderer.resize(width, height)
    const { options, seats } = session.run.setup
    this.view = session.parts.createView({
      ...this.layers.surface,
      options,
      seats: shownSeats(seats),
      purpose: session.purpose,
      uiStore: session.uiStore,
      hues: HUES[settings().palette],
      isMotionReduced: isReduced,
      play: (sound, x = width / 2) =>
        session.purpose !== 'demo' && playSound(sound, WIDEST_PAN * clamp((2 * x) / width - 1, -1, 1)),
      rumble: (...rumble) => session.rumble(...rumble),
    })
    application.stage.addChild(this.layers.container)
    session.attach(this.view, () => this.layers.updateEffects(Infinity))
    this.stopListening = session.subscribe(() => this.wake())
    window.freeplayStage = {
      session,
      renderer: application.renderer.name,
      textureCount: () => Textures.liveCount,
    }
    this.draw(0)
    this.wake()
  }

  wake(): void {
    if (this.restTimer !== undefined) return
    this.frameRequest ??= requestAnimationFrame((now) => this.frame(now, false))
    // On Wayland a covered window gets no frames and is not told so, while its guests play on.
    if (!currentParty()) return
    const delay = this.isOnTimer ? TIMER_MS.pace : TIMER_MS.late
    this.timer ??= setTimeout(() => this.frame(performance.now(), true), delay)
  }

  destroy(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest)
    clearTimeout(this.timer)
    clearTimeout(this.restTimer)
    this.stopListening()
    this.session.detach()
    this.view.destroy?.()
    this.layers.destroy()
    if (window.freeplayStage) window.freeplayStage.session = undefined
  }

  private frame(at: number, isOnTimer: boolean): void {
    // A frame's timestamp can be earlier than the timer's last call, and time must not run backwards.
    const now = Math.max(at, this.lastFrameAt ?? at)
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - (this.lastFrameAt ?? now)) / 1000)
    this.isOnTimer = isOnTimer
    pollPads()
    this.session.guard(() => this.draw(this.session.advance(seconds)))
    if (!isOnTimer) this.frameRequest = undefined
    clearTimeout(this.timer)
    this.timer = undefined
    const isMoving = this.session.isMoving && !this.layers.container.destroyed
    this.lastFrameAt = isMoving ? now : undefined
    if (isMoving) this.askForNextFrame()
  }

  /** At a lower rate it sleeps in between, since even a frame that draws nothing wakes the compositor. */
  private askForNextFrame(): void {
    const { framesPerSecond } = this.session
    if (framesPerSecond === undefined) return this.wake()
    const now = performance.now()
    this.restsUntil = Math.max(now, this.restsUntil + 1000 / framesPerSecond)
    this.restTimer = setTimeout(() => {
      this.restTimer = undefined
      this.wake()
    }, this.restsUntil - now)
  }

  private draw(seconds: number): void {
    if (this.layers.container.destroyed || !this.session.isReady) return
    this.view.draw(this.session.run.state, this.session.alpha, seconds)
    this.layers.updateEffects(seconds)
    if (!this.isOnTimer) this.application.render()
  }
}
