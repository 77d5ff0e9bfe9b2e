import { exec, execFile } from 'node:child_process'
import path from 'node:path'
import { InputError } from '#shared/engine/input-error.ts'

const IS_WINDOWS = process.platform === 'win32'
const PROBE_MILLISECONDS = 20_000
const PROBE = 'import sys; print("suitable" if sys.version_info >= (3, 6) else "too old")'
/** Prints Python's own path, in hexadecimal so that no Windows code page can garble it. */
const WHERE = "import sys; print('program', sys.executable.encode().hex())"

/** An app opened from Finder has none of these on its PATH: Homebrew's two folders, and python.org's. */
const MAC_FOLDERS = [
  '/opt/homebrew/bin',
  '/usr/local/bin',
  '/Library/Frameworks/Python.framework/Versions/Current/bin',
]
const APPLES_PYTHON = '/usr/bin/python3'

/** What a program prints, or nothing if it fails. */
function outputOf(command: string, args: string[]): Promise<string> {
  return new Promise<string>((resolve) => {
    execFile(command, args, { timeout: PROBE_MILLISECONDS, windowsHide: true }, (error, output) =>
      resolve(error ? '' : output),
    )
  }).catch(() => '')
}

/** Runs the command to find out: Windows has a `python` that only opens its store. */
async function isPython(command: string): Promise<boolean> {
  // Without the developer tools, Apple's is a stub that raises a dialog to install them.
  const isApples = process.platform === 'darwin' && command === APPLES_PYTHON
  if (isApples && !(await outputOf('/usr/bin/xcode-select', ['-p']))) return false
  return (await outputOf(command, ['-c', PROBE])).includes('suitable')
}

/**
 * On Windows a name may stand for a batch file, as pyenv's `python` does. Only a shell can run one, and would
 * garble a bot's arguments, so this asks which program is behind it.
 */
async function programBehind(command: string): Promise<string> {
  const isName = /^[\w.-]+$/.test(command)
  if (!IS_WINDOWS || !(isName || /\.(bat|cmd)$/i.test(command))) return command
  // A batch file that is found on the PATH by a name in quotes mistakes its own folder.
  const line = `${isName ? command : '"%FREEPLAY_PYTHON%"'} -c "${WHERE}"`
  const env = { ...process.env, FREEPLAY_PYTHON: command, NoDefaultCurrentDirectoryInExePath: '1' }
  const output = await new Promise<string>((resolve) => {
    exec(line, { env, timeout: PROBE_MILLISECONDS, windowsHide: true }, (_error, text) =>
      resolve(text),
    ).stdin?.end()
  })
  const hex = /^program ([\da-f]+)\r?$/m.exec(output)?.[1]
  return hex ? Buffer.from(hex, 'hex').toString() : command
}

/** Where an environment keeps its Python: a virtual one, then conda's on Windows. */
function pythonsIn(environment: string): string[] {
  const places = IS_WINDOWS ? ['Scripts/python.exe', 'python.exe'] : ['bin/python']
  return places.map((place) => path.resolve(environment, place))
}

async function firstPython(candidates: readonly string[]): Promise<string | undefined> {
  for (const candidate of candidates) {
    const program = await programBehind(candidate)
    if (await isPython(program)) return program
  }
  return undefined
}

/** Apple's comes last, since people add their packages to the Python that they installed. */
function macPythons(): string[] {
  const onPath = (process.env.PATH ?? '').split(':').filter(Boolean)
  const folders = [...new Set([...onPath, ...MAC_FOLDERS])]
  const pythons = ['python3', 'python'].flatMap((name) => folders.map((dir) => path.posix.join(dir, name)))
  return [...pythons.filter((python) => !python.startsWith('/usr/bin/')), APPLES_PYTHON]
}

function systemPythons(): string[] {
  if (process.platform === 'darwin') return macPythons()
  return IS_WINDOWS ? ['python', 'py', 'python3'] : ['python3', 'python']
}

/** The Python of the active environment, or else the system's. */
export function findPython(): Promise<string | undefined> {
  const environments = [process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX]
  return firstPython([
    ...environments.flatMap((environment) => (environment ? pythonsIn(environment) : [])),
    ...systemPythons(),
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
