/** Some thousands of replays. Years of daily challenges make far more. */
const MAX_REPLAY_BYTES = 30_000_000

export const isReplay = (name: string): boolean => name.startsWith('replays/')

const sizeOf = (content: Buffer[] = []): number => content.reduce((sum, part) => sum + part.length, 0)

/** The files as they were last read or written, in case the data folder is deleted while the arcade is open. */
export class Memory {
  /** The least recently used first. */
  readonly files = new Map<string, Buffer[]>()
  private replayBytes = 0

  get isNearlyFull(): boolean {
    return this.replayBytes > 0.95 * MAX_REPLAY_BYTES
  }

  /** With no content, the file is forgotten. */
  note(name: string, content?: Buffer[]): void {
    if (name.endsWith('.bak')) return
    if (isReplay(name)) this.replayBytes += sizeOf(content) - sizeOf(this.files.get(name))
    this.files.delete(name)
    if (!content) return
    this.files.set(name, content)
    for (const oldest of this.files.keys()) {
      if (this.replayBytes <= MAX_REPLAY_BYTES) break
      if (isReplay(oldest)) this.note(oldest)
    }
  }
}
