import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { KINDS } from '#electron/gym/pipe.ts'
import { copyFolder } from '#electron/services/copy-folder.ts'
import type { State } from '#shared/games/example/state.ts'
import { openArcade } from './support/index.ts'
import { PROJECT } from './support/launch.ts'
import { leaderboardOfSetup, openSetup, startGame } from './support/steps.ts'

const copy = mkdtempSync(join(tmpdir(), 'freeplay-example-'))
const cli = join(copy, 'dist/cli.js')
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: copy, encoding: 'utf8' })

function addToList(list: string, line: string) {
  const path = join(copy, list)
  writeFileSync(path, `${line}\n${readFileSync(path, 'utf8').replace('[] = [', '[] = [example, ')}`)
}

// What docs/add-a-game.md says to do, and nothing else.
beforeAll(() => {
  for (const part of [
    'shared',
    'renderer',
    'electron',
    'build',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ])
    copyFolder(join(PROJECT, part), join(copy, part))
  symlinkSync(join(PROJECT, 'node_modules'), join(copy, 'node_modules'), 'junction')
  addToList('shared/games/index.ts', "import { game as example } from './example/game.ts'")
  addToList('renderer/games/index.ts', "import { cabinet as example } from './example/cabinet.ts'")
  node('node_modules/vite/bin/vite.js', 'build')
}, 180_000)

afterAll(() => rmSync(copy, { recursive: true, force: true }))

test('with a line in each list, each mode of the example has its card, its save and its leaderboard', async () => {
  const arcade = await openArcade({ cli })
  const { keyboard } = arcade
  const saves = () => readdirSync(join(arcade.dataDir, 'saves')).filter((name) => name.endsWith('.json'))
  await startGame(arcade, keyboard, 'example')
  await keyboard.hold('right')
  await arcade.until<State>(({ score }) => score > 0)
  await keyboard.release('right')
  await keyboard.press('pause')
  await keyboard.act('leave')

  await openSetup(arcade, keyboard, 'example')
  await keyboard.set('mode', 'Windy')
  expect(await leaderboardOfSetup(arcade)).toContain('Windy · 30 s')
  await keyboard.act('play')
  await arcade.playing()
  await expect.poll(saves).toEqual(['example-30.json', 'example-windy-30.json'])

  await keyboard.hold('right')
  await arcade.fastForward(20)
  await arcade.screen('results')
  await keyboard.release('right')
  await expect
    .poll(() => JSON.parse(node(cli, '--data-dir', arcade.dataDir, 'scores', '--json')))
    .toMatchObject([{ game: 'example', table: 'windy-30' }])
  await expect.poll(saves).toEqual(['example-30.json'])
})

test('its bot plays each mode on the command line', () => {
  const play = (...args: string[]) =>
    JSON.parse(node(cli, '--headless', '--json', '--seed', '1', '-i', 'builtin', ...args, 'example'))
  const calm = play()
  expect(calm).toMatchObject({ game: 'example', frames: 240, status: 'GAME_OVER' })
  expect(calm.scores[0]).toBeGreaterThan(20)

  const windy = play('--set', 'mode=windy', '--set', 'lull=2')
  expect(windy).toMatchObject({ frames: 240, status: 'GAME_OVER' })
  expect(windy.scores[0]).toBeGreaterThan(0)
  expect(windy.scores).not.toEqual(calm.scores)
})

test('it can be raced, in the window and on the command line', async () => {
  const line = node(cli, '--race', '--headless', '--json', '--seed', '1', '-i', 'builtin', 'example')
  expect(JSON.parse(line)).toMatchObject({ status: 'GAME_OVER', scores: { length: 2 } })

  const arcade = await openArcade({ cli })
  await startGame(arcade, arcade.keyboard, 'example', 'Race')
  await arcade.page.waitForSelector('[data-lane="1"]')
  await arcade.fastForward(200)
  await arcade.screen('results')
  expect(await arcade.page.locator('.race-table li').count()).toBe(2)
})

test("Gymnasium registers it, and takes the second mode's options as keywords", () => {
  const names = readFileSync(join(copy, 'dist/python/gym/freeplay_gym/games.json'), 'utf8')
  expect(JSON.parse(names)).toMatchObject({ Example: 'example' })

  // What the Python package sends for gym.make("freeplay/Example-v0", mode="windy", lull=2).
  const wishes = { game: 'example', options: ['mode=windy', 'lull=2'], opponents: [], seat: 0 }
  const request = JSON.stringify({ call: 'open', num_envs: 1, frameskip: 1, max_frames: 240, ...wishes })
  const header = Buffer.from([0, 0, 0, 0, KINDS.json])
  header.writeUInt32LE(request.length)
  const input = Buffer.concat([header, Buffer.from(request)])
  const answer = execFileSync(process.execPath, [cli, 'env'], { input }).subarray(header.length)
  expect(JSON.parse(answer.toString())).toMatchObject({ shape: [4], options: { mode: 'windy', lull: 2 } })
})
