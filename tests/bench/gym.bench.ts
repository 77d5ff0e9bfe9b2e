// GYM_PYTHON names a Python that has gymnasium and stable-baselines3.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PROJECT } from '#tests/e2e/support/launch.ts'
import { atLeast, secondsFor, under, type Row } from './measure.ts'

const OTHERS = ['PacMan', 'Redshirt', 'HorseChess', 'BISC']

function runPython(script: string): string {
  const cwd = mkdtempSync(join(tmpdir(), 'freeplay-gym-'))
  const env = {
    ...process.env,
    FREEPLAY: join(PROJECT, 'dist/cli.js'),
    PYTHONPATH: join(PROJECT, 'dist/python/gym'),
  }
  try {
    return execFileSync(process.env.GYM_PYTHON ?? 'python3', ['-B', join(PROJECT, script)], {
      cwd,
      env,
      encoding: 'utf8',
    })
  } finally {
    rmSync(cwd, { recursive: true })
  }
}

export function measure(): Row[] {
  execFileSync(process.execPath, ['build/setup.mjs'], { cwd: PROJECT })
  const rates = JSON.parse(runPython('tests/bench/gym_rates.py'))
  const figure = (name: string) => rates[name].toLocaleString('en', { maximumSignificantDigits: 2 })
  let report = ''
  const seconds = secondsFor(() => (report = runPython('docs/examples/train_arkanoid.py')))
  const speed = atLeast(
    `64 Arkanoids against 64 CartPoles (${figure('CartPole')} steps/s; in NumPy ${figure('NumPy CartPole')})`,
    rates.Arkanoid / rates.CartPole,
    3,
    '×',
  )
  return [
    { ...speed, result: `${speed.result}: ${figure('Arkanoid')} steps/s` },
    {
      what: "Steps a second: 64 of each other game, and stable-baselines3's PPO on one Arkanoid",
      result: [...OTHERS, 'PPO'].map((name) => `${name} ${figure(name)}`).join('; '),
      target: 'all run',
      isMet: [...OTHERS, 'PPO'].every((name) => rates[name] > 0),
    },
    atLeast(
      "The example's agent clears level 1, of 200 fresh starts",
      Number(/(\d+)%/.exec(report)![1]),
      80,
      '%',
    ),
    under('Training and examining it', seconds, 300, 's'),
  ]
}
