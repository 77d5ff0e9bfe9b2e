// A guest's stay at a party: getting in, coming back, and all that the party's computer has said.
import { create } from 'zustand'
import { silence } from '#renderer/audio/synth.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { logError } from '#renderer/host/bridge.ts'
import type {
  Company,
  GuestMessage,
  HostMessage,
  PlayMessage,
  Refusal,
  Showing,
  Snapshot,
} from '#shared/party/protocol.ts'
import { Connection } from './connection.ts'
import { GuestSession } from './guest-session.ts'
import { store, stored } from './storage.ts'

const RETRY_MS = 400
const AFTER_FAILURE_MS = 2000

export type Trouble = Exclude<Refusal, 'unknown'> | 'unreachable'

export interface Visit extends Company {
  /** Undefined outside the party. Its device is empty until the party has answered. */
  me: { device: string; name: string } | undefined
  isJoining: boolean
  isOnline: boolean
  /** Why they are outside. */
  trouble: Trouble | undefined
  showing: Showing
  session: GuestSession | undefined
  /** It stays in the lobby until the next run. */
  lastResult: Extract<Showing, { screen: 'results' }> | undefined
}

const OUTSIDE: Visit = {
  me: undefined,
  isJoining: false,
  isOnline: false,
  trouble: undefined,
  guests: [],
  tally: [],
  showing: { screen: 'menus' },
  session: undefined,
  lastResult: undefined,
}

export const useVisit = create<Visit>(() => OUTSIDE)

let connection: Connection | undefined
let retry: ReturnType<typeof setTimeout> | undefined
/** The session on show has missed something, so the next keyframe starts a new one. */
let isSessionStale = false

export function tell(message: PlayMessage): void {
  if (useVisit.getState().isOnline) connection?.send(message)
}

function hangUp(): void {
  clearTimeout(retry)
  connection?.close()
  connection = undefined
  useVisit.setState({ isOnline: false })
  outdateSession()
}

function outdateSession(): void {
  isSessionStale = true
  useVisit.getState().session?.follower.lose()
}

function setSession(session: GuestSession | undefined): void {
  useVisit.getState().session?.close()
  useVisit.setState({ session })
}

function goOutside(trouble?: Trouble): void {
  hangUp()
  setSession(undefined)
  silence()
  useVisit.setState({ ...OUTSIDE, trouble })
}

function connect(greeting: GuestMessage): void {
  hangUp()
  connection = new Connection(greeting, {
    onMessage: hear,
    onLost() {
      if (!useVisit.getState().me) return goOutside('unreachable')
      hangUp()
      retry = setTimeout(reconnect, RETRY_MS)
    },
  })
}

export function reconnect(): void {
  const credential = stored('credential')
  if (!credential) return
  useVisit.setState(({ me }) => ({ me: me ?? { device: '', name: stored('name') }, trouble: undefined }))
  connect({ type: 'return', credential })
}

export function join(name: string, key: string): void {
  store('name', name)
  useVisit.setState({ isJoining: true, trouble: undefined })
  connect({ type: 'join', key, name })
}

export function leave(): void {
  connection?.send({ type: 'leave' })
  store('credential', '')
  goOutside()
}

/** Returns to the party that this page was at, now and whenever the phone wakes. */
export function comeBack(): void {
  // A hidden page can't play, though its line may live on. Hanging up tells the party at once.
  document.addEventListener('visibilitychange', () => {
    if (useVisit.getState().me) (document.hidden ? hangUp : reconnect)()
  })
  reconnect()
}

/** The game's code threw on this screen. The party goes on, and this page tries again from a keyframe. */
export function recover(error: unknown): void {
  logError(error)
  setSession(undefined)
  setTimeout(() => tell({ type: 'sync' }), AFTER_FAILURE_MS)
}

function hear(message: HostMessage): void {
  if (Array.isArray(message)) return useVisit.getState().session?.add(message)
  switch (message.type) {
    case 'welcome':
      store('credential', message.credential)
      useVisit.setState({
        me: { device: message.device, name: message.name },
        isOnline: true,
        isJoining: false,
      })
      return tell({ type: 'sync' })
    case 'refused':
      if (['unknown', 'removed', 'closed'].includes(message.why)) store('credential', '')
      if (message.why !== 'unknown') return goOutside(message.why)
      return goOutside(useVisit.getState().me?.device ? 'closed' : undefined)
    case 'company':
      return useVisit.setState({ guests: message.guests, tally: message.tally })
    case 'showing':
      return show(message.showing)
    case 'keyframe':
      return follow(message.run)
  }
}

function show(showing: Showing): void {
  const { showing: before, session } = useVisit.getState()
  useVisit.setState({ showing })
  if (showing.screen === 'results') useVisit.setState({ lastResult: showing })
  if (showing.screen !== 'play') return setSession(undefined)
  useVisit.setState({ lastResult: undefined })
  if (before.screen !== 'play' || before.runId !== showing.runId) outdateSession()
  if (showing.pause) silence()
  session?.keepTime(showing.speed, showing.pause !== null)
}

function follow(snapshot: Snapshot): void {
  const { showing, session, me } = useVisit.getState()
  if (showing.screen !== 'play' || !me) return
  if (session && !isSessionStale) return session.jumpTo(snapshot)
  const fresh = new GuestSession(cabinetOf(snapshot.game), snapshot, {
    device: me.device,
    purpose: showing.purpose,
    onDrift: () => tell({ type: 'sync' }),
  })
  fresh.onFailure = recover
  fresh.keepTime(showing.speed, showing.pause !== null)
  isSessionStale = false
  setSession(fresh)
}
