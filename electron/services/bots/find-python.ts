import { execFile } from 'node:child_process'
import path from 'node:path'
import { InputError } from '#shared/engine/input-error.ts'

const IS_WINDOWS = process.platform === 'win32'
const PROBE_MILLISECONDS = 20_000
const PROBE = 'import sys; print("suitable" if sys.version_info >= (3, 6) else "too old")'

/** Asks it, since a name proves nothing: Windows has a `python` that only opens its store. */
function isPython(command: string): Promise<boolean> {
  return new Promise((resolve) => {
    execFile(command, ['-c', PROBE], { timeout: PROBE_MILLISECONDS, windowsHide: true }, (error, output) =>
      resolve(!error && output.includes('suitable')),
    )
  }).then(Boolean, () => false)
}

/** Where an environment keeps its Python: a virtual one, then conda's on Windows. */
function pythonsIn(environment: string): string[] {
  const places = IS_WINDOWS ? ['Scripts/python.exe', 'python.exe'] : ['bin/python']
  return places.map((place) => path.resolve(environment, place))
}

async function firstPython(candidates: readonly string[]): Promise<string | undefined> {
  for (const candidate of candidates) if (await isPython(candidate)) return candidate
  return undefined
}

/** The Python of the active environment, or else the one on the PATH. */
export function findPython(): Promise<string | undefined> {
  const environments = [process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX]
  return firstPython([
    ...environments.flatMap((environment) => (environment ? pythonsIn(environment) : [])),
    ...(IS_WINDOWS ? ['python', 'py', 'python3'] : ['python3', 'python']),
  ])
}

/** Takes a program, by name or path, or an environment's folder. */
export async function checkPython(chosen: string): Promise<string> {
  const program = path.basename(chosen) === chosen ? chosen : path.resolve(chosen)
  const python = await firstPython([program, ...pythonsIn(chosen)])
  if (python) return python
  throw new InputError(`${chosen} is not a working Python, 3.6 or newer.`, 'bad-python', { file: chosen })
}

export function missingPython(bot: string): InputError {
  return new InputError(
    `${bot} needs Python 3.6 or newer, and none was found. Install it, activate a virtual environment, ` +
      'or name one with --python.',
    'no-python',
    { bot },
  )
}
