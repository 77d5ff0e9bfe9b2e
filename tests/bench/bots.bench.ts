// A Python bot through the built command, against the cheapest exchange that the same kind of pipe allows.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DIST_DIR, PACKAGE_DIR } from '#electron/services/app-files.ts'
import { findPython } from '#electron/services/bots/find-python.ts'
import { range } from '#shared/engine/basics.ts'
import { atLeast, freshSeed, percentile, type Row } from './measure.ts'

const TRIALS = 5
const EXCHANGES = 200_000
const ROUNDS = 600

const ECHO = 'import os\nwhile os.write(1, os.read(0, 1)): pass'

// The clock runs from the first scene to the last, the changes of round included.
const TIMED_BOT = `
import atexit, sys, time
sys.path.append(${JSON.stringify(join(PACKAGE_DIR, 'docs', 'examples'))})
sys.dont_write_bytecode = True
import follow_ball

class MLPlay(follow_ball.MLPlay):
    def __init__(self):
        self.start = self.end = time.perf_counter()
        atexit.register(lambda: print(self.end - self.start))

    def reset(self):
        self.end = time.perf_counter()
`

const LEVEL = ['25 50 -1', ...range(30).map((brick) => `${25 * (brick % 6)} ${10 * Math.floor(brick / 6)} 1`)]

async function echoRate(python: string) {
  const child = spawn(python, ['-c', ECHO])
  const byte = Buffer.from('x')
  child.stdin.write(byte)
  await once(child.stdout, 'data')
  let left = EXCHANGES
  const start = performance.now()
  await new Promise((resolve) => {
    child.stdout.on('data', () => (--left > 0 ? child.stdin.write(byte) : resolve(null)))
    child.stdin.write(byte)
  })
  const seconds = (performance.now() - start) / 1000
  child.stdin.end()
  await once(child, 'close')
  return EXCHANGES / seconds
}

function botRate(folder: string) {
  const flags = `--headless --json --rounds ${ROUNDS} --seed ${freshSeed()} -i bot.py arkanoid NORMAL level.dat`
  const { stdout, stderr } = spawnSync(process.execPath, [join(DIST_DIR, 'cli.js'), ...flags.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  })
  const rounds = stdout.trim().split('\n')
  return rounds.reduce((sum, line) => sum + JSON.parse(line).frames, 0) / Number.parseFloat(stderr)
}

export async function measure(): Promise<Row[]> {
  const python = await findPython()
  if (!python) throw new Error('This benchmark needs Python.')
  const folder = mkdtempSync(join(tmpdir(), 'freeplay-bench-'))
  writeFileSync(join(folder, 'bot.py'), TIMED_BOT)
  writeFileSync(join(folder, 'level.dat'), LEVEL.join('\n'))
  const trials = []
  for (let trial = 0; trial < TRIALS; trial++)
    trials.push({ echo: await echoRate(python), bot: botRate(folder) })
  rmSync(folder, { recursive: true })

  const echo = percentile(
    trials.map((trial) => trial.echo),
    50,
  )
  const bot = percentile(
    trials.map((trial) => trial.bot),
    50,
  )
  const echoes = echo.toLocaleString('en', { maximumSignificantDigits: 3 })
  return [
    atLeast(
      `Python bot on 30 bricks, against half of a one-byte echo's ${echoes}/s`,
      bot,
      echo / 2,
      'frames/s',
    ),
  ]
}
