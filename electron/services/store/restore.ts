import { z } from 'zod'
import { backupError } from '#shared/backup/backup-reader.ts'
import type { Restored } from '#shared/bridge.ts'
import { idSchema } from '#shared/data/scores.ts'
import { BACKUP_FORMAT, type Parts } from './backup.ts'
import { isNewer } from './document.ts'
import type { Folder } from './folder.ts'
import { parseObject } from './json.ts'
import { listLevels, writeLevel } from './levels.ts'
import { mendedSaveSchema } from './mend.ts'
import { scoresIn } from './merge-scores.ts'
import { countUnread, readPeople } from './players-file.ts'
import { replaySchema, type Runs } from './runs.ts'
import { withoutMark } from './version-1.ts'

const entries = z.array(z.unknown()).default([])

const backupSchema = z.object({
  settings: z.record(z.string(), z.unknown()).default({}),
  players: entries,
  awards: entries,
  changes: entries,
  scores: entries,
  finishedRuns: entries,
  saves: entries,
  replays: entries,
  levels: entries,
})
const replayEntrySchema = z.object({ id: idSchema, recording: replaySchema })
const levelSchema = z.object({ id: z.string(), base64: z.base64() })

/** A bare `scores.json` will do, too. */
function readBackup(text: string): z.infer<typeof backupSchema> {
  const json = parseObject(text)
  const isOurs = json?.format === undefined ? Array.isArray(json?.scores) : json.format === BACKUP_FORMAT
  if (!json) throw backupError('backup-damaged')
  if (!isOurs) throw backupError('backup-foreign')
  if (isNewer(json)) throw backupError('backup-newer')
  const backup = backupSchema.safeParse(json).data
  if (!backup) throw backupError('backup-damaged')
  return backup
}

/** Gives the number of entries that could not be restored. */
function restoreEach<Entry>(
  list: unknown[],
  schema: z.ZodType<Entry>,
  restore: (entry: Entry) => void,
): number {
  let skipped = 0
  for (const entry of list) {
    try {
      restore(schema.parse(entry))
    } catch {
      skipped++
    }
  }
  return skipped
}

/** Adds what the backup has and the folder lacks. */
export function restoreBackup(
  { folder, settings, runs, players }: Parts,
  text: string,
): Omit<Restored, 'stored'> {
  const backup = readBackup(text)
  const people = readPeople(backup)
  players.restore(people.people, scoresIn(backup.scores))
  const scores = runs.scores.restore(backup.scores, backup.finishedRuns)
  const absorbed = settings.absorb(backup.settings)
  runs.saves.tidy()
  const skipped = {
    players: countUnread(people),
    scores: scores.skipped,
    settings: absorbed.skipped,
    saves: restoreEach(backup.saves.map(withoutMark), mendedSaveSchema, (save) => runs.saves.add(save)),
    replays: restoreReplays(runs, backup.replays, scores.runIds).skipped,
    levels: restoreLevels(folder, backup.levels),
  }
  players.settle()
  return { addedScores: scores.added, changedSettings: absorbed.changed, skipped, runIds: scores.runIds }
}

/** A replay follows its run, if that has another id here. */
export function restoreReplays(
  runs: Runs,
  list: unknown[],
  runIds: Restored['runIds'],
): { ids: string[]; skipped: number } {
  const moved = new Map(Object.entries(runIds))
  const ids: string[] = []
  const skipped = restoreEach(list, replayEntrySchema, ({ id, recording }) => {
    const idHere = moved.get(id) ?? id
    const runId = recording.runId && (moved.get(recording.runId) ?? recording.runId)
    runs.replays.offer(idHere, { ...recording, runId })
    ids.push(idHere)
  })
  return { ids, skipped }
}

function restoreLevels(folder: Folder, list: unknown[]): number {
  const levels = new Map(listLevels(folder).map((level) => [level.id, 'base64' in level && level.base64]))
  return restoreEach(list, levelSchema, ({ id, base64 }) => {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? id : `${id} (${copy})`
      if (levels.get(name) === base64) return
      if (writeLevel(folder, name, Buffer.from(base64, 'base64'), false) === 'written') return
    }
  })
}
