import { backupError } from '#shared/backup/backup-reader.ts'
import { MAX_BACKUP_BYTES, type BridgeResults } from '#shared/bridge.ts'
import { FORMAT_VERSION } from './document.ts'
import type { Folder } from './folder.ts'
import { formatObject, type JsonObject } from './json.ts'
import { listLevels } from './levels.ts'
import type { Players } from './players.ts'
import type { Runs } from './runs.ts'
import type { SettingsFile } from './settings.ts'

export const BACKUP_FORMAT = 'freeplay-backup'

export interface Parts {
  folder: Folder
  settings: SettingsFile
  runs: Runs
  players: Players
}

/** The smallest backup that is worth having. */
export function backupOfScores({ runs, players }: Parts): JsonObject {
  const { scores, finishedRuns } = runs.scores.json
  return { format: BACKUP_FORMAT, version: FORMAT_VERSION, ...players.people, scores, finishedRuns }
}

export function backupWithoutReplays(parts: Parts): JsonObject {
  const { folder, settings, runs } = parts
  const levels = listLevels(folder)
  for (const level of levels) if ('problem' in level) folder.notify('not-backed-up', `levels/${level.id}`)
  return {
    ...backupOfScores(parts),
    settings: settings.json,
    saves: runs.saves.all,
    levels: levels.filter((level) => 'base64' in level),
  }
}

export function replayEntries({ runs }: Parts, ids: string[]): JsonObject[] {
  return ids.flatMap((id) => {
    const recording = runs.replays.peek(id)
    return recording ? { id, recording } : []
  })
}

export function makeBackup(parts: Parts): BridgeResults['makeBackup'] {
  const head = formatObject(backupWithoutReplays(parts))
  if (Buffer.byteLength(head) > MAX_BACKUP_BYTES) throw backupError('backup-too-large')
  return { head, replayIds: parts.runs.replays.ids() }
}
