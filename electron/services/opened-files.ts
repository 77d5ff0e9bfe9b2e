import { open, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { FILE_PART_BYTES, type Handlers, type OpenedFile } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { codeOf } from './error-code.ts'

async function readPart(path: string, position: number): Promise<Buffer> {
  // Opening a named pipe would wait for ever.
  if (!(await stat(path)).isFile())
    throw new InputError(`${path} is not a file.`, 'not-a-file', { name: basename(path) })
  const file = await open(path)
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(FILE_PART_BYTES), position })
    return buffer.subarray(0, bytesRead)
  } finally {
    await file.close()
  }
}

/** The files that the player has picked or double-clicked. The page can read these, and no others. */
export class OpenedFiles {
  private readonly paths: string[] = []
  private readonly waiting: OpenedFile[] = []

  readonly handlers: Handlers<'takeFiles' | 'readFile'> = {
    takeFiles: () => this.waiting.splice(0),
    readFile: async ({ id, start }) => {
      const path = this.paths[id]
      if (path === undefined) throw new InputError('No such file was opened.', 'bad-call')
      try {
        return (await readPart(path, start)).toString('base64')
      } catch (error) {
        if (error instanceof InputError) throw error
        const code = codeOf(error) === 'ENOENT' ? 'file-missing' : 'file-unreadable'
        throw new InputError(messageOf(error), code, { name: basename(path), detail: messageOf(error) })
      }
    },
  }

  admit(paths: string[]): OpenedFile[] {
    return paths.map((path) => ({ id: this.paths.push(path) - 1, name: basename(path) }))
  }

  /** They wait until a page takes them. */
  leaveForPage(paths: string[]): void {
    this.waiting.push(...this.admit(paths))
  }
}
