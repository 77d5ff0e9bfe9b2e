// How each kind of outside bot is started and spoken to.
import { createHash, randomBytes } from 'node:crypto'
import path from 'node:path'
import type { Run, Scene } from '#shared/engine/run.ts'
import { JS_RUNNER, PYTHON_BRIDGE } from '../app-files.ts'
import type { OutputReader } from './bot-process.ts'
import type { Program } from './bounded-process.ts'
import { parametersOf, playerName } from './mlgame.ts'
import { LineReader, MarkedReader } from './output-readers.ts'
import { PythonMessages } from './python-messages.ts'

export type BotSource = { name: string; cwd: string } & (
  | { language: 'python'; file: string; python: string }
  | { language: 'javascript'; file: string }
  | { language: 'program'; command: string }
)

export interface Dialect {
  program: Program
  reader: OutputReader
  /** The first message, which a runner answers once it has loaded the bot. */
  greeting?: string | Uint8Array
  /** The final scene is the one with no commands. */
  encode(scene: Scene, commands: readonly string[]): string | Uint8Array
}

export function languageOf(file: string): 'python' | 'javascript' | undefined {
  const extension = path.extname(file).toLowerCase()
  if (extension === '.py') return 'python'
  return ['.js', '.mjs', '.cjs'].includes(extension) ? 'javascript' : undefined
}

/** A hash of the run's seed. The seed itself would let a bot predict the dice. */
function botSeed(run: Run, seat: number): string {
  return String(createHash('sha256').update(`bot ${seat} of run ${run.setup.seed}`).digest().readUInt32BE())
}

export function dialectFor(source: BotSource, run: Run, seat: number): Dialect {
  const { cwd } = source
  const seed = botSeed(run, seat)
  const env = {
    // Fixes the order of a set of strings.
    PYTHONHASHSEED: seed,
    ...process.env,
    ELECTRON_RUN_AS_NODE: source.language === 'javascript' ? '1' : undefined,
    PYTHONIOENCODING: 'utf-8:backslashreplace',
    PYTHONUNBUFFERED: '1',
    FREEPLAY_GAME: run.game.id,
    FREEPLAY_SEAT: String(seat),
    FREEPLAY_BOT_SEED: seed,
  }
  if (source.language === 'program') {
    const isCommand = (word: string): boolean =>
      word === 'RESET' || (word !== '' && run.game.schemas.action.safeParse(word).success)
    return {
      program: { command: source.command, cwd, env },
      reader: new LineReader(isCommand),
      encode: (scene, commands) => jsonLine({ ...scene, commands }),
    }
  }

  const token = randomBytes(4).toString('hex')
  const reader = new MarkedReader(token)
  const greeting = { token, file: source.file, ai_name: playerName(seat), game_params: parametersOf(run) }
  if (source.language === 'javascript')
    return {
      program: { command: process.execPath, args: [JS_RUNNER], cwd, env },
      reader,
      greeting: jsonLine(greeting),
      encode: (scene, commands) => jsonLine([scene, commands]),
    }
  const messages = new PythonMessages()
  return {
    program: { command: source.python, args: [PYTHON_BRIDGE], cwd, env },
    reader,
    greeting: messages.greeting(greeting),
    encode: (scene, commands) => messages.scene(scene, commands),
  }
}

function jsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`
}
