import { onTestFinished } from 'vitest'
import { playHeadless } from '#electron/cli/headless.ts'
import { languageOf, type BotSource } from '#electron/services/bots/dialects.ts'
import { Referee } from '#electron/services/bots/referee.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import type { Run } from '#shared/engine/run.ts'
import { findGame } from '#shared/games/index.ts'
import { needPython, PYTHON, sandbox } from '#tests/electron/cli/sandbox.ts'

/** A referee in this process, with one outside bot: a file of the sandbox, or else a command. */
export function seatAtTable(bot: string, files: Record<string, string> = {}) {
  if (bot.startsWith(`"${PYTHON}"`)) needPython()
  const box = sandbox(files)
  const language = languageOf(bot)
  const source: BotSource =
    language && bot in files
      ? { language, name: bot, file: box.path(bot), python: PYTHON, cwd: box.dir }
      : { language: 'program', name: 'program', command: bot, cwd: box.dir }
  const printed = { stdout: '', stderr: '' }
  const runs: Run[] = []
  const referee = new Referee({
    findBot: () => source,
    timeoutSeconds: 30,
    logFolder: () => box.path('log'),
    onOutput: (_, text, stream) => (printed[stream] += text.replaceAll('\r', '')),
    onRunEnd: (run) => void runs.push(run),
  })
  onTestFinished(() => referee.stop())

  /** One round, with the weakest built-in bot in the other seats. */
  async function play(id: string, { options = {} as unknown, maxFrames = 100_000, writesLog = false } = {}) {
    const game = findGame(id)!
    const parsed = game.schemas.options.parse(options)
    const others = Array(seatCount(game, parsed) - 1).fill(builtinSeat(game.botNames[0]!))
    const seats = [{ kind: 'outside', name: bot, bot }, ...others]
    const match = {
      game,
      options: parsed,
      seats,
      sources: new Map(),
      seed: 1,
      rounds: 1,
      maxFrames,
      writesLog,
    }
    await playHeadless(match, referee, new AbortController().signal)
    return runs.at(-1)!
  }

  return { ...box, printed, play, stop: () => referee.stop() }
}
