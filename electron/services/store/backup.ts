import { z } from 'zod'
import { MAX_BACKUP_BYTES } from '#shared/bridge.ts'
import { topRunIds } from '#shared/data/ranking.ts'
import { saveSchema, type Save } from '#shared/data/saves.ts'
import { idSchema } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { FORMAT_VERSION, isNewer } from './document.ts'
import type { Folder } from './folder.ts'
import { formatObject, parseObject } from './json.ts'
import { listLevels, writeLevel } from './levels.ts'
import { replaySchema, type Runs } from './runs.ts'
import type { SettingsFile } from './settings.ts'

const FORMAT = 'freeplay-backup'
const entries = z.array(z.unknown()).default([])

const backupSchema = z.object({
  format: z.literal(FORMAT),
  settings: z.record(z.string(), z.unknown()).default({}),
  scores: entries,
  finishedRuns: entries,
  saves: entries,
  replays: entries,
  levels: entries,
})
const replayEntrySchema = z.object({ id: idSchema, recording: replaySchema })
const levelSchema = z.object({ id: z.string(), base64: z.base64() })

export interface Parts {
  folder: Folder
  settings: SettingsFile
  runs: Runs
}

export function makeBackup({ folder, settings, runs }: Parts): string {
  const text = formatObject({
    format: FORMAT,
    version: FORMAT_VERSION,
    settings: settings.json,
    scores: runs.scores.json.scores,
    finishedRuns: runs.scores.json.finishedRuns,
    saves: runs.listSaves(),
    replays: runs.replays.entries().map(([id, recording]) => ({ id, recording })),
    levels: listLevels(folder).filter((level) => 'base64' in level),
  })
  if (Buffer.byteLength(text) <= MAX_BACKUP_BYTES) return text
  const message = `A backup can have ${MAX_BACKUP_BYTES} bytes at most. Copy the data folder instead.`
  throw new InputError(message, 'backup-too-large', { limit: MAX_BACKUP_BYTES })
}

function readBackup(text: string): z.infer<typeof backupSchema> {
  const json = parseObject(text.replace(/^\uFEFF/, ''))
  if (json?.format === FORMAT && isNewer(json)) {
    throw new InputError('This backup is from a newer version of Freeplay.', 'backup-newer')
  }
  const backup = backupSchema.safeParse(json).data
  if (!backup) throw new InputError('This file is damaged, or is not a Freeplay backup.', 'backup-damaged')
  return backup
}

/** Adds what the backup has and the folder lacks, and gives the number of new scores. Nothing is replaced. */
export function restoreBackup({ folder, settings, runs }: Parts, text: string): number {
  const backup = readBackup(text)
  let skipped = 0
  function restoreEach<Entry>(
    list: unknown[],
    schema: z.ZodType<Entry>,
    restore: (entry: Entry) => void,
  ): void {
    for (const entry of list) {
      try {
        restore(schema.parse(entry))
      } catch {
        skipped++
      }
    }
  }

  const addedScores = runs.scores.add(backup.scores, backup.finishedRuns)
  settings.absorb(backup.settings)
  runs.dropFinishedSaves()
  restoreEach(backup.saves, saveSchema, (save) => restoreSave(runs, save))

  const scores = runs.scores.all
  const games = new Set(scores.map((score) => score.game))
  const top = new Set([...games].flatMap((game) => [...topRunIds(scores, game)]))
  restoreEach(backup.replays, replayEntrySchema, ({ id, recording }) => {
    const isWanted = top.has(id) || id === `last-${recording.game}`
    if (isWanted && !runs.replays.get(id)) runs.replays.set(id, recording)
  })

  const levels = new Map(listLevels(folder).map((level) => [level.id, 'base64' in level && level.base64]))
  restoreEach(backup.levels, levelSchema, ({ id, base64 }) => {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? id : `${id} (${copy})`
      if (levels.get(name) === base64) return
      if (writeLevel(folder, name, Buffer.from(base64, 'base64'), false) === 'written') return
    }
  })

  if (skipped > 0) folder.tell('skipped', 'backup', String(skipped))
  return addedScores
}

/** Another run in the same slot stays, and the backup's gets a slot beside it. */
function restoreSave(runs: Runs, save: Save): void {
  const saves = runs.listSaves()
  const sameRun = saves.find((other) => other.runId === save.runId)
  if (sameRun) {
    if (Date.parse(save.date) > Date.parse(sameRun.date)) runs.writeSave({ ...save, slot: sameRun.slot })
    return
  }
  let { slot } = save
  const taken = new Set(saves.map((other) => other.slot))
  for (let copy = 2; taken.has(slot); copy++) slot = `${save.slot.slice(0, 70)}-${copy}`
  runs.writeSave({ ...save, slot })
}
