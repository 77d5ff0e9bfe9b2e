import { readFileSync } from 'node:fs'
import { game } from '#shared/games/arkanoid/game.ts'
import { classic } from '#shared/games/arkanoid/modes.ts'
import type { Action } from '#shared/games/arkanoid/state.ts'

/** A game recorded from MLGame 8.0.1. */
interface Trace {
  difficulty: string
  /** The level file's text. */
  level: string
  /** A letter a frame. */
  commands: string
  /** From frame 0: ball x, ball y, platform x, bricks, hard bricks. */
  frames: number[][]
  last: object
}

const LETTERS: Record<string, Action> = {
  L: 'MOVE_LEFT',
  R: 'MOVE_RIGHT',
  l: 'SERVE_TO_LEFT',
  r: 'SERVE_TO_RIGHT',
  N: 'NONE',
}

const file = new URL('../../../fixtures/arkanoid/traces.json', import.meta.url)

export const TRACES = (JSON.parse(readFileSync(file, 'utf8')) as Trace[]).map((trace) => ({
  ...trace,
  actions: trace.commands.split('').map((letter) => LETTERS[letter]!),
  options: classic.levelFiles.withFile(
    game.schemas.options.parse({ difficulty: trace.difficulty }),
    'trace.dat',
    new TextEncoder().encode(trace.level),
  ),
}))
