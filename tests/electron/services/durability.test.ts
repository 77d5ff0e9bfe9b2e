import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { filesOf, jsonOf, startStore, tempDir } from '../host-support/folders.ts'
import { FREEPLAY, startProcess } from '../host-support/host-process.ts'
import { killWhileSaving } from '../host-support/kill-while-saving.ts'
import { recording, runOf, saveOf, scoreOf } from '../host-support/samples.ts'

const isPosix = process.platform !== 'win32'
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt']).status === 0
const manyScores = JSON.stringify({
  scores: Array.from({ length: 60 }, (_, index) => scoreOf(`old-${index}`)),
})

async function startHost(dataDir: string, wrapper: string[] = []) {
  const home = tempDir()
  const host = await startProcess([...wrapper, ...FREEPLAY, '--no-open', '--data-dir', dataDir], {
    HOME: home,
  })
  onTestFinished(() => void host.child.kill('SIGKILL'))
  return { ...host, home }
}

test('kill -9 while saving loses no acknowledged score, and leaves no unreadable file or lock', async () => {
  const { acknowledged, faults } = await killWhileSaving(tempDir(), [0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1.3])
  expect(faults).toEqual([])
  expect(acknowledged).toBeGreaterThan(8)
})

test('over a thousand scores reach the page whole', async () => {
  const scores = Array.from({ length: 1001 }, (_, index) => scoreOf(`old-${index}`, { name: 'Bảo' }))
  const host = await startHost(tempDir({ 'scores.json': JSON.stringify({ scores }) }))
  expect((await host.call('load')).value).toMatchObject({ scores, saves: [] })
})

test.runIf(canMount)('a full disk is reported, and the score is written once there is room', async () => {
  const dir = tempDir()
  const onSmallDisk = [
    'unshare',
    '-rm',
    'sh',
    '-c',
    'mount -t tmpfs -o size=256k tmpfs "$0" && exec "$@"',
    dir,
  ]
  const host = await startHost(dir, onSmallDisk)
  const disk = `/proc/${host.child.pid}/root${dir}`
  await host.call('finishRun', runOf('before'))
  await host.call('writeSave', saveOf('during'))
  expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(300_000))).toThrow('ENOSPC')

  expect((await host.call('finishRun', runOf('during'))).ok).toBe(true)
  expect((await host.call('load')).value).toMatchObject({
    notices: [{ kind: 'disk-full' }],
    isSaving: false,
    scores: [{ runId: 'before' }, { runId: 'during' }],
  })
  expect(jsonOf(disk, 'scores.json').scores).toHaveLength(1)
  expect(jsonOf(disk, 'saves/pacman-classic.json').runId).toBe('during')

  rmSync(join(disk, 'filler'))
  await expect.poll(() => filesOf(disk)['freeplay.log'], { timeout: 30_000 }).toContain('write-recovered')
  expect(jsonOf(disk, 'scores.json').scores).toHaveLength(2)
  expect(Object.keys(filesOf(disk)).join()).not.toContain('saves')
})

test.runIf(isPosix)('a write that fits only in part replaces nothing', async () => {
  const dir = tempDir({ 'scores.json': manyScores, 'scores.json.bak': manyScores })
  const host = await startHost(dir, ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh'])
  await host.call('finishRun', runOf('new'))
  expect((await host.call('load')).value.notices).toMatchObject([
    { kind: 'write-failed', file: 'scores.json' },
  ])
  expect(filesOf(dir)).toMatchObject({ 'scores.json': manyScores, 'scores.json.bak': manyScores })
})

test.runIf(isPosix)('a read-only folder is read, reported, and written once it can be', async () => {
  const dir = tempDir({ 'scores.json': manyScores })
  chmodSync(dir, 0o555)
  // Root writes anywhere.
  const isRoot = process.geteuid!() === 0
  if (isRoot) process.seteuid!(65534)
  const store = await startStore(dir)
    .then(async (opened) => (await opened.finishRun(runOf('new')), opened))
    .finally(() => isRoot && process.seteuid!(0))
  expect(store.runIds()).toHaveLength(61)
  expect(store.notices).toMatchObject([{ kind: 'read-only' }])

  chmodSync(dir, 0o755)
  await store.folder.flush()
  expect(store.notices.at(-1)?.kind).toBe('write-recovered')
  expect(jsonOf(dir, 'scores.json').scores).toHaveLength(61)
})

test.runIf(isPosix)('what could not be written by the end is left in a backup elsewhere', async () => {
  const host = await startHost(join(tempDir({ file: '' }), 'file', 'data'))
  await host.call('finishRun', runOf('a'))
  host.child.kill('SIGINT')
  const { errors } = await host.ended
  const rescued = /in the backup (.*), which/.exec(errors)![1]!
  expect(rescued).toContain(host.home)
  const store = await startStore(tempDir())
  expect((await store.restore(readFileSync(rescued))).addedScores).toBe(1)
})

test.runIf(isPosix)(
  'that backup has the new replays, and leaves out those that the folder holds',
  async () => {
    const dir = tempDir({ 'scores.json': manyScores, 'replays/old-0.json': JSON.stringify(recording) })
    const host = await startHost(dir)
    await host.call('readReplay', 'new')
    // Unlike a read-only folder, this stops root too.
    for (const name of ['scores.json.bak', 'replays/new.json']) {
      rmSync(join(dir, name), { force: true })
      mkdirSync(join(dir, name, 'in-the-way'), { recursive: true })
    }
    await host.call('finishRun', runOf('new', { score: 900 }))
    host.child.kill('SIGINT')
    const rescued = jsonOf('', /in the backup (.*), which/.exec((await host.ended).errors)![1]!)
    expect(rescued.scores).toHaveLength(61)
    expect(rescued.replays).toEqual([{ id: 'new', recording }])
  },
)

test('a second start says so, hands its game over and writes nothing', async () => {
  const dir = tempDir()
  const first = await startHost(dir)
  await first.call('finishRun', runOf('a'))
  const files = filesOf(dir)
  const alias = join(tempDir(), 'alias')
  symlinkSync(dir, alias, 'junction')

  const second = await startProcess([...FREEPLAY, '--no-open', '--data-dir', alias, 'bisc'])
  expect(await second.ended).toMatchObject({ code: 0, errors: expect.stringContaining('already open') })
  expect((await first.call('load')).value.launch).toMatchObject({ kind: 'play', game: 'bisc' })
  expect((await first.call('load')).value.launch).toBeNull()
  expect(filesOf(dir)).toEqual(files)
})

test.runIf(isPosix)('the lock holds while its holder sleeps', async () => {
  const dir = tempDir()
  const first = await startHost(dir)
  first.child.kill('SIGSTOP')
  expect((await (await startHost(dir)).ended).errors).toContain('already open')
  first.child.kill('SIGCONT')
  expect((await first.call('finishRun', runOf('a'))).ok).toBe(true)
})
