import { describe, expect, test } from 'vitest'
import { expectGone, IS_WINDOWS, pythonBot, sandbox } from './sandbox.ts'

const ANNOUNCE = 'print("pid", os.getpid())'
const WITH_CHILD = `${ANNOUNCE}
import subprocess
SLEEP = [sys.executable, "-c", "import time; time.sleep(600)"]
APART = {"creationflags": subprocess.DETACHED_PROCESS} if os.name == "nt" else {"start_new_session": True}
print("pid", subprocess.Popen(SLEEP).pid)
print("pid", subprocess.Popen(SLEEP, **APART).pid)`
const HOARD = 'hoard = b"x" * 300 * 2**20; time.sleep(600)'

const atFrameFive = (body: string, top = ANNOUNCE) => pythonBot(`if scene["frame"] == 5:\n    ${body}`, top)

test.each([
  [
    'raises',
    atFrameFive('1 / 0', WITH_CHILD),
    /bot\.py failed at frame 5:\nTraceback.*\n {2}File ".*bot\.py", line \d+, in update\n[^]*ZeroDivisionError.*\n$/,
  ],
  ['exits', atFrameFive('sys.exit()'), /SystemExit\nThe bot exited by itself/],
  ['dies', atFrameFive('os._exit(7)', WITH_CHILD), /bot\.py exited with code 7/],
  ['hangs', atFrameFive('while True: pass', WITH_CHILD), /bot\.py timed out: no answer within 2 s/],
  [
    'hoards memory',
    atFrameFive(HOARD, WITH_CHILD),
    /bot\.py used too much memory: over 200 MB.*--bot-memory/,
  ],
  [
    'has a child that hoards memory',
    atFrameFive(`subprocess.run([sys.executable, "-c", 'import time; ${HOARD}'], **APART)`, WITH_CHILD),
    /bot\.py used too much memory/,
  ],
  ['floods its output', atFrameFive('while True: print("x" * 999)'), /bot\.py flooded its output/],
])('a bot that %s gives its cause, exit code 3 and a log, and leaves nothing', async (kind, bot, cause) => {
  const { run, logs } = sandbox({ 'bot.py': bot })
  const { code, stdout, stderr } = await run(
    `--headless --json -r --bot-memory 200 --bot-timeout ${kind === 'hangs' ? 2 : 30} -i bot.py arkanoid`,
  )
  expect({ code, stdout }).toEqual({ code: 3, stdout: '' })
  expect(stderr.slice(-2000)).toMatch(cause)
  expect(stderr).not.toMatch(/bridge\.py|cli\.js/)
  expect(logs()[0].ml.command).toEqual([...Array(5).fill('NONE'), null])
  await expectGone(stderr)
})

const stuck = atFrameFive('print("now"); time.sleep(600)', WITH_CHILD)

describe.skipIf(IS_WINDOWS)('when the command is interrupted', () => {
  test.each([
    ['a bot that plays', 'bot.py', atFrameFive('print("now")\ntime.sleep(0.05)', WITH_CHILD)],
    ['a bot that is stuck', 'bot.py', stuck],
  ])('Ctrl+C with %s writes the log and leaves nothing', async (_, name, bot) => {
    const { start, logs } = sandbox({ [name]: bot })
    const { child, output, ended } = start(`--headless -r --rounds 1000 -i ${name} arkanoid`)
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('now\n')
    child.kill('SIGINT')
    const { code, stdout, stderr } = await ended
    expect(code).toBe(130)
    expect(stderr).toMatch(/^Wrote .*\n$/)
    const { scene_info, command } = logs().at(-1).ml
    expect(scene_info.length).toBeGreaterThan(5)
    expect(command).toEqual([...Array(scene_info.length - 1).fill('NONE'), null])
    await expectGone(stdout)
  })

  test('Ctrl+C is heard between built-in bots, and the table is printed', async () => {
    const { child, output, ended } = sandbox().start('--headless --json --rounds 1000000 -i builtin arkanoid')
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('\n')
    child.kill('SIGINT')
    expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining('95% interval') })
  })
})

test('even a kill leaves no bot, stuck or not, and none of its children', async () => {
  const { start } = sandbox({
    'bot.py': stuck,
    'quick.py': pythonBot('print("now")', WITH_CHILD),
    'bot.mjs': `export class MLPlay {
        update({ frame }) { if (frame >= 5) { console.log('pid', process.pid, 'now'); for (;;); } }
      }`,
  })
  for (const bot of ['bot.py', 'quick.py', 'bot.mjs']) {
    const { child, output } = start(`--headless --rounds 100000 -i ${bot} arkanoid`)
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('now\n')
    child.kill('SIGKILL')
    await expectGone(output.stdout)
  }
})
