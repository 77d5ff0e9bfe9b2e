import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { serveWindow } from '#electron/launcher/in-electron.ts'
import type { CommandBots } from '#electron/services/command-bots.ts'
import { reachCommand } from '#electron/shell/command.ts'
import type { BridgeEvent } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { tempDir } from '#tests/electron/host-support/folders.ts'

test("a command's window gets its bots' answers, errors and output", async () => {
  const output: BridgeEvent = { name: 'botOutput', data: { bot: 'a.py', text: 'xin chào\n' } }
  let emit: (event: BridgeEvent) => void
  const commandBots: CommandBots = {
    handlers: {
      beginTwin: () => null,
      advanceTwin: () => ['UP'],
      endTwin: () => Promise.reject(new InputError('No Python', 'no-python', { bot: 'a.py' })),
      stopBots: () => null,
    },
    connect: (listener) => void (emit = listener),
  }
  const dataDir = tempDir()
  const opening = { dataDir, open: true, launch: null, commandBots, print() {} }
  const server = createServer((socket) => serveWindow(socket.unref(), opening, () => {}))
  onTestFinished(() => void server.close())
  const address = process.platform === 'win32' ? `\\\\.\\pipe\\${randomUUID()}` : join(dataDir, 'link')
  await once(server.listen(address), 'listening')

  const { bots } = await reachCommand(address, () => {})
  const heard: BridgeEvent[] = []
  bots.connect!((event) => heard.push(event))
  emit!(output)
  expect(await bots.handlers.advanceTwin([])).toEqual(['UP'])
  expect(heard).toEqual([output])
  const problem = { message: 'No Python', code: 'no-python', values: { bot: 'a.py' } }
  await expect(bots.handlers.endTwin([])).rejects.toMatchObject(problem)
})
