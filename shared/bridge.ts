import { z } from 'zod'
import { awardSchema, type Award } from './data/awards.ts'
import { MAX_LEVEL_BYTES } from './data/levels.ts'
import { MAX_COMPANY, playerSchema, type Player } from './data/players.ts'
import { saveSchema, type Save, type SaveSummary } from './data/saves.ts'
import { idSchema, scoreSchema, type Score } from './data/scores.ts'
import { settingsSchema, type Settings } from './data/settings.ts'
import { progressSchema } from './engine/progress.ts'
import { recordingSchema, type Recording } from './engine/recording.ts'
import type { Seat } from './engine/seat.ts'
import { letterSchema, type Party, type PlayMessage } from './party/protocol.ts'

/** For each replay of a backup, and for all the rest of it together. */
export const MAX_BACKUP_BYTES = 100_000_000
export const REPLAYS_AT_ONCE = 100
export const FILE_PART_BYTES = 2_000_000

const nothing = z.undefined()
const playerName = playerSchema.shape.name
const dialogTitle = z.string().max(200).optional()
/** A level file's name without `.dat`. */
const levelId = z.string().min(1).max(255)

/** Every method that the renderer can call, with the schema of its one argument. Both hosts check it. */
export const BRIDGE_ARGUMENTS = {
  load: nothing,
  /** What is stored now, for after a `changed` notice. */
  readStored: nothing,
  /** Only what differs between the two is stored. */
  saveSettings: z.object({ before: settingsSchema, after: settingsSchema }),
  /** Stores the scores and the replay of a finished run, and removes its save. */
  finishRun: z.object({ runId: idSchema, scores: z.array(scoreSchema).max(4), recording: recordingSchema }),
  /** Stores a feat or a stage of a run that goes on, and may never end. */
  keepAward: awardSchema,
  /** Makes a player, or changes their face, colour or speed. */
  savePlayer: playerSchema,
  /** If `to` is another player's name, the two are merged. */
  renamePlayer: z.object({ name: playerName, to: playerName }),
  removePlayer: playerName,
  /** Gives a player the scores with these ids, and the saves and awards of the same runs and seats. */
  moveResults: z.object({ ids: z.array(idSchema), to: playerName }),
  deleteScore: idSchema,
  clearLeaderboard: z.object({ game: idSchema, leaderboard: z.string().max(120) }),
  /** By run id, or `last-` and a game's id. */
  readReplay: idSchema,
  writeSave: saveSchema,
  readSave: idSchema,
  /** A backup travels in parts: see `backup/backup-file.ts`. */
  makeBackup: nothing,
  backUpReplays: z.array(idSchema).max(REPLAYS_AT_ONCE),
  restoreBackup: z.string().max(MAX_BACKUP_BYTES),
  restoreReplays: z.object({
    entries: z.array(z.string().max(MAX_BACKUP_BYTES)).max(REPLAYS_AT_ONCE),
    runIds: z.record(idSchema, idSchema),
  }),

  listLevels: nothing,
  writeLevel: z.object({ id: levelId, base64: z.base64().max(2 * MAX_LEVEL_BYTES), overwrite: z.boolean() }),
  renameLevel: z.object({ id: levelId, name: levelId }),
  deleteLevel: levelId,

  listBots: nothing,
  pickBot: dialogTitle,
  pickPython: dialogTitle,
  saveBotTemplate: z.object({ game: idSchema, language: z.enum(['python', 'javascript']) }),
  /** Starts the host's twin of a run that has outside bots or is logged. The recording may be under way. */
  beginTwin: z.object({ recording: recordingSchema, writesLog: z.boolean() }),
  /** Brings the twin up to date, and asks the outside bots for the next step. */
  advanceTwin: progressSchema,
  /** Brings the twin up to date, shows the bots the final scene, and writes the log. */
  endTwin: progressSchema,
  stopBots: nothing,

  /** With no address, the likeliest. On another than the present one, the party moves. */
  openParty: z.object({ address: z.ipv4().optional() }),
  closeParty: nothing,
  lockParty: z.boolean(),
  /** By their device. */
  removeGuest: z.string().max(300),
  /** Lets a guest who was removed join again. */
  readmitGuest: z.string().max(300),
  /** Tonight's wins, for the guests to see, and the players at this computer, who leave that much less room. */
  tellCompany: z.object({
    tally: z.array(z.object({ name: playerName, wins: z.int().min(1) })),
    locals: z.array(playerName).max(MAX_COMPANY),
  }),
  sendToGuests: z.array(letterSchema),

  /** Electron's dialog. A browser has its own. */
  pickFiles: z.object({ kind: z.enum(['replay', 'level', 'backup']), title: dialogTitle }),
  /** Those that were double-clicked. Each is given once. */
  takeFiles: nothing,
  readFile: z.object({ id: z.int().min(0), start: z.int().min(0) }),
  /** In the system's file manager. */
  openFolder: z.enum(['data', 'bots']),
  listLicenses: nothing,
  /** By its place in the list. */
  readLicense: z.int().min(0),

  setFullscreen: z.boolean(),
  keepAwake: z.boolean(),
  log: z.string().max(20_000),
  quit: nothing,
} as const

export interface BridgeResults {
  load: Loaded
  readStored: Stored
  saveSettings: null
  /** The ids of the replays now kept. */
  finishRun: string[]
  keepAward: null
  savePlayer: null
  renamePlayer: Stored
  removePlayer: Stored
  moveResults: Stored
  /** The ids of the replays now kept. */
  deleteScore: string[]
  clearLeaderboard: string[]
  readReplay: Recording
  /** The slot that it has. That is another one if a sync tool has just put a run in the one that it asked for. */
  writeSave: string
  readSave: Save
  makeBackup: { head: string; replayIds: string[] }
  /** As JSON. */
  backUpReplays: string[]
  restoreBackup: Restored
  restoreReplays: { ids: string[]; skipped: number; isWritten: boolean }
  listLevels: LevelFile[]
  writeLevel: 'written' | 'exists'
  renameLevel: 'renamed' | 'exists'
  deleteLevel: null
  listBots: BotList
  /** Null if the dialog was cancelled. */
  pickBot: OutsideBot | null
  pickPython: string | null
  saveBotTemplate: OutsideBot
  beginTwin: null
  /** An action per seat; `NONE` for those that no outside bot plays. */
  advanceTwin: string[]
  /** The name of the log, if one was written. */
  endTwin: string | null
  stopBots: null
  openParty: Party
  closeParty: null
  lockParty: null
  removeGuest: null
  readmitGuest: null
  tellCompany: null
  sendToGuests: null
  pickFiles: OpenedFile[]
  takeFiles: OpenedFile[]
  /** `FILE_PART_BYTES` in base64, or fewer at the end. */
  readFile: string
  openFolder: null
  listLicenses: License[]
  readLicense: string
  setFullscreen: null
  keepAwake: null
  log: null
  quit: null
}

/** What the host tells the renderer unasked. */
export interface BridgeEvents {
  notice: Notice
  /** A second start handed over its command line. */
  launch: Launch
  /** There are files to take. */
  filesWaiting: null
  /** The path that an export was saved as. */
  exported: string
  /** The player wants to close the window, while a party is open. */
  closeAsked: null
  fullscreen: boolean
  botOutput: { bot: string; text: string }
  party: Party | null
  guestMessage: { device: string; message: PlayMessage }
  /** A newer tab plays now. */
  superseded: null
}

export interface Stored {
  settings: Settings
  players: Player[]
  awards: Award[]
  scores: Score[]
  saves: SaveSummary[]
  replayIds: string[]
}

export interface Restored {
  stored: Stored
  addedScores: number
  changedSettings: (keyof Settings)[]
  /** How many entries made no sense. */
  skipped: Record<'players' | 'scores' | 'settings' | 'saves' | 'replays' | 'levels', number>
  /** The backup's runs that have another id here. */
  runIds: Record<string, string>
}

export interface Loaded extends Stored {
  host: {
    kind: 'electron' | 'browser'
    version: string
    dataDir: string
    isFullscreen: boolean
    /** The window of a command with outside bots: it writes nothing to the data folder. */
    isCommandWindow: boolean
  }
  /** False while changes do not reach the disk. */
  isSaving: boolean
  notices: Notice[]
  party: Party | null
  /** Given once, so that a reload does not start the game again. */
  launch: Launch | null
}

/** Something that the player should know about their stored data, or about the window. */
export interface Notice {
  kind:
    | 'restored' // damaged: set aside as `detail`, and the copy took over
    | 'missing' // not there, and the copy took over
    | 'merged' // an older or another computer's file was put in its place, and the copy was merged in
    | 'changed' // another program changed it, and it has been read again
    | 'not-utf8' // why it counts as damaged
    | 'rewritten' // the data folder was deleted, and has been written again from memory
    | 'not-backed-up' // a level that is too large, or cannot be read
    | 'damaged' // damaged with no good copy: set aside as `detail`
    | 'unreadable' // cannot be read just now, and is left alone
    | 'newer' // from a newer version, and is left alone
    | 'skipped' // `detail` entries are not understood, and are kept
    | 'disk-full'
    | 'read-only'
    | 'in-use' // another program holds it, so it cannot be replaced
    | 'write-failed'
    | 'write-recovered'
    | 'export-failed' // a download could not be saved as `file`
    | 'not-opened' // the file manager did not open the folder `file`
    | 'crashed' // the page crashed and was loaded again
  file: string
  detail: string
}

/** What the command line asked the window to do. */
export type Launch =
  | { kind: 'replay'; recording: Recording }
  | { kind: 'company'; names: string[] }
  | {
      kind: 'play'
      game: string
      options: unknown
      seats: Seat[]
      /** Round k uses this plus k. */
      seed?: number
      fps?: number
      maxFrames?: number
      /** Quit after this many. With none, rounds with bots restart until Esc, and a person gets the results. */
      rounds?: number
      writesLog: boolean
      /** The command wants every round's twin, to log, print or save it. */
      isWatched: boolean
    }

/** A file in the data folder's `levels/`, unparsed. */
export type LevelFile = { id: string } & ({ base64: string } | { problem: 'too-large' | 'unreadable' })

/** A file that the player picked or double-clicked. */
export interface OpenedFile {
  id: number
  name: string
}

export interface License {
  group: 'app' | 'bundled' | 'chromium'
  name: string
}

export interface OutsideBot {
  id: string
  name: string
  /** It reads MLGame's scene, which not every mode has. */
  isForMlgame?: boolean
}

export interface BotList {
  bots: OutsideBot[]
  /** The Python that would run them, if there is one. */
  python: string | null
  canPick: boolean
}

/** A failure as a value: the context bridge drops an error's fields. */
export interface Problem {
  code: string
  message: string
  values: Record<string, string | number>
}

export type Method = keyof typeof BRIDGE_ARGUMENTS
export type Argument<Name extends Method> = z.output<(typeof BRIDGE_ARGUMENTS)[Name]>
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; problem: Problem }
export type BridgeEvent = {
  [Name in keyof BridgeEvents]: { name: Name; data: BridgeEvents[Name] }
}[keyof BridgeEvents]

/** The host's side of some methods. */
export type Handlers<Names extends Method = Method> = {
  [Name in Names]: (argument: Argument<Name>) => BridgeResults[Name] | Promise<BridgeResults[Name]>
}

/** The renderer's side. Electron's preload exposes one as `window.freeplay`; in a browser it is HTTP. */
export interface Bridge {
  call<Name extends Method>(method: Name, argument: Argument<Name>): Promise<Outcome<BridgeResults[Name]>>
  listen(listener: (event: BridgeEvent) => void): void
}
