// A guest's stay at a party: getting in, coming back, and all that the party's computer has said.
import { create } from 'zustand'
import { silence } from '#renderer/audio/synth.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { logError } from '#renderer/host/bridge.ts'
import { closeDialogs } from '#renderer/ui/dialogs.tsx'
import type { Company, GuestMessage, HostMessage, PlayMessage, Refusal } from '#shared/party/protocol.ts'
import { Connection, isPageServed } from './connection.ts'
import { store, stored } from './storage.ts'
import { Viewer } from './viewer.ts'

const RETRY_MS = 400
const TRIES_BEFORE_ADVICE = 3
const AFTER_FAILURE_MS = 2000

/** No socket opens. When blocked, the page itself still loads, as is reported of Safari 26. */
type Outage = 'unreachable' | 'blocked'

export type Trouble = Exclude<Refusal, 'unknown'> | Outage

export interface Visit extends Company, Pick<Viewer, 'showing' | 'session' | 'lastResult'> {
  /** Undefined outside the party. Its device is empty until the party has answered. */
  me: { device: string; name: string } | undefined
  isJoining: boolean
  isOnline: boolean
  /** Why a guest can't get back, after a few tries. */
  outage: Outage | undefined
  /** Why they are outside. */
  trouble: Trouble | undefined
}

const OUTSIDE: Visit = {
  me: undefined,
  isJoining: false,
  isOnline: false,
  outage: undefined,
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

export const viewer: Viewer = new Viewer({
  cabinetOf,
  sync: () => sendToParty({ type: 'sync' }),
  onChange() {
    const { showing, session, lastResult } = viewer
    if (showing.screen === 'play' && showing.pause) silence()
    // The lobby's menu must not hide a game that starts.
    if (session && !useVisit.getState().session) closeDialogs()
    useVisit.setState({ showing, session, lastResult })
  },
  onFailure(error) {
    logError(error)
    setTimeout(() => sendToParty({ type: 'sync' }), AFTER_FAILURE_MS)
  },
})

export function sendToParty(message: PlayMessage): void {
  if (useVisit.getState().isOnline) connection?.send(message)
}

function hangUp(): void {
  clearTimeout(retry)
  connection?.close()
  connection = undefined
  useVisit.setState({ isOnline: false })
  viewer.loseTrack()
}

function goOutside(trouble?: Trouble): void {
  hangUp()
  viewer.reset()
  closeDialogs()
  silence()
  useVisit.setState({ ...OUTSIDE, trouble })
}

async function findOutage(): Promise<void> {
  const outage = (await isPageServed()) ? 'blocked' : 'unreachable'
  const { me, isJoining, isOnline } = useVisit.getState()
  if (isJoining) goOutside(outage)
  else if (me && !isOnline) useVisit.setState({ outage })
}

/** Tries until it gets an answer. One who is joining gives up when the cause is known. */
function connect(greeting: GuestMessage, failures = 0): void {
  hangUp()
  connection = new Connection(greeting, {
    onMessage: hear,
    onLost() {
      const { me, isOnline } = useVisit.getState()
      const count = isOnline ? 0 : failures + 1
      hangUp()
      if (count > 0 && count % TRIES_BEFORE_ADVICE === 0) void findOutage()
      const next: GuestMessage = me ? { type: 'return', credential: stored('credential') } : greeting
      retry = setTimeout(() => connect(next, count), RETRY_MS)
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
  connect({ type: 'join', key, name, credential: stored('credential') })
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

function hear(message: HostMessage): void {
  const device = useVisit.getState().me?.device ?? ''
  if (Array.isArray(message)) return viewer.hear(message, device)
  switch (message.type) {
    case 'welcome':
      store('credential', message.credential)
      useVisit.setState({
        me: { device: message.device, name: message.name },
        isOnline: true,
        isJoining: false,
        outage: undefined,
      })
      return sendToParty({ type: 'sync' })
    case 'refused':
      // A removed guest keeps the credential, so that the party still knows them after a reload or a change of name.
      if (['unknown', 'join-again', 'closed'].includes(message.why)) store('credential', '')
      if (message.why !== 'unknown') return goOutside(message.why)
      return goOutside(device ? 'closed' : undefined)
    case 'company':
      return useVisit.setState({ guests: message.guests, tally: message.tally })
    case 'showing':
    case 'keyframe':
      return viewer.hear(message, device)
  }
}
