import { z } from 'zod'
import type { PlayParts } from '#renderer/cabinet.ts'
import { Viewer } from '#renderer/guest/viewer.ts'
import { Relay } from '#renderer/party/relay.ts'
import { Guests } from '#renderer/play/guests.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat, sourcesWithBots } from '#shared/engine/bots.ts'
import { withSeatCount, NONE, seatCounts, type Game } from '#shared/engine/game.ts'
import { MatchLoop, type BoardSupplier } from '#shared/engine/match-loop.ts'
// A party in one thread: the real loop, relay and guests' sessions, over made-up lines that lag and break.
import { modeOf } from '#shared/engine/mode.ts'
import { pick, randomInt, seedRandom } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { guestDevice, type Seat } from '#shared/engine/seat.ts'
import { publicChecksum } from '#shared/party/broadcast.ts'
import { readGuestMessage, type Letter, type PlayMessage } from '#shared/party/protocol.ts'
import { plainCabinet } from '#tests/renderer/plain-cabinet.ts'

type Random = ReturnType<typeof seedRandom>

export const guestSeat = (name: string): Seat => ({ kind: 'person', name, device: guestDevice(name) })

/** Messages as text, in order, each due at some frame. */
class Wire {
  private queue: { dueAt: number; text: string }[] = []

  send(message: unknown, dueAt: number) {
    this.queue.push({ dueAt, text: JSON.stringify(message) })
  }

  take(now: number) {
    const waiting = this.queue.findIndex(({ dueAt }) => dueAt > now)
    return this.queue.splice(0, waiting < 0 ? Infinity : waiting).map(({ text }) => text)
  }
}

export class SimulatedGuest {
  viewer!: Viewer
  line: { up: Wire; down: Wire } | undefined
  /** How often a checksum differed. */
  drifts = 0

  constructor(
    readonly name: string,
    private readonly party: SimulatedParty,
  ) {
    this.reload()
  }

  get device() {
    return guestDevice(this.name)
  }

  get run() {
    return this.viewer.session?.run
  }

  say(message: PlayMessage) {
    this.line?.up.send(message, this.party.dueAt())
  }

  cut() {
    this.line = undefined
    this.viewer.loseTrack()
  }

  connect() {
    this.cut()
    this.line = { up: new Wire(), down: new Wire() }
    this.say({ type: 'sync' })
  }

  reload() {
    this.viewer = new Viewer({
      cabinetOf: () => plainCabinet(this.party.run.game),
      sync: () => {
        this.drifts++
        this.say({ type: 'sync' })
      },
      onChange() {},
      onFailure(error) {
        throw error
      },
    })
    this.connect()
  }
}

export interface PartySetup {
  /** Frames that a message takes. */
  lag?: () => number
  boards?: BoardSupplier
}

export class SimulatedParty {
  readonly guests: Guests
  readonly loop: MatchLoop
  readonly company: SimulatedGuest[]
  /** All that was sent to any guest. */
  readonly sent: string[] = []
  private readonly relay: Relay
  private now = 0

  constructor(
    readonly run: Run,
    names: string[],
    private readonly setup: PartySetup = {},
  ) {
    // Every action is a control of its own.
    const isAction = (_: object, key: string | symbol) =>
      run.game.schemas.action.safeParse(key).success ? { configurable: true } : undefined
    const scheme = { id: 'any', controls: new Proxy({}, { getOwnPropertyDescriptor: isAction }) }
    const controls: PlayParts['controls'] = { scheme, act: ({ active }) => active[0] ?? NONE }
    const guests = (this.guests = new Guests(run, this.isTurnBased ? undefined : controls))
    const sources = sourcesWithBots(run, guests.source)
    this.loop = new MatchLoop(run, { sources, listeners: [guests], boards: setup.boards })
    this.company = names.map((name) => new SimulatedGuest(name, this))
    this.relay = new Relay(
      () => ({
        showing: { screen: 'play', runId: 'run', purpose: 'play', speed: 1, pause: guests.pause ?? null },
        live: { run, guests },
      }),
      async (letters) => letters.forEach((letter) => this.post(letter)),
    )
    this.relay.update()
  }

  get isTurnBased() {
    return this.run.pace === 'turn-based'
  }

  dueAt() {
    return this.now + (this.setup.lag?.() ?? 0)
  }

  /** Delivers what is due, and takes up to that many steps. */
  async frame(ticks = 0) {
    this.now++
    this.guests.follow(this.company.map(({ name, device, line }) => ({ name, device, isAway: !line })))
    for (const { device, line } of this.company) {
      for (const text of line?.up.take(this.now) ?? []) {
        const message = readGuestMessage(text) as PlayMessage
        if (message.type === 'sync') this.relay.sync(device)
        this.guests.hear(device, message)
      }
    }
    if (!this.guests.pause) this.loop.advance(this.run.tick + ticks)
    this.relay.update()
    await new Promise((done) => process.nextTick(done))
    for (const { device, line, viewer } of this.company)
      for (const text of line?.down.take(this.now) ?? []) viewer.hear(JSON.parse(text), device)
  }

  async settle(frames = 3) {
    for (const _ of range(frames)) await this.frame()
  }

  private post({ to, message }: Letter) {
    this.sent.push(JSON.stringify(message))
    for (const { device, line } of this.company)
      if (to === undefined || to === device) line?.down.send(message, this.dueAt())
  }
}

/** Any of the game's modes, by a random value for each option that is a short list or a switch. */
function anyOptions(game: Game, random: Random) {
  const { properties = {} } = z.toJSONSchema(game.schemas.options, { io: 'input', unrepresentable: 'any' })
  let wanted = {}
  for (const [key, schema] of Object.entries(properties)) {
    const values = typeof schema === 'object' && (schema.type === 'boolean' ? [false, true] : schema.enum)
    const next = values ? { ...wanted, [key]: pick<unknown>(random, values) } : wanted
    if (game.schemas.options.safeParse(next).success) wanted = next
  }
  const options = game.schemas.options.parse(wanted)
  const count = pick(random, seatCounts(game, options))
  return { options: withSeatCount(game, options, count), count }
}

const MOST_LAG_FRAMES = 3
const TURNS_PER_SECOND = 3
/** A frame takes up to this much of the game's time, so a slow game is cut as often as a fast one. */
const LONGEST_FRAME_SECONDS = 1 / 3

/** Two guests who mash and one who watches, all of whom lose the line and reload at random. */
export async function simulateMatch(game: Game, seed: number, maxSeconds: number) {
  const random = seedRandom(seed)
  const isOneIn = (count: number) => randomInt(random, 1, count) === 1
  const { options, count } = anyOptions(game, random)
  const names = ['Mai', 'Lan', 'Watcher']
  const bot = builtinSeat(game.botNames[0]!)
  // A bot gets further than a masher, to later boards.
  const seats = range(count).map((seat) => (seat < 2 && !isOneIn(5) ? guestSeat(names[seat]!) : bot))
  const run = new Run(game, { options, seed, seats })
  const party = new SimulatedParty(run, names, {
    lag: () => randomInt(random, 0, MOST_LAG_FRAMES),
    boards: (level) => (isOneIn(4) ? run.makeBoard(level) : undefined),
  })

  const pace = modeOf(game, options).pace(options)
  const maxTicks = maxSeconds * (pace === 'turn-based' ? TURNS_PER_SECOND : pace)
  // Bots take their turns in a row.
  const mostTicksPerFrame = pace === 'turn-based' ? 20 : Math.ceil(pace * LONGEST_FRAME_SECONDS)
  let cuts = 0
  while (!run.isOver && run.tick < maxTicks) {
    await party.frame(randomInt(random, 1, mostTicksPerFrame))
    for (const guest of party.company) {
      const { session } = guest.viewer
      if (!guest.line) guest[isOneIn(3) ? 'reload' : 'connect']()
      else if (isOneIn(party.isTurnBased ? 100 : 40)) {
        cuts++
        guest.cut()
      } else if (session?.seat !== undefined && session.isReady) {
        const { tick } = session.run
        const action = pick(random, [NONE, ...session.run.commands(session.seat)])
        guest.say(party.isTurnBased ? { type: 'move', action, tick } : { type: 'press', control: action })
      }
    }
  }
  for (const guest of party.company) if (!guest.line) guest.connect()
  await party.settle(4 * MOST_LAG_FRAMES)

  const differs = ({ run: own }: SimulatedGuest) =>
    own?.tick !== run.tick || publicChecksum(own) !== publicChecksum(run)
  const drifts = party.company.reduce((sum, guest) => sum + guest.drifts, 0)
  return { run, cuts, drifts, astray: party.company.filter(differs).length }
}
