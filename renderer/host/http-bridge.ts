import type { Bridge, BridgeEvent, Method, Outcome } from '#shared/bridge.ts'

/** Browsers let this much be sent by a page that is closing. */
const KEEPALIVE_BYTES = 60_000
/** These wait for bots, and so must not hold up the others. */
const TWIN_METHODS: Method[] = ['beginTwin', 'advanceTwin', 'endTwin']

const DISCONNECTED: Outcome<never> = {
  ok: false,
  problem: {
    code: 'disconnected',
    message: 'The freeplay command that served this page has ended.',
    values: {},
  },
}

/** Sends calls one at a time, as requests that overlap can overtake each other. */
class Lane {
  private readonly waiting: (() => Promise<void>)[] = []
  private isBusy = true

  add(send: () => Promise<void>): void {
    this.waiting.push(send)
    if (!this.isBusy) void this.run()
  }

  async run(): Promise<void> {
    this.isBusy = true
    for (let send = this.waiting.shift(); send; send = this.waiting.shift()) await send()
    this.isBusy = false
  }

  sendAllNow(): void {
    for (const send of this.waiting.splice(0)) void send()
  }
}

/** For a party's call on every tick: a POST each time costs about as much as drawing the frame. One call at a time. */
class CallSocket {
  private readonly socket: WebSocket
  private answer: (outcome: Outcome<never>) => void = () => {}

  constructor(path: string) {
    this.socket = new WebSocket(new URL(path, location.href).href.replace('http', 'ws'))
    this.socket.addEventListener('message', ({ data }: MessageEvent<string>) =>
      this.answer(JSON.parse(data) as Outcome<never>),
    )
    this.socket.addEventListener('close', () => this.answer(DISCONNECTED))
  }

  /** Undefined unless the socket is open. */
  call(body: string): Promise<Outcome<never>> | undefined {
    if (this.socket.readyState !== WebSocket.OPEN) return undefined
    this.socket.send(body)
    return new Promise((answer) => (this.answer = answer))
  }
}

/** A pad's input does not keep the display awake. The browser lets go by itself when the tab is hidden. */
function createWakeLock(): (isOn: boolean) => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined
  function hold(isOn: boolean): void {
    void held?.then((lock) => lock?.release())
    held = isOn && 'wakeLock' in navigator ? navigator.wakeLock.request().catch(() => undefined) : undefined
  }
  document.addEventListener('visibilitychange', () => held && !document.hidden && hold(true))
  return hold
}

/** The bridge to the browser host: calls are POSTs, and events come on one stream. */
export function createHttpBridge(): Bridge {
  const tab = crypto.randomUUID()
  const listeners: ((event: BridgeEvent) => void)[] = []
  const lanes = { rounds: new Lane(), guests: new Lane(), others: new Lane() }
  const keepAwake = createWakeLock()
  let socket: CallSocket | undefined
  let isLeaving = false
  let hasQuit = false

  const events = new EventSource(`events?tab=${tab}`)
  // Calls wait for the stream, so that no event is missed.
  void new Promise((resolve) => {
    events.addEventListener('open', resolve)
    events.addEventListener('error', resolve)
  }).then(() => Promise.all(Object.values(lanes).map((lane) => lane.run())))
  events.addEventListener('error', () => events.close())
  events.addEventListener('reload', () => location.reload())
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const event = JSON.parse(data) as BridgeEvent
    if (event.name === 'superseded') events.close()
    for (const listener of listeners) listener(event)
  })

  addEventListener('pagehide', () => {
    isLeaving = true
    lanes.others.sendAllNow()
  })
  // A page that comes back from the browser's history has lost its stream.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload())

  async function post<Value>(body: string): Promise<Outcome<Value>> {
    const isClosing = isLeaving || document.hidden
    const keepalive = isClosing && new Blob([body]).size < KEEPALIVE_BYTES
    try {
      const response = await fetch(`call?tab=${tab}`, { method: 'POST', body, keepalive })
      return (await response.json()) as Outcome<Value>
    } catch {
      return DISCONNECTED
    }
  }

  return {
    call: (method, argument) =>
      new Promise((resolve) => {
        if (method === 'keepAwake') keepAwake(argument === true)
        // After Quit the host has gone, but the closing screen may still make calls.
        if (hasQuit) return resolve(DISCONNECTED)
        hasQuit = method === 'quit'
        const body = JSON.stringify({ method, argument })
        const send = async (): Promise<void> => resolve(await post(body))
        const sendOften = async (): Promise<void> => {
          socket ??= new CallSocket(`call?tab=${tab}`)
          resolve(await (socket.call(body) ?? post(body)))
        }
        if (isLeaving || method === 'stopBots') void send()
        else if (method === 'sendToGuests') lanes.guests.add(sendOften)
        else lanes[TWIN_METHODS.includes(method) ? 'rounds' : 'others'].add(send)
      }),
    listen: (listener) => void listeners.push(listener),
  }
}
