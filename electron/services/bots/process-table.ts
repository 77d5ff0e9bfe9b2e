// The processes of a Unix system: from /proc on Linux, and from `ps` elsewhere.
import { execFile, execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { sum } from '#shared/engine/basics.ts'

export interface Process {
  pid: number
  parent: number
  group: number
  /** Tells it from a later process with the same pid. */
  started: string
  hasVariable(name: string): boolean
}

export type Choose = (processes: Process[]) => Process[]

export interface ProcessTable {
  /** How often the memory can be measured without slowing a game. */
  readonly watchMilliseconds: number
  list(): Process[]
  /** Whether the chosen processes together have more than this in memory. */
  holdMoreThan(kilobytes: number, choose: Choose): Promise<boolean>
}

function pidsInProc(): number[] {
  return readdirSync('/proc').map(Number).filter(Number.isInteger)
}

/** Empty for a process that has gone, or is another user's. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1')
  } catch {
    return ''
  }
}

async function kilobytesOf(processes: Process[], file: string, field: RegExp): Promise<number[]> {
  const read = ({ pid }: Process): Promise<string> =>
    readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '')
  const texts = await Promise.all(processes.map(read))
  return texts.map((text) => Number(field.exec(text)?.[1] ?? 0))
}

export class ProcTable implements ProcessTable {
  readonly watchMilliseconds = 100
  private older: Set<number>

  /** Leaving out the processes that are there already saves reading hundreds of files each time. */
  constructor(skipsOlder: boolean) {
    this.older = new Set(skipsOlder ? pidsInProc() : [])
  }

  list(): Process[] {
    const pids = pidsInProc()
    this.older = new Set(pids.filter((pid) => this.older.has(pid)))
    return pids.flatMap((pid) => {
      const stat = this.older.has(pid) ? '' : readProc(pid, 'stat')
      if (!stat) return []
      // The fields after the program's name, which may itself hold spaces and brackets.
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      const hasVariable = (name: string): boolean => `\0${readProc(pid, 'environ')}`.includes(`\0${name}=`)
      return {
        pid,
        parent: Number(fields[1]),
        group: Number(fields[2]),
        started: fields[19] ?? '',
        hasVariable,
      }
    })
  }

  async holdMoreThan(kilobytes: number, choose: Choose): Promise<boolean> {
    const chosen = choose(this.list())
    const resident = await kilobytesOf(chosen, 'status', /^VmRSS:\s*(\d+)/m)
    if (sum(resident) <= kilobytes) return false
    if (resident.some((each) => each > kilobytes)) return true
    // Forked workers share their parent's pages. This slower count takes each page once.
    return sum(await kilobytesOf(chosen, 'smaps_rollup', /^Pss:\s*(\d+)/m)) > kilobytes
  }
}

const PS_OPTIONS = { encoding: 'latin1', env: { LC_ALL: 'C' }, maxBuffer: 2 ** 28 } as const
const PS_LINE = /^ *(\d+) +(\d+) +(\d+) +(\d+) +(.{24})(.*)$/gm

function parsePs(output: string): (Process & { kilobytes: number })[] {
  return [...output.matchAll(PS_LINE)].map(([, pid, parent, group, rss, started = '', command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    kilobytes: Number(rss),
    started,
    hasVariable: (name) => command.includes(` ${name}=`),
  }))
}

export class PsTable implements ProcessTable {
  readonly watchMilliseconds = 500
  /** `E` or `e` adds each process's environment to its command. */
  private readonly args = [
    process.platform === 'darwin' ? '-axEww' : 'axeww',
    '-o',
    'pid=,ppid=,pgid=,rss=,lstart=,command=',
  ]

  list(): Process[] {
    try {
      return parsePs(execFileSync('/bin/ps', this.args, PS_OPTIONS))
    } catch {
      // No process can be started now, and the bot's group must still be ended.
      return []
    }
  }

  async holdMoreThan(kilobytes: number, choose: Choose): Promise<boolean> {
    const all = parsePs((await promisify(execFile)('/bin/ps', this.args, PS_OPTIONS)).stdout)
    const chosen = new Set(choose(all))
    return sum(all.filter((each) => chosen.has(each)).map((each) => each.kilobytes)) > kilobytes
  }
}

export function processTable({ skipsOlder }: { skipsOlder: boolean }): ProcessTable {
  return process.platform === 'linux' ? new ProcTable(skipsOlder) : new PsTable()
}
