import { z } from 'zod'
import { MAX_SEATS, seatSchema } from '#shared/engine/seat.ts'
import { cupSchema } from './cup.ts'
import { MAX_COMPANY } from './players.ts'

export const MAX_KNOWN_PADS = 16
export const LANGUAGES = ['en', 'vi'] as const
export type Language = (typeof LANGUAGES)[number]

const percent = z.int().min(0).max(100)
const byName = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string().max(300), value)

/** Where a pad without the standard mapping reports a control. An axis counts once it is near `value`. */
const padSourceSchema = z.union([
  z.object({ button: z.int().min(0) }),
  z.object({ axis: z.int().min(0), rest: z.number(), value: z.number() }),
])

/** What the setup screen remembers of a mode. */
const setupSchema = z.object({
  options: z.record(z.string(), z.unknown()).default({}),
  /** For their bots. The people are whoever is in. */
  seats: z.array(seatSchema).max(MAX_SEATS).default([]),
})

/** Every key has a default, so a bad or missing one costs only itself. */
export const settingsSchema = z.object({
  /** With none, the system's language. */
  language: z.enum(LANGUAGES).nullable().default(null),
  effectsVolume: percent.default(80),
  musicVolume: percent.default(60),
  isMuted: z.boolean().default(false),
  renderer: z.enum(['auto', 'webgl', 'canvas']).default('auto'),
  motion: z.enum(['system', 'full', 'reduced']).default('system'),
  palette: z.enum(['standard', 'colour-blind']).default('standard'),
  /** A visitor's. Each player has their own. */
  gameSpeed: percent.min(50).default(100),
  deadZone: percent.min(10).max(90).default(40),
  rumble: percent.default(100),
  padGlyphs: z.enum(['auto', 'xbox', 'playstation', 'nintendo']).default('auto'),
  /** Changed key codes by "scheme.control", one per key set. */
  keys: byName(z.array(z.string().max(40)).max(2)).default({}),
  /** Changed buttons of the standard mapping, by pad id, then by "scheme.control". */
  padButtons: byName(byName(z.array(z.int().min(0).max(31)).max(4))).default({}),
  /** For pads without the standard mapping: by pad id, then by standard button number. */
  padLayouts: byName(byName(padSourceSchema)).default({}),
  /** The ids of pads that are not listened to. */
  padsOff: z.array(z.string().max(300)).default([]),
  /** The id of each pad that has been used, by the number that seats know it by. */
  knownPads: z.array(z.string().max(300)).max(MAX_KNOWN_PADS).default([]),
  /** Write MLGame logs of the rounds played in the arcade. */
  writesLogs: z.boolean().default(false),
  /** The players who were last in, each with their device. Null until anybody has been. */
  company: z
    .array(z.object({ name: z.string().max(200), device: z.string().max(300).optional() }))
    .max(MAX_COMPANY)
    .nullable()
    .default(null),
  /** The cup that is under way, or was the last. */
  cup: cupSchema.nullable().default(null),
  /** The ids of the games that cups leave out. */
  cupLeavesOut: z.array(z.string().max(80)).max(50).default([]),
  lastGame: z.string().max(40).default(''),
  /** The id of the mode that was last chosen, by game. Under `GAME NAME`, the one that a player last started. */
  lastModes: byName(z.string().max(80)).default({}),
  /** By player, each `GAME/MODE` whose controls they have used. */
  taught: byName(z.array(z.string().max(200))).default({}),
  /** By `GAME/MODE`. Before version 1.1 a game had one for all of its modes, under its id alone. */
  setups: byName(setupSchema).default({}),
  /** Unsaved work on a game's own pages, by game. */
  drafts: byName(z.string().max(200_000)).default({}),
  /** Choices of one game that do not change its rules, by game and name. */
  preferences: byName(byName(z.union([z.string().max(200), z.number(), z.boolean()]))).default({}),

  // Only read, to take over what format version 1 knew: who was playing, and the furthest stage of each game.
  player: z.string().max(200).default(''),
  recentNames: z.array(z.string().max(200)).max(20).default([]),
  reached: byName(z.int().min(1)).default({}),
})

export type Settings = z.infer<typeof settingsSchema>
export type PadSource = z.infer<typeof padSourceSchema>
export type RememberedSetup = z.infer<typeof setupSchema>

/** Whose medals format version 1 showed on the shelf. Empty if nobody had typed a name. */
export function playerInVersion1({ player, recentNames }: Settings): string {
  return player || (recentNames[0] ?? '')
}
