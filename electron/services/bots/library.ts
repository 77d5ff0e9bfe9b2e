// The bots that the arcade may seat: those in the data folder's bots/, and those picked in a native dialog.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { z } from 'zod'
import type { OutsideBot } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { PYTHON_TEMPLATE } from '../app-files.ts'
import { codeOf } from '../error-code.ts'
import { textOf } from '../store/json.ts'
import { writeDurably } from '../store/write-durably.ts'
import { languageOf } from './dialects.ts'
import { isForMlgame } from './mlgame.ts'
import JAVASCRIPT_TEMPLATE from './template.mjs?raw'

const MAX_PICKED = 12
const MAX_NAME_LENGTH = 200
/** A larger file is assumed to be a bot, without being read. */
const MAX_SNIFFED_BYTES = 1_000_000

const choicesSchema = z.object({
  version: z.literal(1).default(1),
  python: z.string().nullable().catch(null),
  picked: z.array(z.string()).catch([]),
})

type Choices = z.infer<typeof choicesSchema>

export interface BotFile extends OutsideBot {
  file: string
}

export class BotLibrary {
  private readonly folder: string
  private readonly choicesFile: string

  constructor(private readonly dataDir: string) {
    this.folder = path.join(dataDir, 'bots')
    this.choicesFile = path.join(dataDir, 'bot-choices.json')
  }

  /** Helper modules beside the bots are left out. A bot with many files can have a subfolder. */
  async list(): Promise<BotFile[]> {
    const entries = await entriesOf(this.folder)
    const nested = await Promise.all(entries.map(entriesOf))
    const own = [...entries, ...nested.flat()].sort((first, second) =>
      first.localeCompare(second, 'en', { numeric: true }),
    )
    const picked = (await this.choices()).picked.filter((file) => !own.includes(file))
    const files = await Promise.all([
      ...own.map(async (file) => ((await isBot(file)) ? [file] : [])),
      ...picked.map((file) =>
        stat(file).then(
          () => [file],
          () => [],
        ),
      ),
    ])
    return files.flat().map((file) => this.describe(file))
  }

  async addPicked(file: string): Promise<BotFile> {
    if (!languageOf(file))
      throw new InputError(`${file} is not a .py, .js or .mjs file.`, 'not-a-bot', { file })
    const others = (await this.choices()).picked.filter((other) => other !== file)
    await this.choose({ picked: [file, ...others].slice(0, MAX_PICKED) })
    return this.describe(file)
  }

  /** Never overwrites: the second one is numbered. */
  async saveTemplate(game: string, language: 'python' | 'javascript'): Promise<BotFile> {
    const isPython = language === 'python'
    const text = isPython ? await readFile(PYTHON_TEMPLATE, 'utf8') : JAVASCRIPT_TEMPLATE
    await mkdir(this.folder, { recursive: true }).catch((error: unknown) => this.refuseWrite(error))
    for (let number = 1; ; number++) {
      const name = `my_${game}_bot${number > 1 ? `_${number}` : ''}${isPython ? '.py' : '.mjs'}`
      const file = path.join(this.folder, name)
      try {
        await writeFile(file, text.replace('ml_play_template.py GAME', `${name} ${game}`), { flag: 'wx' })
        return this.describe(file)
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') this.refuseWrite(error)
      }
    }
  }

  /** The bots and the Python that the player picked. They are easy to pick again, so an unreadable file counts as empty. */
  async choices(): Promise<Choices> {
    try {
      return choicesSchema.parse(JSON.parse(textOf(await readFile(this.choicesFile)) ?? ''))
    } catch {
      return { version: 1, python: null, picked: [] }
    }
  }

  async choose(change: Partial<Choices>): Promise<void> {
    const text = JSON.stringify({ ...(await this.choices()), ...change }, null, 2)
    await writeDurably(this.choicesFile, Buffer.from(`${text}\n`)).catch((error: unknown) =>
      this.refuseWrite(error),
    )
  }

  /** An id travels in replays, so it tells nothing of where the file is. */
  private describe(file: string): BotFile {
    const isOwn = file.startsWith(this.folder + path.sep)
    const key = isOwn ? path.relative(this.folder, file).replaceAll(path.sep, '/') : file
    const name = isOwn ? key : `${path.basename(path.dirname(file))}/${path.basename(file)}`
    const id = createHash('sha256').update(key).digest('hex').slice(0, 16)
    return { id, name: name.slice(-MAX_NAME_LENGTH), file }
  }

  private refuseWrite(error: unknown): never {
    const detail = messageOf(error)
    throw new InputError(`Cannot write to ${this.dataDir}: ${detail}`, 'bot-write-failed', { detail })
  }
}

export async function entriesOf(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return names.filter((name) => !name.startsWith('.')).map((name) => path.join(folder, name))
}

export function isMlgameBot(file: string): boolean {
  try {
    return isForMlgame(legacyHookDecode(readFileSync(file)))
  } catch {
    return false
  }
}

export async function isBot(file: string): Promise<boolean> {
  if (!languageOf(file)) return false
  try {
    const facts = await stat(file)
    if (!facts.isFile()) return false
    return (
      facts.size > MAX_SNIFFED_BYTES ||
      /MLPlay|ml_loop|export default class/.test(legacyHookDecode(await readFile(file)))
    )
  } catch {
    return false
  }
}
