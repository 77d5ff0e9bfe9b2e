// All that crosses between a party's computer and its guests: JSON, in the text frames of one WebSocket.
import { z } from 'zod'
import { MAX_SEATS, seatSchema } from '#shared/engine/seat.ts'

export const CODE_LENGTH = 6
export const MAX_MESSAGE_BYTES = 1024
export const SOCKET_PATH = '/socket'
/** Each side hears from the other at least this often. */
export const BEAT_MS = 500
/** After this many beats of silence, the line counts as cut. */
export const MISSED_BEATS = 5

const word = z.string().max(100)
const name = z.string().max(200)

/** What a guest says to the party's page. None names a seat: that follows from who said it. */
const PLAYING = [
  z.strictObject({ type: z.enum(['press', 'release']), control: word }),
  /** Where a finger or the mouse is across the field, from 0 to 1. Null once it has let go. */
  z.strictObject({ type: z.literal('point'), x: z.number().min(0).max(1).nullable() }),
  /** A button of the game's own, with the tick that the guest was looking at. */
  z.strictObject({ type: z.literal('move'), action: word, tick: z.int().min(0) }),
  /** `sync` asks for what is on show, with a keyframe if that is a run. */
  z.strictObject({ type: z.enum(['pause', 'resume', 'sync']) }),
] as const

const guestMessageSchema = z.discriminatedUnion('type', [
  /** The key is the link's secret, or the typed code. A credential that the page still has goes along. */
  z.strictObject({ type: z.literal('join'), key: word, name, credential: word.optional() }),
  z.strictObject({ type: z.literal('return'), credential: word }),
  z.strictObject({ type: z.literal('leave') }),
  ...PLAYING,
])

export type GuestMessage = z.infer<typeof guestMessageSchema>
export type PlayMessage = z.infer<(typeof PLAYING)[number]>

/** Undefined for anything but a message of the protocol. */
export function readGuestMessage(text: string): GuestMessage | undefined {
  if (text.length > MAX_MESSAGE_BYTES) return undefined
  try {
    return guestMessageSchema.safeParse(JSON.parse(text)).data
  } catch {
    return undefined
  }
}

const seats = z.array(seatSchema).max(MAX_SEATS)

/** A run at one moment: all that a guest needs to follow it from there. A game with secrets gives 0 as its seed. */
const snapshotSchema = z.object({
  game: word,
  setup: z.object({ options: z.unknown(), seed: z.int(), seats, rulesVersion: z.int().optional() }),
  tick: z.int().min(0),
  state: z.unknown(),
})

/**
 * What has reached the run since the last one: a step's actions, a number of steps with the same actions again, a
 * board, or the checksum after the step before it. In a game with secrets, each step's events follow it. It goes out
 * on every tick, so it is a bare array.
 */
const stepsSchema = z.array(
  z.union([
    z.array(word).max(MAX_SEATS),
    z.int().min(1),
    z.strictObject({ checksum: z.int() }),
    z.strictObject({ events: z.array(z.unknown()) }),
    z.object({ board: z.unknown() }),
  ]),
)

/** Why a run stands still. `names` are those who are awaited, or the guest who asked. */
const pauseSchema = z.object({
  cause: z.enum(['away', 'guest', 'computer', 'hidden', 'count-in']),
  names: z.array(name).max(MAX_SEATS),
})

/** What the party's computer has on its screen. */
const showingSchema = z.discriminatedUnion('screen', [
  z.object({ screen: z.literal('menus') }),
  z.object({ screen: z.literal('setup'), game: word, options: z.unknown(), seats }),
  z.object({
    screen: z.literal('cup'),
    table: z.array(z.object({ name, points: z.int(), place: z.int() })).max(200),
    isOver: z.boolean(),
    /** The round that is about to start. A guest says that they are ready with `resume`. */
    round: z
      .object({ game: word, options: z.unknown(), seats, isReady: z.array(z.boolean()).max(MAX_SEATS) })
      .optional(),
  }),
  z.object({
    screen: z.literal('play'),
    runId: word,
    purpose: z.enum(['play', 'practice', 'test']),
    /** 1 is the game's own pace. */
    speed: z.number().positive(),
    pause: pauseSchema.nullable(),
  }),
  z.object({
    screen: z.literal('results'),
    run: snapshotSchema,
    /** Those that a bot played while their guest was away. */
    helpedSeats: z.array(z.int()).max(MAX_SEATS).optional(),
  }),
])

const pageMessageSchema = z.union([
  stepsSchema,
  z.object({ type: z.literal('showing'), showing: showingSchema }),
  z.object({ type: z.literal('keyframe'), run: snapshotSchema }),
])

/** From the party's page to one guest, or with no `to`, to all. */
export const letterSchema = z.object({ to: z.string().max(300).optional(), message: pageMessageSchema })

export type Snapshot = z.infer<typeof snapshotSchema>
export type Steps = z.infer<typeof stepsSchema>
export type Pause = z.infer<typeof pauseSchema>
export type Showing = z.infer<typeof showingSchema>
export type Results = Extract<Showing, { screen: 'results' }>
export type CupShown = Extract<Showing, { screen: 'cup' }>
export type Letter = z.infer<typeof letterSchema>

export interface Guest {
  /** What seats know them by. It follows from the name, so a saved game finds them at the next party. */
  device: string
  name: string
  isAway: boolean
}

/** What everybody at a party knows of it. */
export interface Company {
  guests: Guest[]
  /** The evening's wins, most first. */
  tally: { name: string; wins: number }[]
}

/** An open party, as its own computer knows it. */
export interface Party extends Company {
  address: string
  port: number
  /** Those that it could listen on, likeliest first. */
  addresses: string[]
  /** With the secret, for the QR code. */
  link: string
  code: string
  isLocked: boolean
  /** Those who stay out until they are let in. */
  removed: Pick<Guest, 'device' | 'name'>[]
}

/** Why a guest's line was closed on purpose. */
export type Refusal =
  | 'wrong-code'
  | 'old-link'
  | 'slow-down'
  | 'locked'
  | 'full'
  | 'bad-name'
  | 'reserved-name' // the arcade gives it to seats that have none
  | 'name-taken'
  | 'unknown' // the credential is not of this party
  | 'replaced' // the same guest came in on another line
  | 'removed'
  | 'join-again' // the credential was of this party, and no longer counts
  | 'closed'

export type HostMessage =
  | Letter['message']
  | { type: 'welcome'; device: string; name: string; credential: string }
  | { type: 'refused'; why: Refusal }
  | ({ type: 'company' } & Company)
