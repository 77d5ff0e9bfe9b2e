import type { Cabinet } from '#renderer/cabinet.ts'
import type { Letter, Results, Showing, Snapshot } from '#shared/party/protocol.ts'
import { GuestSession } from './guest-session.ts'

export interface ViewerSetup {
  cabinetOf(game: string): Cabinet
  /** Asks the party for what is on show, with a keyframe. */
  sync(this: void): void
  onChange(): void
  onFailure(error: unknown): void
}

/** The far end of a `Relay`: what the party's computer has on show, and the session that follows its run. */
export class Viewer {
  showing: Showing = { screen: 'menus' }
  session: GuestSession | undefined
  /** It stays in the lobby until the next run. */
  lastResult: Results | undefined
  /** The session on show has missed something, so the next keyframe starts a new one. */
  private isStale = false

  constructor(private readonly setup: ViewerSetup) {}

  /** `device` is this guest's own. */
  hear(message: Letter['message'], device: string): void {
    if (Array.isArray(message)) return this.session?.add(message)
    if (message.type === 'showing') this.show(message.showing)
    else this.follow(message.run, device)
    this.setup.onChange()
  }

  /** Call when the connection is lost. The last picture stays on screen. */
  loseTrack(): void {
    this.isStale = true
    this.session?.follower.lose()
  }

  /** The game's code threw on this screen. The party goes on without it. */
  fail(error: unknown): void {
    this.setSession(undefined)
    this.setup.onFailure(error)
    this.setup.onChange()
  }

  reset(): void {
    this.show({ screen: 'menus' })
    this.lastResult = undefined
    this.setup.onChange()
  }

  private show(showing: Showing): void {
    const before = this.showing
    this.showing = showing
    if (showing.screen === 'results') this.lastResult = showing
    if (showing.screen !== 'play') return this.setSession(undefined)
    this.lastResult = undefined
    if (before.screen !== 'play' || before.runId !== showing.runId) this.loseTrack()
    this.session?.keepTime(showing.speed, showing.pause !== null)
  }

  private follow(snapshot: Snapshot, device: string): void {
    const { showing, session, setup } = this
    if (showing.screen !== 'play') return
    if (session && !this.isStale) return session.jumpTo(snapshot)
    const guest = { device, purpose: showing.purpose, onDrift: setup.sync }
    const fresh = new GuestSession(setup.cabinetOf(snapshot.game), snapshot, guest)
    fresh.onFailure = (error) => this.fail(error)
    fresh.keepTime(showing.speed, showing.pause !== null)
    this.isStale = false
    this.setSession(fresh)
  }

  private setSession(session: GuestSession | undefined): void {
    this.session?.close()
    this.session = session
  }
}
