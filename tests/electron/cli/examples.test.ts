// The steps of docs/bots.md.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PACKAGE_DIR } from '#electron/services/app-files.ts'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { jsonLines, PYTHON, sandbox } from './sandbox.ts'

const EXAMPLES = join(PACKAGE_DIR, 'docs', 'examples')

function withExamples() {
  const box = sandbox()
  copyFolder(EXAMPLES, box.dir)
  const play = async (line: string | string[]) => {
    const words = typeof line === 'string' ? line.split(' ') : line
    const { code, stdout, stderr } = await box.run(['--headless', '--json', '--seed', '1', ...words])
    expect(code, stderr).toBe(0)
    expect(stderr).not.toContain('Warning')
    return jsonLines(stdout)
  }
  return { ...box, play }
}

test('the pages link every example, and show the first one as it is', () => {
  const page = readFileSync(join(PACKAGE_DIR, 'docs', 'bots.md'), 'utf8')
  const gymPage = readFileSync(join(PACKAGE_DIR, 'docs', 'gymnasium.md'), 'utf8')
  for (const name of readdirSync(EXAMPLES).filter((each) => each.includes('.')))
    expect(page + gymPage).toContain(`(examples/${name})`)
  expect(page).toContain(readFileSync(join(EXAMPLES, 'follow_ball.py'), 'utf8'))
})

test('the first bot breaks a brick', async () => {
  const [{ scores }] = await withExamples().play('-i follow_ball.py arkanoid EASY 1')
  expect(scores[0]).toBeGreaterThan(0)
})

test("a model that is trained on one bot's logs clears the level by itself", async () => {
  const { play, python, path } = withExamples()
  const taught = await play('-r --rounds 10 --max-frames 5000 -i predict.py arkanoid NORMAL 1')
  expect(taught.map(({ status }) => status)).toEqual(Array(10).fill('GAME_PASS'))
  const train = `import runpy; runpy.run_path(${JSON.stringify(path('train.py'))})`
  expect(python(train)).toMatch(/Learnt \d+ examples from 10 logs/)
  expect(await play('--max-frames 5000 -i nearest.py arkanoid NORMAL 1')).toMatchObject([
    { status: 'GAME_PASS' },
  ])
})

test('JavaScript, any program, the template and a built-in bot share a match, which its seed repeats', async () => {
  const { play } = withExamples()
  const seats = ['last_move.mjs', `cmd:"${PYTHON}" json_lines.py`, 'ml_play_template.py', 'builtin:random']
  const line = [...seats.flatMap((seat) => ['-i', seat]), 'horsechess', 'quick']
  const results = await play(line)
  expect(results).toMatchObject([{ status: 'GAME_OVER', winner: expect.any(Number) }])
  expect(await play(line)).toEqual(results)
})
