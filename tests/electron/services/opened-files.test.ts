import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { dispatch } from '#electron/services/dispatch.ts'
import { OpenedFiles } from '#electron/services/opened-files.ts'
import { readArguments } from '#electron/shell/arguments.ts'
import { replaceBridge } from '#renderer/host/bridge.ts'
import { fetchFile } from '#renderer/host/files.ts'
import { FILE_PART_BYTES } from '#shared/bridge.ts'
import { tempDir } from '../host-support/folders.ts'

function fetchFromDisk(path: string, maxBytes: number) {
  const files = new OpenedFiles()
  const call = (method: string, argument: unknown) => dispatch(files.handlers, method, argument, vi.fn())
  replaceBridge({ call: call as never, listen() {} })
  return fetchFile(files.admit([path])[0]!, maxBytes)
}

test.each([0, 1, FILE_PART_BYTES, FILE_PART_BYTES + 1])(
  'a file of %i bytes reaches the page whole',
  async (size) => {
    const bytes = randomBytes(size)
    const file = await fetchFromDisk(join(tempDir({ 'ván.replay': bytes }), 'ván.replay'), Infinity)
    expect([file.name, bytes.equals(Buffer.from(await file.arrayBuffer()))]).toEqual(['ván.replay', true])
  },
)

test('a file over the limit is read only far enough to show that', async () => {
  const dir = tempDir({ big: Buffer.alloc(3 * FILE_PART_BYTES) })
  expect((await fetchFromDisk(join(dir, 'big'), FILE_PART_BYTES)).size).toBe(2 * FILE_PART_BYTES)
})

test('what cannot be read is named, with the cause', async () => {
  const dir = tempDir({ 'folder/file': '' })
  for (const [name, code] of Object.entries({ gone: 'file-missing', folder: 'not-a-file' }))
    await expect(fetchFromDisk(join(dir, name), 1)).rejects.toMatchObject({ code, values: { name } })
})

test("a start's files are told from its switches", () => {
  const { files } = readArguments(['--no-sandbox', '--data-dir', 'data', 'a b.replay', '', '--lang=vi'])
  expect(files).toEqual([join(process.cwd(), 'a b.replay')])
})
