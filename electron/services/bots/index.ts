import { stat } from 'node:fs/promises'
import path from 'node:path'
import type { BridgeEvent, Handlers, OutsideBot } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { languageOf, type BotSource } from './dialects.ts'
import { checkPython, findPython, missingPython } from './find-python.ts'
import { BotLibrary, isMlgameBot, type BotFile } from './library.ts'
import { Referee } from './referee.ts'
import { DEFAULT_TIMEOUT_SECONDS } from './seated-bot.ts'
import { twinHandlers, type TwinHandlers } from './twin.ts'
import { windowOutput } from './window-output.ts'

export interface BotServiceOptions {
  dataDir: string
  emit: (event: BridgeEvent) => void
  /** A native dialog. Null if it was cancelled. */
  pickFile?: (kind: 'bot' | 'python', title?: string) => Promise<string | null>
}

export type BotService = TwinHandlers &
  Handlers<'listBots' | 'pickBot' | 'pickPython' | 'saveBotTemplate'> & { close: () => Promise<void> }

const withoutPath = ({ id, name, file }: BotFile): OutsideBot => ({
  id,
  name,
  ...(isMlgameBot(file) && { isForMlgame: true }),
})

/** Outside bots and logs for the arcade's own screens. */
export function createBotService({ dataDir, emit, pickFile }: BotServiceOptions): BotService {
  const library = new BotLibrary(dataDir)
  let found: string | undefined

  /** A chosen Python that has been removed since gives way to the system's. */
  async function currentPython(): Promise<string | undefined> {
    const { python } = await library.choices()
    if (python && (await stat(python).then(Boolean, () => false))) return python
    return (found ??= await findPython())
  }

  /** With the time of the file's last change, so that an edited bot starts afresh for its next run. */
  async function findBot(id: string): Promise<BotSource & { changed: number }> {
    const bot = (await library.list()).find((each) => each.id === id)
    if (!bot) throw new InputError('That bot is no longer in the bots folder.', 'bot-missing')
    const { name, file } = bot
    const source = { name, file, cwd: path.dirname(file), changed: (await stat(file)).mtimeMs }
    if (languageOf(file) === 'javascript') return { ...source, language: 'javascript' }
    const python = await currentPython()
    if (!python) throw missingPython(name)
    return { ...source, language: 'python', python }
  }

  const rounds = twinHandlers(
    new Referee({
      findBot,
      timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
      logFolder: (run) => path.join(dataDir, 'game-logs', run.game.id),
      onOutput: windowOutput(emit),
    }),
  )

  return {
    ...rounds,
    listBots: async () => ({
      bots: (await library.list()).map(withoutPath),
      python: (await currentPython()) ?? null,
      canPick: pickFile !== undefined,
    }),
    async pickBot(title) {
      const file = await pickFile?.('bot', title)
      return file ? withoutPath(await library.addPicked(file)) : null
    },
    async pickPython(title) {
      const file = await pickFile?.('python', title)
      if (!file) return null
      const python = await checkPython(file)
      await library.choose({ python })
      return python
    },
    saveBotTemplate: async ({ game, language }) => withoutPath(await library.saveTemplate(game, language)),
    async close() {
      await rounds.stopBots(undefined)
    },
  }
}
