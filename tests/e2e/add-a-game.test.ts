import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { copyFolder } from '#electron/services/copy-folder.ts'
import type { State } from '#shared/games/example/state.ts'
import { openArcade } from './support/index.ts'
import { PROJECT } from './support/launch.ts'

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

test('with a line in each list, the example is played from the shelf to its leaderboard', async () => {
  const arcade = await openArcade({
    cli,
    settings: { setups: { example: { options: { seconds: 3 }, seats: [] } } },
  })
  await arcade.keyboard.choose('[data-game=example]')
  await arcade.screen('setup')
  await arcade.page.keyboard.press('Enter')
  await arcade.page.keyboard.down('ArrowRight')
  await arcade.playing()
  await arcade.until<State>(({ score }) => score > 0)
  await arcade.page.keyboard.up('ArrowRight')
  await arcade.screen('results')
  await expect.poll(() => node(cli, '--data-dir', arcade.dataDir, 'scores')).toContain('example')
})

test('and its bot plays it on the command line', () => {
  const result = JSON.parse(node(cli, '--headless', '--json', '--seed', '1', '-i', 'builtin', 'example'))
  expect(result).toMatchObject({ game: 'example', frames: 240, status: 'GAME_OVER' })
  expect(result.scores[0]).toBeGreaterThan(20)
})
