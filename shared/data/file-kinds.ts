import { MAX_REPLAY_BYTES, REPLAY_EXTENSION } from '../engine/replay-file.ts'
import { MAX_LEVEL_BYTES } from './levels.ts'

/** The files that the player can open. A backup is read in parts, and has no limit as a whole. */
export const FILE_KINDS = {
  // The data folder keeps its replays as JSON.
  replay: { types: [REPLAY_EXTENSION, '.json'], maxBytes: MAX_REPLAY_BYTES, multiple: false },
  level: { types: ['.dat', '.level', '.txt', '.csv', '.tsv'], maxBytes: MAX_LEVEL_BYTES, multiple: true },
  backup: { types: ['.json', '.bak'], maxBytes: Infinity, multiple: false },
}

export type FileKind = keyof typeof FILE_KINDS
