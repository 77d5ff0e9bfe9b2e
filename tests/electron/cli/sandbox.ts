import { execFileSync, spawn } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { beforeEach, expect, onTestFinished, type TestContext } from 'vitest'
import { DIST_DIR } from '#electron/services/app-files.ts'
import { findPython } from '#electron/services/bots/find-python.ts'

const found = await findPython()

/** The interpreter itself: a version manager's wrapper would add to every start. */
export const PYTHON = found
  ? execFileSync(found, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim()
  : ''
export const CLI = join(DIST_DIR, 'cli.js')
export const IS_WINDOWS = process.platform === 'win32'

type Env = Record<string, string | undefined>

let currentTest: TestContext
beforeEach((context) => void (currentTest = context))

/** Skips the test if there is no Python. A sandbox does so itself when it meets a `.py` file or runs Python. */
export function needPython() {
  currentTest.skip(!found, 'needs Python')
}

/** A working folder with these files, for the built command to run in. It goes when the test ends. */
export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), 'freeplay cli ')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }))
  const path = (name: string) => join(dir, name)

  function write(name: string, content: string | Uint8Array) {
    if (name.endsWith('.py')) needPython()
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), content)
  }

  /** Text is split at its spaces; a list is passed as it is. */
  function start(words: string | string[], env: Env = {}) {
    const args = typeof words === 'string' ? words.split(' ') : words
    const choosesPython = 'PATH' in env || args.includes('--python')
    if (!choosesPython && args.some((arg) => arg.endsWith('.py'))) needPython()
    const python =
      found && (args.includes('-i') || args.includes('--bots')) && !choosesPython ? ['--python', PYTHON] : []
    const child = spawn(process.execPath, [CLI, '--data-dir', 'data', ...python, ...args], {
      cwd: dir,
      env: { ...process.env, PYTHONDONTWRITEBYTECODE: '1', ...env },
    })
    onTestFinished(() => void child.kill())
    const output = { stdout: '', stderr: '' }
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream]
        .setEncoding('utf8')
        .on('data', (text: string) => (output[stream] += text.replaceAll('\r', '')))
    const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) =>
      child.on('close', (code) => resolve({ code, ...output })),
    )
    return { child, output, ended }
  }

  function python(code: string, ...args: string[]) {
    needPython()
    return execFileSync(PYTHON, ['-B', '-c', code, ...args], {
      cwd: dir,
      encoding: 'utf8',
      maxBuffer: 2 ** 27,
    })
  }

  for (const [name, content] of Object.entries(files)) write(name, content)
  return {
    dir,
    path,
    write,
    start,
    python,
    run: (words: string | string[], env?: Env) => start(words, env).ended,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    list: (name: string) => readdirSync(path(name)).sort(),
    /** The logs in a folder as Python loads them, oldest first. */
    logs: (folder = 'log') =>
      JSON.parse(
        python(
          'import json, pathlib, pickle, sys\n' +
            'print(json.dumps([pickle.loads(log.read_bytes()) for log in sorted(pathlib.Path(sys.argv[1]).iterdir())]))',
          folder,
        ),
      ),
  }
}

export function jsonLines(text: string) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
}

/** An MLGame script whose `update` has this body. */
export function pythonBot(body: string, top = '') {
  const lines = body.split('\n').map((line) => `        ${line}`)
  return `import os, sys, time\n${top}\nclass MLPlay:\n    def update(self, scene):\n${lines.join('\n')}\n    def reset(self):\n        pass\n`
}

function isRunning(pid: number) {
  try {
    process.kill(pid, 0)
    // In a container, nobody may be there to collect a process that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

/** For the processes that a bot has announced by printing "pid 123". */
export async function expectGone(output: string) {
  const pids = [...output.matchAll(/pid (\d+)/g)].map((match) => Number(match[1]))
  expect(pids).not.toEqual([])
  await expect.poll(() => pids.filter(isRunning), { timeout: 20_000 }).toEqual([])
}
