// Starts a program so that its memory is limited, and all that it starts ends with it.
import { spawn, spawnSync, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { BOT_GUARD, WINDOWS_JOB } from '../app-files.ts'
import { findPython } from './find-python.ts'
import { ProcessFamily } from './process-family.ts'
import { processTable } from './process-table.ts'

const IS_WINDOWS = process.platform === 'win32'
/** What python/freeplay_job.py exits with when the memory is past its limit. */
const QUOTA_EXCEEDED = 0xc0000044

export interface Program {
  /** With no `args`, a line for the system's shell. */
  command: string
  args?: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

export interface Bounds {
  /** Of resident memory, for all of its processes together. 0 is no limit. */
  megabytes: number
  /** From `pythonForJobs`. */
  jobPython: string | undefined
}

export interface BoundedProcess {
  child: ChildProcessWithoutNullStreams
  /** Ends all of its processes. Call it once, at the latest when the child has exited. */
  end(): void
}

let foundPython: Promise<string | undefined> | undefined

/** On Windows only a job object holds processes together. Node cannot make one, but any Python can. */
export async function pythonForJobs(known: string | undefined): Promise<string | undefined> {
  return IS_WINDOWS ? (known ?? (foundPython ??= findPython())) : undefined
}

export function startBounded(program: Program, bounds: Bounds, onTooLarge: () => void): BoundedProcess {
  if (!IS_WINDOWS) return startOnUnix(program, bounds.megabytes, onTooLarge)
  const { jobPython, megabytes } = bounds
  return jobPython ? startInJob(program, jobPython, megabytes, onTooLarge) : startWithoutJob(program)
}

/** Waits until this process is gone, even by `kill -9`: its input closes then. A waiting shell costs next to nothing. */
function startGuard(group: number, mark: string): ChildProcess {
  const script = 'read line; kill -STOP -$2; ELECTRON_RUN_AS_NODE=1 "$0" "$@"; kill -9 -$2'
  return spawn('/bin/sh', ['-c', script, process.execPath, BOT_GUARD, String(group), mark], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).on('error', () => {})
}

function startOnUnix(
  { command, args, cwd, env }: Program,
  megabytes: number,
  onTooLarge: () => void,
): BoundedProcess {
  const table = processTable({ skipsOlder: true })
  const mark = `FREEPLAY_BOT_${randomBytes(12).toString('hex')}`
  const child = spawn(command, args ?? [], {
    cwd,
    env: { ...env, [mark]: '1' },
    shell: !args,
    detached: true,
  })
  if (child.pid === undefined) return { child, end() {} }
  const family = new ProcessFamily(table, child.pid, mark)
  const guard = startGuard(child.pid, mark)

  // It runs with no limit too, since each look also notes the bot's children.
  let timer: NodeJS.Timeout | undefined = setTimeout(() => void watch(), table.watchMilliseconds)
  async function watch(): Promise<void> {
    const isTooLarge = await family.holdsMoreThan(megabytes * 1024 || Infinity).catch(() => false)
    if (timer && isTooLarge) onTooLarge()
    timer?.refresh()
  }

  return {
    child,
    end() {
      clearTimeout(timer)
      timer = undefined
      family.end()
      guard.kill('SIGKILL')
    },
  }
}

function startInJob(
  { command, args, cwd, env }: Program,
  python: string,
  megabytes: number,
  onTooLarge: () => void,
): BoundedProcess {
  const program = args ? ['program', command, ...args] : ['shell', command]
  const child = spawn(python, ['-I', '-S', WINDOWS_JOB, String(megabytes), ...program], {
    cwd,
    env,
    windowsHide: true,
  })
  child.once('exit', (code) => code === QUOTA_EXCEEDED && onTooLarge())
  return { child, end: () => void child.kill() }
}

/** With no Python, the memory is not measured, and only a bot that still runs leads to its children. */
function startWithoutJob({ command, args, cwd, env }: Program): BoundedProcess {
  const line = args ? command : `chcp 65001 <nul >nul & ${command}`
  const child = spawn(line, args ?? [], { cwd, env, shell: !args, windowsHide: true })
  return {
    child,
    end() {
      if (child.pid !== undefined && child.exitCode === null)
        spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true })
      child.kill()
    },
  }
}
