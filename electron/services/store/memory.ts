import { statSync } from 'node:fs'
import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'

/** Some thousands of replays. Years of daily challenges make far more. */
const MAX_REPLAY_BYTES = 30_000_000
const MAX_UNASKED_FILE_BYTES = 1_000_000

export const isReplay = (name: string): boolean => name.startsWith('replays/')

/** The files as they were last read or written, in case the data folder is deleted while the arcade is open. */
export class Memory {
  /** The least recently used first. */
  private readonly replays = new Map<string, Buffer>()
  private readonly others = new Map<string, Buffer>()
  private replayBytes = 0
  /** While filling, the files of which there is newer word. */
  private noted: Set<string> | undefined

  constructor(private readonly root: string) {}

  /** With no content, the file is known to be gone. */
  note(name: string, content?: Buffer | null): void {
    this.noted?.add(name)
    if (isReplay(name)) this.noteReplay(name, content)
    else if (content) this.others.set(name, content)
    else this.others.delete(name)
  }

  /** Reads what nobody has asked for yet, while there is room. */
  async fill(dirs: string[]): Promise<void> {
    const noted = (this.noted = new Set<string>())
    for (const dir of dirs) {
      for (const file of await readdir(join(this.root, dir)).catch(() => [])) {
        if (!this.noted || this.replayBytes > MAX_REPLAY_BYTES - MAX_UNASKED_FILE_BYTES) break
        const name = `${dir}/${file}`
        const content = /\.(json|dat)$/i.test(file) && (await this.readSmall(name).catch(() => undefined))
        if (content && !noted.has(name)) this.note(name, content)
      }
    }
    this.stopFilling()
  }

  stopFilling(): void {
    this.noted = undefined
  }

  /** Gives up all that is missing, once the folder is gone, or the scores or the settings along with their copy. */
  takeLost(): [string, Buffer][] {
    const isGone = (name: string): boolean =>
      this.others.has(name) && this.isMissing(name) && this.isMissing(`${name}.bak`)
    if (!this.isMissing('.') && !['scores.json', 'settings.json'].some(isGone)) return []
    const lost = [...this.others, ...this.replays].filter(([name]) => this.isMissing(name))
    for (const [name] of lost) this.note(name)
    return lost
  }

  private noteReplay(name: string, content?: Buffer | null): void {
    // A replay gets a new copy whenever it is read.
    if (name.endsWith('.bak')) return
    this.forgetReplay(name)
    if (!content) return
    this.replays.set(name, content)
    this.replayBytes += content.length
    for (const oldest of this.replays.keys()) {
      if (this.replayBytes <= MAX_REPLAY_BYTES) break
      this.forgetReplay(oldest)
    }
  }

  private forgetReplay(name: string): void {
    this.replayBytes -= this.replays.get(name)?.length ?? 0
    this.replays.delete(name)
  }

  private async readSmall(name: string): Promise<Buffer | undefined> {
    const path = join(this.root, name)
    const stats = await stat(path)
    return stats.isFile() && stats.size <= MAX_UNASKED_FILE_BYTES ? readFile(path) : undefined
  }

  /** What can't be looked at may well be there. */
  private isMissing(name: string): boolean {
    try {
      return !statSync(join(this.root, name), { throwIfNoEntry: false })
    } catch {
      return false
    }
  }
}
