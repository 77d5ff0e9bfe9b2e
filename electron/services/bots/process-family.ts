import type { Process, ProcessTable } from './process-table.ts'

const keyOf = ({ pid, started }: Process): string => `${pid} ${started}`

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has gone already.
  }
}

/**
 * A bot's process on Unix, and all that it has started. A process belongs if it is in the bot's group, has inherited
 * the variable `mark`, whose name is random, or has been seen as the child of one that belongs.
 */
export class ProcessFamily {
  private known = new Set<string>()

  constructor(
    private readonly table: ProcessTable,
    private readonly group: number,
    private readonly mark: string,
  ) {}

  holdsMoreThan(kilobytes: number): Promise<boolean> {
    return this.table.holdMoreThan(kilobytes, this.membersOf)
  }

  /** Looks again until it finds nobody new, since one may start another meanwhile. */
  end(): void {
    const ended = new Set<string>()
    for (;;) {
      const living = this.membersOf(this.table.list()).filter((each) => !ended.has(keyOf(each)))
      if (ended.size === 0) kill(-this.group)
      if (living.length === 0) return
      for (const each of living) {
        kill(each.pid)
        ended.add(keyOf(each))
      }
    }
  }

  private readonly membersOf = (processes: Process[]): Process[] => {
    const members = new Set(
      processes.filter(
        (each) => each.group === this.group || this.known.has(keyOf(each)) || each.hasVariable(this.mark),
      ),
    )
    // A set's loop also visits what is added during it.
    for (const { pid } of members) for (const each of processes) if (each.parent === pid) members.add(each)
    this.known = new Set([...members].map(keyOf))
    return [...members]
  }
}
