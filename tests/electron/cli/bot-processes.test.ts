// Bots that start processes of their own, and the ways of Windows.
import { spawn } from 'node:child_process'
import { delimiter } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ProcessFamily } from '#electron/services/bots/process-family.ts'
import { ProcTable, PsTable } from '#electron/services/bots/process-table.ts'
import { expectGone, IS_WINDOWS, PYTHON, pythonBot, sandbox } from './sandbox.ts'

const PLAY = ['--headless', '--max-frames', '2']

const WORKERS = `import multiprocessing
def square(number):
    return number * number
def work():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print("squares", pool.map(square, [2, 3]))`

test.each([
  ['my.bot.py', pythonBot('if scene["frame"] == 0: work()', WORKERS)],
  [
    'games/arkanoid/ml/ml_play.py',
    `from games.arkanoid import communication\n${WORKERS}
def ml_loop():
    work()
    while True: communication.get_scene_info()`,
  ],
])("multiprocessing's spawned workers find the functions of %s", async (name, bot) => {
  const { code, stdout, stderr } = await sandbox({ [name]: bot }).run([...PLAY, '-i', name, 'arkanoid'])
  expect(code, stderr).toBe(0)
  expect(stdout).toContain('squares [4, 9]')
})

test.runIf(process.platform === 'linux')('memory that forked workers share counts once', async () => {
  const top = `model = b"x" * 100 * 2**20
for _ in range(3):
    if os.fork() == 0: time.sleep(600)`
  const { run } = sandbox({ 'bot.py': pythonBot('time.sleep(0.15)', top) })
  expect(await run([...PLAY, '--bot-memory', '200', '-i', 'bot.py', 'arkanoid'])).toMatchObject({ code: 0 })
})

test('a program that hoards memory fails, and its detached grandchild ends', async () => {
  const { run } = sandbox({
    'bot.cjs': `const { spawn, execFileSync } = require('node:child_process')
      if (process.argv[2]) {
        const orphan = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 6e5)'], { detached: true, stdio: 'ignore' })
        console.log('pid', orphan.pid)
        orphan.unref()
      } else {
        console.error(String(execFileSync(process.execPath, [__filename, 'middle'])))
        const hoard = Buffer.alloc(400 * 2 ** 20, 1)
        setTimeout(() => hoard, 6e5)
      }`,
  })
  const bot = `cmd:"${process.execPath}" bot.cjs`
  const { code, stderr } = await run([...PLAY, '--bot-memory', '300', '-i', bot, 'arkanoid'])
  expect({ code, stderr }).toEqual({ code: 3, stderr: expect.stringContaining('used too much memory') })
  await expectGone(stderr)
})

test.runIf(process.platform === 'linux').each([
  ['/proc', () => new ProcTable(true)],
  ['ps', () => new PsTable()],
])("by %s, a family's end takes all of its own, and no stranger", async (_, makeTable) => {
  const table = makeTable()
  const stranger = spawn('sleep', ['600'], { env: { ...process.env, NOT_MY_MARK: '1' } })
  onTestFinished(() => void stranger.kill())
  // One has lost its parent and its group, and the other its group and its environment.
  const script = `(setsid sh -c 'echo pid $$; exec sleep 600' &)
    setsid env -i sh -c 'echo pid $$; exec sleep 600' & echo pid $$; wait`
  const bot = spawn('sh', ['-c', script], { detached: true, env: { ...process.env, MY_MARK: '1' } })
  let output = ''
  bot.stdout.on('data', (text) => (output += text))
  await expect.poll(() => output.match(/pid/g), { timeout: 30_000 }).toHaveLength(3)

  const family = new ProcessFamily(table, bot.pid!, 'MY_MARK')
  expect([await family.holdsMoreThan(100), await family.holdsMoreThan(50_000)]).toEqual([true, false])
  family.end()
  await expectGone(output)
  expect(table.list().map(({ pid }) => pid)).toContain(stranger.pid)
  expect(stranger.signalCode).toBeNull()
})

describe.runIf(IS_WINDOWS)('on Windows', () => {
  const SYSTEM = `${process.env.SYSTEMROOT}\\system32`

  test("a batch file stands for Python, as pyenv's does", async () => {
    const { run, path } = sandbox({
      'shims/python.bat': '@echo off\r\n"%REAL_PYTHON%" %*\r\n',
      'bot.py': pythonBot('pass'),
    })
    const env = {
      PATH: [path('shims'), SYSTEM].join(delimiter),
      REAL_PYTHON: PYTHON,
    }
    for (const choice of [[], ['--python', 'shims/python.bat']]) {
      const { code, stderr } = await run([...PLAY, ...choice, '-i', 'bot.py', 'arkanoid'], env)
      expect(code, stderr).toBe(0)
    }
  })

  test('a program plays where there is no Python', async () => {
    const { run } = sandbox({ 'bot.cjs': "process.stdin.on('data', () => console.log('NONE'))" })
    const bot = `cmd:"${process.execPath}" bot.cjs`
    const { code, stderr } = await run([...PLAY, '-i', bot, 'arkanoid'], { PATH: SYSTEM })
    expect({ code, stderr }).toMatchObject({ code: 0 })
  })

  test("a program that writes in its console's code page is read as it meant", async () => {
    const { run } = sandbox({
      'bot.py': `import ctypes, os, sys
os.write(1, "Nguyễn Văn\\n".encode("cp%d" % ctypes.windll.kernel32.GetConsoleOutputCP(), "replace"))
for line in sys.stdin: print("NONE")`,
    })
    const { stdout, stderr } = await run([...PLAY, '-i', `cmd:"${PYTHON}" bot.py`, 'arkanoid'])
    expect(stdout, stderr).toContain('Nguyễn Văn')
  })
})
