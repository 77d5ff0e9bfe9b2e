import type { Handlers, Notice, Stored } from '#shared/bridge.ts'
import { playerSchema } from '#shared/data/players.ts'
import { listKey } from '#shared/data/ranking.ts'
import { saveSummarySchema } from '#shared/data/saves.ts'
import { isResult, type Score } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { makeBackup, replayEntries } from './backup.ts'
import { Folder } from './folder.ts'
import { parseObject } from './json.ts'
import { deleteLevel, listLevels, renameLevel, writeLevel } from './levels.ts'
import { Players } from './players.ts'
import { rescue } from './rescue.ts'
import { restoreBackup, restoreReplays } from './restore.ts'
import { Runs } from './runs.ts'
import { ScoresFile } from './scores.ts'
import { SettingsFile } from './settings.ts'

type StoreMethod =
  | 'readStored'
  | 'saveSettings'
  | 'finishRun'
  | 'keepAward'
  | 'savePlayer'
  | 'renamePlayer'
  | 'removePlayer'
  | 'moveResults'
  | 'deleteScore'
  | 'clearLeaderboard'
  | 'readReplay'
  | 'writeSave'
  | 'readSave'
  | 'makeBackup'
  | 'backUpReplays'
  | 'restoreBackup'
  | 'restoreReplays'
  | 'listLevels'
  | 'writeLevel'
  | 'renameLevel'
  | 'deleteLevel'

export interface Store {
  contents(): Stored
  handlers: Handlers<StoreMethod>
  /** Writes a backup outside the data folder, and says how that went. */
  rescue(): string
}

function found<Value>(value: Value | undefined, what: 'replay' | 'save'): Value {
  if (value === undefined) throw new InputError(`That ${what} is not there, or cannot be read.`, `no-${what}`)
  return value
}

export function openStore(folder: Folder): Store {
  folder.sweep(['.', 'saves', 'replays', 'levels'])
  const settings = new SettingsFile(folder)
  const runs = new Runs(folder)
  const players = new Players(folder, runs, settings)
  const parts = { folder, settings, runs, players }
  folder.onCheck = () => {
    const changed = [...settings.refresh(), ...players.refresh(), ...runs.refresh()]
    if (changed.length > 0) players.settle()
    for (const file of changed) folder.notify('changed', file)
  }
  void folder.flush()
  void folder.memorize(['levels', 'replays'])

  const contents = (): Stored => ({
    settings: settings.current,
    players: players.people.players.map((player) => playerSchema.parse(player)),
    awards: players.people.awards,
    scores: runs.scores.all.filter(isResult),
    saves: runs.saves.all.map((save) => saveSummarySchema.parse(save)),
    replayIds: runs.replays.ids(),
  })

  /** An answer means that the change is on the disk, or that the player has been told why not. */
  async function onceWritten<Result>(result: Result): Promise<Result> {
    await folder.flush()
    return result
  }

  const handlers: Handlers<StoreMethod> = {
    readStored: contents,
    saveSettings({ before, after }) {
      settings.save(before, after)
      return onceWritten(null)
    },
    finishRun(run) {
      runs.finish(run)
      players.noteScores(run.scores)
      return onceWritten(runs.replays.ids())
    },
    keepAward(award) {
      players.award([award])
      return onceWritten(null)
    },
    savePlayer(player) {
      players.save(player)
      return onceWritten(null)
    },
    renamePlayer({ name, to }) {
      players.rename(name, to)
      return onceWritten(contents())
    },
    removePlayer(name) {
      players.remove(name)
      return onceWritten(contents())
    },
    moveResults({ ids, to }) {
      players.move(ids, to)
      return onceWritten(contents())
    },
    deleteScore(id) {
      runs.removeScores((score) => score.id === id)
      return onceWritten(runs.replays.ids())
    },
    clearLeaderboard({ game, leaderboard }) {
      runs.removeScores((score) => score.game === game && listKey(score) === leaderboard)
      return onceWritten(runs.replays.ids())
    },
    readReplay: (id) => onceWritten(recordingSchema.parse(found(runs.readReplay(id), 'replay'))),
    writeSave: (save) => onceWritten(runs.saves.write(save)),
    readSave: (slot) => found(runs.saves.resume(slot), 'save'),
    makeBackup: () => makeBackup(parts),
    backUpReplays: (ids) => onceWritten(replayEntries(parts, ids).map((entry) => JSON.stringify(entry))),
    restoreBackup: (text) => onceWritten({ ...restoreBackup(parts, text), stored: contents() }),
    async restoreReplays({ entries, runIds }) {
      const restored = await onceWritten(restoreReplays(runs, entries.map(parseObject), runIds))
      return { ...restored, isWritten: !folder.isFailing }
    },
    listLevels: () => listLevels(folder),
    writeLevel: ({ id, base64, overwrite }) =>
      onceWritten(writeLevel(folder, id, Buffer.from(base64, 'base64'), overwrite)),
    renameLevel: ({ id, name }) => onceWritten(renameLevel(folder, id, name)),
    deleteLevel: (id) => onceWritten(deleteLevel(folder, id)),
  }
  // So that no change is made to what another program has replaced.
  const checking = Object.entries(handlers).map(([method, handler]) => [
    method,
    (argument: never) => {
      folder.check()
      return handler(argument)
    },
  ])
  return { contents, handlers: Object.fromEntries(checking) as typeof handlers, rescue: () => rescue(parts) }
}

/** Reads the scores without the lock, and changes nothing. The notices say what could not be read. */
export function readScores(dataDir: string): { scores: Score[]; notices: Notice[] } {
  const notices: Notice[] = []
  const folder = new Folder(dataDir, { isWriter: false, onNotice: (notice) => notices.push(notice) })
  return { scores: new ScoresFile(folder).all.filter(isResult), notices }
}
