import { readdirSync } from 'node:fs'
import { Server } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startBrowserHost } from '#electron/browser-host/server.ts'
import { RENDERER_DIR } from '#electron/services/app-files.ts'
import type { Party } from '#shared/party/protocol.ts'
import { tempDir } from '../../host-support/folders.ts'
import { fetchFrom } from './support.ts'

test('a host listens for guests only while a party is open, and keeps its own page and bridge from them', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen')
  onTestFinished(() => listen.mockRestore())
  // A server is asked twice when the usual port is taken.
  const listening = () =>
    [...new Set(listen.mock.contexts as Server[])].flatMap((server) => server.address() ?? [])
  const options = { dataDir: tempDir(), launch: null, partyAddress: '127.0.0.1' }
  const host = await startBrowserHost(options, RENDERER_DIR)
  onTestFinished(async () => {
    host.close()
    await host.closed
  })
  const { origin, port, pathname: token } = new URL(host.url)
  const call = async (method: string, argument?: unknown) => {
    const request = { method: 'POST', headers: { origin }, body: JSON.stringify({ method, argument }) }
    return ((await (await fetch(`${host.url}call?tab=a`, request)).json()) as { value: unknown }).value
  }
  const own = [{ address: '127.0.0.1', family: 'IPv4', port: Number(port) }]

  expect(await call('load')).toMatchObject({ party: null })
  expect(listening()).toEqual(own)

  const party = (await call('openParty', {})) as Party
  expect(listening()).toEqual([...own, { ...own[0], port: party.port }])
  const arcades = readdirSync(join(RENDERER_DIR, 'assets')).filter((name) => /^(index|worker)-/.test(name))
  expect(arcades.length).toBeGreaterThanOrEqual(2)
  const paths = [
    '/index.html',
    '/cli.js',
    '/../cli.js',
    token,
    `${token}events`,
    ...arcades.map((name) => `/assets/${name}`),
  ]
  for (const path of paths) expect([path, (await fetchFrom(party, path)).status]).toEqual([path, 404])
  expect((await fetchFrom(party, `${token}call`, { method: 'POST' })).status).toBe(405)

  await call('closeParty')
  expect(listening()).toEqual(own)
})
