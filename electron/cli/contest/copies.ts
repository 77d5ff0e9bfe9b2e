// Each submission plays in a copy, so that what it writes reaches neither its neighbours nor the next grading.
import { constants, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { chmod, copyFile, mkdir, readdir, realpath, stat, symlink, utimes } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { codeOf } from '../../services/error-code.ts'
import { causeOf, isFile, isFolder, isWithin } from '../files.ts'
import { printable, warn } from '../terminal.ts'
import type { Entrant } from './job.ts'

const NEVER_READ = /^(\.git|__pycache__|__MACOSX)$/
/** Of a virtual environment, only these are left out: some students keep their work in it. */
const INSTALLED = /^(bin|scripts|lib|lib64|include|share)$/i
const OWNER_WRITES = 0o200

/** Python's and Node's messages spell a path as a URL, in quotes, or as it is. */
const spellingsOf = (folder: string): string[] => [
  pathToFileURL(folder).href,
  folder.replaceAll('\\', '\\\\'),
  folder,
]

function packagesFor(folder: string): string | undefined {
  const packages = path.join(folder, 'node_modules')
  if (isFolder(packages)) return packages
  return path.dirname(folder) === folder ? undefined : packagesFor(path.dirname(folder))
}

export class Copies {
  private readonly folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'freeplay-class-')))
  private readonly copies = new Map<Entrant, string>()
  private readonly leftOut = new Set<string>()

  /** `original` is the class's folder. */
  constructor(
    private readonly original: string,
    private readonly stopping: AbortSignal,
  ) {
    process.once('exit', this.remove)
  }

  /** Gives the entrant as it plays in its copy, which is made the first time. */
  async of(entrant: Entrant): Promise<Entrant> {
    const { source, belongings } = entrant
    if (!belongings || !source || source.language === 'program') return entrant
    const copy = this.copies.get(entrant) ?? (await this.make(entrant, belongings))
    const moved = (file: string): string => path.join(copy, path.relative(this.original, file))
    return { ...entrant, source: { ...source, file: moved(source.file), cwd: moved(source.cwd) } }
  }

  /** Makes a traceback name the student's own files. */
  withOriginalPaths(entrant: Entrant, text: string): string {
    const copy = this.copies.get(entrant)
    if (copy === undefined) return text
    const originals = spellingsOf(this.original)
    return spellingsOf(copy).reduce(
      (now, spelling, index) => now.split(spelling).join(originals[index]),
      text,
    )
  }

  readonly remove = (): void => {
    process.off('exit', this.remove)
    try {
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
    } catch (error) {
      warn(printable(`Cannot remove the copies in ${this.folder}: ${causeOf(error)}.`))
    }
  }

  private async make(entrant: Entrant, belongings: readonly string[]): Promise<string> {
    const copy = path.join(this.folder, `copy-${this.copies.size}`)
    this.copies.set(entrant, copy)
    await mkdir(copy)
    // The packages that the teacher installed are shared, as Python's are.
    const packages = entrant.source?.language === 'javascript' ? packagesFor(this.original) : undefined
    if (packages)
      await symlink(packages, path.join(copy, 'node_modules'), 'junction').catch((error: unknown) =>
        this.leaveOut(packages, error),
      )
    const around = [await realpath(this.original), this.folder]
    for (const entry of belongings.filter((each) => path.basename(each) !== 'node_modules'))
      await this.copy(entry, path.join(copy, path.basename(entry)), around)
    return copy
  }

  /** A link is copied as its target. It is skipped if the target holds one of the enclosing folders, `around`. */
  private async copy(from: string, to: string, around: readonly string[]): Promise<void> {
    const { dir, base } = path.parse(from)
    const isInstalled = INSTALLED.test(base) && isFile(path.join(dir, 'pyvenv.cfg'))
    if (this.stopping.aborted || NEVER_READ.test(base) || isInstalled) return
    try {
      const facts = await stat(from)
      if (facts.isFile()) {
        await copyFile(from, to, constants.COPYFILE_FICLONE)
        await chmod(to, facts.mode | OWNER_WRITES)
        // A bot may look for its newest model.
        await utimes(to, facts.atime, facts.mtime)
      } else if (facts.isDirectory()) {
        const real = await realpath(from)
        if (around.some((folder) => isWithin(folder, real))) return
        await mkdir(to)
        for (const name of await readdir(from))
          await this.copy(path.join(from, name), path.join(to, name), [...around, real])
      }
    } catch (error) {
      if (error instanceof InputError) throw error
      if (['ENOSPC', 'EDQUOT'].includes(codeOf(error)))
        throw new InputError(
          `There is no room in ${tmpdir()} for the submissions' copies (${messageOf(error)}). Make room, or use --in-place.`,
        )
      this.leaveOut(from, error)
    }
  }

  private leaveOut(file: string, error: unknown): void {
    if (!this.leftOut.has(file)) warn(printable(`Left out ${file}: ${causeOf(error)}.`))
    this.leftOut.add(file)
  }
}
