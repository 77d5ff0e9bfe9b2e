import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { levelOf } from '#shared/data/awards.ts'
import { newPlayer } from '#shared/data/players.ts'
import type { Score } from '#shared/data/scores.ts'
import { recordsOf } from '#shared/data/trophies.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, runOf, saveOf, scoreOf } from '#tests/electron/host-support/samples.ts'

type Store = Awaited<ReturnType<typeof startStore>>

const GOLD = 10_000_000
const names = (store: Store) => store.contents().players.map(({ name }) => name)
const scoreNames = (store: Store) => store.contents().scores.map(({ name }) => name)
const held = (store: Store, name: string, kind: 'medal' | 'feat' | 'stage', what?: string, game = 'pacman') =>
  levelOf(recordsOf(store.contents().awards, name), game, kind, what)
const playOf = (runId: string, name: string, changes: Partial<Score> = {}) =>
  runOf(runId, { name, mode: 'regular', board: 'arcade', date: new Date().toISOString(), ...changes })
const savedBy = (runId: string, ...owners: string[]) =>
  saveOf(runId, {
    slot: `pacman-${runId}`,
    owners,
    recording: { ...recording, seats: owners.map((name) => ({ kind: 'person', name })) },
  })
const featOf = (name: string, scoreId: string) =>
  ({ name, scoreId, game: 'pacman', kind: 'feat', what: 'four-ghosts', level: 1 }) as const

async function open(files: Record<string, string | Buffer> = {}) {
  const dir = tempDir(files)
  return { ...(await startStore(dir)), dir }
}

/** As a sync tool does it. */
async function copyOver(
  from: { dir: string },
  to: Store & { dir: string },
  files = ['scores.json', 'players.json'],
) {
  for (const file of files) copyFileSync(join(from.dir, file), join(to.dir, file))
  await to.folder.flush()
}

describe('format version 1', () => {
  const scores = [
    scoreOf('a', { name: 'Bảo', board: 'arcade', score: 12_000, feats: ['four-ghosts'] }),
    scoreOf('b', {
      name: 'BẢO'.normalize('NFD'),
      board: 'sprint',
      score: 110_000,
      date: '2026-04-01T00:00:00Z',
    }),
    scoreOf('c', { name: 'Minh', board: 'arcade', score: 7499 }),
    scoreOf('d', { name: 'Player 2', board: 'arcade', score: 17_000 }),
    scoreOf('e', { name: 'Người 1' }),
    scoreOf('f', { name: 'Minh', board: null, feats: ['last-moment'], keptFrom: 'dropped' }),
  ]
  const files = {
    'scores.json': JSON.stringify({ version: 1, scores }),
    'settings.json': JSON.stringify({
      version: 1,
      player: 'Minh',
      recentNames: ['Mnih'],
      gameSpeed: 70,
      reached: { arkanoid: 3 },
    }),
  }

  function expectWhole(store: Store) {
    expect(
      store
        .contents()
        .players.map(({ name, speed }) => `${name} ${speed}`)
        .sort(),
    ).toEqual(['Bảo 100', 'Minh 70'])
    expect(store.runIds()).toEqual(['a', 'b', 'c', 'd', 'e'])
    expect([held(store, 'Bảo', 'medal', 'arcade'), held(store, 'Bảo', 'medal', 'sprint')]).toEqual([2, 1])
    expect([held(store, 'Bảo', 'feat', 'four-ghosts'), held(store, 'Minh', 'feat', 'last-moment')]).toEqual([
      1, 1,
    ])
    expect(['Bảo', 'Minh'].map((name) => held(store, name, 'stage', undefined, 'arkanoid'))).toEqual([3, 3])
  }

  test('gives each name a player, with their medals, feats, worlds and speed, and a second start changes nothing', async () => {
    const store = await open(files)
    expectWhole(store)
    expect([store.notices, jsonOf(store.dir, 'scores.json').version]).toEqual([[], 2])
    const written = filesOf(store.dir)
    expectWhole(await startStore(store.dir))
    expect(filesOf(store.dir)).toEqual(written)
  })

  test('loses nothing, whichever of the new files a kill has let through', async () => {
    const { dir } = await open(files)
    const changed = ['scores.json', 'scores.json.bak', 'players.json', 'players.json.bak']
    const after = filesOf(dir)
    for (let kept = 0; kept < 2 ** changed.length; kept++) {
      const written = changed
        .filter((_, bit) => kept & (1 << bit))
        .map((name) => [name, Buffer.from(after[name]!, 'latin1')])
      expectWhole(
        await open({ ...files, 'scores.json.bak': files['scores.json'], ...Object.fromEntries(written) }),
      )
    }
  })

  test('comes out of a backup as it does out of a data folder', async () => {
    const store = await open()
    await store.restore(
      JSON.stringify({
        format: 'freeplay-backup',
        version: 1,
        scores,
        settings: JSON.parse(files['settings.json']),
      }),
    )
    expectWhole(store)
  })

  test('is taken in from beside the new files', async () => {
    const { dir, folder } = await open(files)
    await folder.close()
    const waiting = [scoreOf('g', { name: 'Châu', board: 'arcade', score: 7500 })]
    writeFileSync(join(dir, 'scores.waiting.json'), JSON.stringify({ version: 1, scores: waiting }))
    const store = await startStore(dir)
    expect([names(store).at(-1), held(store, 'Châu', 'medal', 'arcade')]).toEqual(['Châu', 1])
  })

  test('leaves scores under a default name to be claimed, and opens no world for a new player', async () => {
    const store = await open(files)
    await store.savePlayer(newPlayer('Lan'))
    await store.finishRun(playOf('new', 'Lan'))
    expect(held(await startStore(store.dir), 'Lan', 'stage', undefined, 'arkanoid')).toBe(0)
    await store.moveResults({ ids: ['d-0'], to: 'Minh' })
    expect(['Minh', 'Player 2'].map((name) => held(store, name, 'medal', 'arcade'))).toEqual([3, 0])
  })

  test('brings back no player who has been renamed or removed since', async () => {
    const store = await open(files)
    await store.renamePlayer({ name: 'Minh', to: 'Huy' })
    await store.removePlayer('Bảo')
    const again = await startStore(store.dir)
    expect([names(again), held(again, 'Huy', 'feat', 'last-moment')]).toEqual([['Huy'], 1])
  })
})

async function family() {
  const store = await open()
  await store.finishRun(playOf('a', 'Mnih', { score: GOLD }))
  await store.finishRun(playOf('b', 'Lan'))
  await store.keepAward(featOf('Mnih', 'own-0'))
  for (const save of [savedBy('own', 'Mnih'), savedBy('shared', 'Mnih', 'Lan')]) await store.writeSave(save)
  return store
}

const owners = (store: Store) => store.contents().saves.map((save) => save.owners!.join())

test('a rename takes along all that is theirs, and leaves no player behind', async () => {
  const store = await family()
  const { face } = store.contents().players[0]!
  await store.renamePlayer({ name: 'MNIH', to: 'Minh' })
  const again = await startStore(store.dir)
  expect(again.contents().players).toMatchObject([{ name: 'Lan' }, { name: 'Minh', face }])
  expect([scoreNames(again), owners(again)]).toEqual([
    ['Minh', 'Lan'],
    ['Minh', 'Minh,Lan'],
  ])
  expect([held(again, 'Minh', 'medal', 'arcade'), held(again, 'Minh', 'feat', 'four-ghosts')]).toEqual([3, 1])
  expect((await again.readReplay('a')).seats[0]!.name).toBe('Minh')
})

test('a rename may change only the spelling, may be undone, and may merge two players', async () => {
  const store = await family()
  await store.renamePlayer({ name: 'Lan', to: 'LAN' })
  await store.renamePlayer({ name: 'Mnih', to: 'Minh' })
  await store.renamePlayer({ name: 'Minh', to: 'Mnih' })
  expect([names(store), scoreNames(store), held(store, 'Mnih', 'feat', 'four-ghosts')]).toEqual([
    ['LAN', 'Mnih'],
    ['Mnih', 'LAN'],
    1,
  ])
  await store.renamePlayer({ name: 'Mnih', to: 'lan' })
  expect([names(store), scoreNames(store), held(store, 'Lan', 'medal', 'arcade')]).toEqual([
    ['LAN'],
    ['LAN', 'LAN'],
    3,
  ])
})

test('a removal takes what is only theirs, and a new player of that name starts afresh', async () => {
  const store = await family()
  await store.removePlayer('Mnih')
  expect([names(store), scoreNames(store), owners(store), store.contents().awards]).toEqual([
    ['Lan'],
    ['Lan'],
    ['Lan'],
    [],
  ])
  // Its date is from a clock that has been set back.
  await store.finishRun(playOf('c', 'Mnih', { date: '2020-01-01T00:00:00Z', feats: ['last-moment'] }))
  const again = await startStore(store.dir)
  expect([scoreNames(again), again.contents().awards]).toMatchObject([
    ['Lan', 'Mnih'],
    [{ what: 'last-moment' }],
  ])
})

test('a backup brings back a player who was removed, and undoes no rename', async () => {
  const store = await family()
  const backup = await store.backUp()
  await store.removePlayer('Mnih')
  await store.renamePlayer({ name: 'Lan', to: 'Mai' })
  await store.restore(backup)
  const again = await startStore(store.dir)
  expect([names(again).sort(), scoreNames(again).sort()]).toEqual([
    ['Mai', 'Mnih'],
    ['Mai', 'Mnih'],
  ])
  expect([held(again, 'Mnih', 'feat', 'four-ghosts'), owners(again).includes('Mnih')]).toEqual([1, true])
})

test('a result that is moved takes its medal along, and leaves each of the two what they have earned', async () => {
  const store = await open()
  await store.finishRun(playOf('child', 'Mum', { score: GOLD, reached: 2 }))
  await store.finishRun(playOf('own', 'Mum', { score: GOLD }))
  await store.moveResults({ ids: ['child-0'], to: 'Minh' })
  expect(
    ['Mum', 'Minh'].map((name) => [held(store, name, 'medal', 'arcade'), held(store, name, 'stage')]),
  ).toEqual([
    [3, 0],
    [3, 2],
  ])
})

test("a visitor's unfinished run goes to the player that they turn out to be, with its feat", async () => {
  const store = await open()
  await store.writeSave({ ...savedBy('run', 'Player 1'), owners: [] })
  await store.keepAward(featOf('Player 1', 'run-0'))
  await store.moveResults({ ids: ['run-0'], to: 'Minh' })
  expect([names(store), owners(store), held(store, 'Minh', 'feat', 'four-ghosts')]).toEqual([
    ['Minh'],
    ['Minh'],
    1,
  ])
})

test('a medal stays when its score is deleted', async () => {
  const store = await family()
  await store.deleteScore('a-0')
  expect(held(await startStore(store.dir), 'Mnih', 'medal', 'arcade')).toBe(3)
})

test("a new guest's scores make no player, and are theirs once they are kept", async () => {
  const store = await open()
  await store.finishRun(playOf('a', 'Mai', { byGuest: true, score: GOLD }))
  expect(names(await startStore(store.dir))).toEqual([])
  await store.savePlayer(newPlayer('mai'))
  expect(held(store, 'mai', 'medal', 'arcade')).toBe(3)
})

test('a guest under a name that a player gave up keeps their own medal and save', async () => {
  const store = await open()
  await store.savePlayer(newPlayer('Minh'))
  await store.renamePlayer({ name: 'Minh', to: 'Minh Anh' })
  const date = new Date(Date.now() + 1000).toISOString()
  const seats = [{ kind: 'person' as const, name: 'Minh', device: 'guest:minh' }]
  await store.finishRun(playOf('a', 'Minh', { byGuest: true, score: GOLD, date }))
  await store.writeSave({ ...savedBy('b', 'Minh'), date, recording: { ...recording, seats } })
  const later = await startStore(store.dir)
  expect(['Minh', 'Minh Anh'].map((name) => held(later, name, 'medal', 'arcade'))).toEqual([3, 0])
  expect([names(later), later.contents().saves[0]!.owners]).toEqual([['Minh Anh'], ['Minh']])
})

test.each(['Player 2', 'người 1', ' '])('no player can be called %j', async (name) => {
  const store = await open()
  expect(() => store.savePlayer(newPlayer(name))).toThrow('cannot be called')
})

describe('two computers', () => {
  async function inSync() {
    const here = await family()
    const there = await open(
      Object.fromEntries(
        Object.entries(filesOf(here.dir)).map(([name, text]) => [name, Buffer.from(text, 'latin1')]),
      ),
    )
    return { here, there }
  }

  test('merge their players by name, and the later choice of a face stands', async () => {
    const [here, there] = [await open(), await open()]
    await here.finishRun(playOf('a', 'Minh'))
    await there.finishRun(playOf('b', 'MINH', { score: GOLD }))
    await there.savePlayer({ ...newPlayer('Lan'), face: 7 })
    await here.finishRun(playOf('c', 'lan'))
    await copyOver(there, here)
    expect(here.contents().players).toMatchObject([{ name: 'Minh' }, { name: 'Lan', face: 7 }])
    expect(held(here, 'Minh', 'medal', 'arcade')).toBe(3)
  })

  test.each([[['scores.json', 'players.json']], [['players.json', 'scores.json']]])(
    'keep a rename and a removal, in both directions, when %j arrive one by one',
    async (files) => {
      const { here, there } = await inSync()
      await there.finishRun(playOf('unseen', 'Lan'))
      await here.removePlayer('Lan')
      await here.renamePlayer({ name: 'Mnih', to: 'Minh' })
      await there.finishRun(playOf('later', 'Mnih', { feats: ['last-moment'] }))
      for (const [from, to] of [
        [there, here],
        [here, there],
      ] as const) {
        for (const file of files) await copyOver(from, to, [file])
        expect([names(to), scoreNames(to)]).toEqual([['Minh'], ['Minh', 'Minh']])
        expect(['four-ghosts', 'last-moment'].map((feat) => held(to, 'Minh', 'feat', feat))).toEqual([1, 1])
        expect(owners(to)).toEqual(['Minh', 'Minh'])
      }
    },
  )

  test('keep what a removed player has played elsewhere since', async () => {
    const { here, there } = await inSync()
    await here.removePlayer('Lan')
    await there.finishRun(playOf('since', 'Lan', { date: new Date(Date.now() + 60_000).toISOString() }))
    await copyOver(there, here)
    expect([here.runIds(), names(here)]).toEqual([
      ['a', 'since'],
      ['Mnih', 'Lan'],
    ])
  })
})

test('an entry that makes no sense is skipped but kept, and so are unknown keys', async () => {
  const lan = { ...newPlayer('Lan'), since: '2026-01-01T00:00:00Z', hat: 'red' }
  const store = await open({
    'players.json': JSON.stringify({ version: 2, players: [lan, { name: 7 }], later: true }),
  })
  await store.savePlayer({ ...newPlayer('Lan'), speed: 60 })
  expect(store.notices).toMatchObject([{ kind: 'skipped', file: 'players.json', detail: '1' }])
  expect(jsonOf(store.dir, 'players.json')).toMatchObject({
    players: [{ hat: 'red', speed: 60 }, { name: 7 }],
    later: true,
  })
})

test('a player whom a hand has written with a quoted number and a space in the date is the same player', async () => {
  const players = [{ name: 'Lan', face: '3', colour: 'red', speed: '70', since: '2026-03-01 12:00:00+0700' }]
  const store = await open({ 'players.json': JSON.stringify({ version: 2, players }) })
  expect([store.contents().players, store.notices]).toEqual([
    [{ name: 'Lan', face: 3, colour: 'red', speed: 70 }],
    [],
  ])
})
