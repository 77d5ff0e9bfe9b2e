import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect } from 'vitest'

export const scratch = mkdtempSync(join(tmpdir(), 'freeplay-test-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

/** Runs a program as from a terminal, without what the surrounding `npm test` put in the environment. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const isInherited = (name: string) =>
    !/^(npm_(?!config_(registry|cache|userconfig)$)|INIT_CWD|NODE_ENV|VITEST)/.test(name)
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => isInherited(name)))
  env.PATH = env.PATH?.replaceAll(/[^:]*node_modules[^:]*:/g, '')
  return (await promisify(execFile)(program, args, { cwd, env })).stdout
}

export async function expectBotsToPlay(freeplay: string): Promise<void> {
  for (const bot of ['builtin', 'ml_play_template.py', join(import.meta.dirname, 'idle-bot.mjs')]) {
    const line = await run(
      scratch,
      freeplay,
      '--headless',
      '--json',
      '--max-frames',
      '50',
      '-i',
      bot,
      'arkanoid',
    )
    expect(JSON.parse(line), bot).toMatchObject({ game: 'arkanoid', frames: 50, status: 'GAME_ALIVE' })
  }
}
