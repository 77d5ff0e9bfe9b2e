// These files are what version 1 wrote on players' disks. Mend the code, never the files.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'
import { readLevel } from '#shared/games/arkanoid/level-file.ts'
import { GAMES } from '#shared/games/index.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'

const FIXTURES = join(import.meta.dirname, '../../../fixtures/format-1')
const outcomes: Record<string, object> = jsonOf(FIXTURES, 'outcomes.json')

async function openCopy(fixtures = FIXTURES) {
  const dir = tempDir()
  copyFolder(join(fixtures, 'data'), dir)
  return { ...(await startStore(dir)), dir }
}

function play(recording: Recording) {
  const run = checkRecording(recording, GAMES)
  playToEnd(run)
  const { status, scores, winner, level } = run.standing
  return { ticks: run.tick, status, scores, winner, level }
}

test('the data folder opens whole, with no notice, and with no change but to the scores', async () => {
  const store = await openCopy()
  const { version, ...settings } = jsonOf(store.dir, 'settings.json')
  expect(version).toBe(1)
  expect(store.contents()).toMatchObject({ settings, scores: jsonOf(store.dir, 'scores.json').scores })
  const [level] = await store.listLevels(undefined)
  const bytes = Buffer.from((level as { base64: string }).base64, 'base64')
  expect(readLevel('wall.dat', bytes)).toHaveLength(3)
  expect(store.notices).toEqual([])
  const unchanged = Object.entries(filesOf(join(FIXTURES, 'data'))).filter(
    ([name]) => !name.startsWith('scores'),
  )
  expect(filesOf(store.dir)).toMatchObject(Object.fromEntries(unchanged))
  expect(jsonOf(store.dir, 'scores.json').scores).toEqual(jsonOf(FIXTURES, 'data/scores.json').scores)
})

test.each(Object.keys(outcomes))("%s's replay and save play as they did", async (game) => {
  const store = await openCopy()
  const exported = decodeReplay(readFileSync(join(FIXTURES, `exported/${game}.replay`)))
  expect(play(exported)).toEqual(outcomes[game])
  expect(await store.readReplay(`last-${game}`)).toEqual(exported)

  const save = await store.readSave(store.contents().saves.find((summary) => summary.game === game)!.slot)
  const resumed = play(save.recording)
  expect([resumed.status, resumed.scores[0]]).toEqual(['GAME_ALIVE', save.score])
})

test.each(['format-1', 'format-1-modes', 'format-2'])(
  'the backup of %s restores to the same folder',
  async (name) => {
    const fixtures = join(FIXTURES, '..', name)
    const store = await startStore(tempDir())
    const { stored } = await store.restore(readFileSync(join(fixtures, 'exported/backup.json')))
    const original = await openCopy(fixtures)
    expect(stored).toEqual(original.contents())
    expect(await store.listLevels(undefined)).toEqual(await original.listLevels(undefined))
  },
)
