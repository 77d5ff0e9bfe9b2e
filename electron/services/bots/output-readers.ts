import type { OutputReader } from './bot-process.ts'

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/**
 * For our own runners, which share standard output with the bot's prints. An answer is a null character,
 * a token that no print holds by chance, and a line of JSON. It may follow a print in the middle of a line.
 */
export class MarkedReader implements OutputReader {
  pending = ''
  private readonly mark: string

  constructor(token: string) {
    this.mark = `\0${token}`
  }

  read(text: string, onAnswer: (answer: unknown) => void, onPrint: (text: string) => void): void {
    let rest = this.pending + text
    while (rest) {
      const start = this.findMark(rest)
      if (start > 0) onPrint(rest.slice(0, start))
      const end = rest.indexOf('\n', start)
      if (end < 0) return void (this.pending = rest.slice(start))
      const line = rest.slice(start + this.mark.length, end)
      const answer = parseJson(line)
      // Only a long traceback can be torn, by a thread that prints meanwhile.
      onAnswer(answer === undefined ? { error: line } : answer)
      rest = rest.slice(end + 1)
    }
    this.pending = ''
  }

  /** Where the mark starts, or may start if the text goes on; else the text's end. */
  private findMark(text: string): number {
    const whole = text.indexOf(this.mark)
    if (whole >= 0) return whole
    const last = text.lastIndexOf('\0')
    return last >= 0 && this.mark.startsWith(text.slice(last)) ? last : text.length
  }
}

/** For any program. A line is an answer if it has the form of one, and a print otherwise. */
export class LineReader implements OutputReader {
  pending = ''

  constructor(private readonly isCommand: (word: string) => boolean) {}

  read(text: string, onAnswer: (answer: unknown) => void, onPrint: (text: string) => void): void {
    const lines = text.split('\n')
    lines[0] = this.pending + lines[0]
    this.pending = lines.pop() ?? ''
    let prints = ''
    for (const line of lines) {
      const answer = this.answerIn(line.trim())
      if (answer === undefined) prints += `${line}\n`
      else onAnswer(answer)
    }
    if (prints) onPrint(prints)
  }

  private answerIn(line: string): string | null | undefined {
    if (!/^["{]|^null$/.test(line)) return this.isCommand(line) ? line : undefined
    const value = parseJson(line)
    if (value === null || typeof value === 'string') return value
    if (typeof value !== 'object' || !('command' in value)) return undefined
    const { command } = value
    return command === null || typeof command === 'string' ? command : JSON.stringify(command)
  }
}
