// A class's homework through the built command: the docs' two Arkanoid bots, of which one plays long rounds.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { DIST_DIR, PACKAGE_DIR } from '#electron/services/app-files.ts'
import { range } from '#shared/engine/basics.ts'
import { freshSeed, inFreshFolder, secondsFor, under, type Row } from './measure.ts'

const SUBMISSIONS = 20

export function measure(): Promise<Row[]> {
  return inFreshFolder((dir) => {
    for (const index of range(SUBMISSIONS)) {
      const example = index % 4 === 0 ? 'follow_ball.py' : 'predict.py'
      mkdirSync(join(dir, 'class', `student-${index}`), { recursive: true })
      copyFileSync(
        join(PACKAGE_DIR, 'docs', 'examples', example),
        join(dir, 'class', `student-${index}`, 'ml_play.py'),
      )
    }
    const line = `grade --bots class --levels 1-5 --rounds 3 --seed ${freshSeed()} --data-dir data --json arkanoid NORMAL`
    let output = ''
    const seconds = secondsFor(() => {
      output = execFileSync(process.execPath, [join(DIST_DIR, 'cli.js'), ...line.split(' ')], {
        cwd: dir,
        encoding: 'utf8',
        stdio: 'pipe',
      })
    })
    const rounds = output
      .trim()
      .split('\n')
      .map((round) => JSON.parse(round))
    if (rounds.length !== SUBMISSIONS * 15 || rounds.some(({ failure }) => failure))
      throw new Error('Not every round was played.')
    const frames = rounds.reduce((sum, round) => sum + round.frames, 0).toLocaleString('en')
    return [under(`Grading 20 Python bots × 5 levels × 3 seeds (${frames} frames)`, seconds, 60, 's')]
  })
}
