import { once } from 'node:events'
import { connect } from 'node:net'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MAX_QUEUED_BYTES } from '#electron/services/party/line.ts'
import { MAX_STRANGERS } from '#electron/services/party/listener.ts'
import { BRIDGE_ARGUMENTS } from '#shared/bridge.ts'
import { range } from '#shared/engine/basics.ts'
import { MAX_MESSAGE_BYTES } from '#shared/party/protocol.ts'
import { Caller, fetchFrom, openParty } from './support.ts'

const PRESS = { type: 'press', control: 'UP' }

/** A party with Mai in it, and the proof that she is still heard and still hears. */
async function partyWithMai() {
  const opened = await openParty()
  const mai = await opened.admit('Mai')
  const isMaiUnharmed = async () => {
    await mai.say(PRESS)
    await vi.waitUntil(() => opened.relayed.some(({ device }) => device === 'guest:mai'), 20_000)
    await opened.service.handlers.sendToGuests([
      { message: { type: 'showing', showing: { screen: 'menus' } } },
    ])
    await mai.hear('showing')
    return opened.present().includes('Mai')
  }
  return { ...opened, mai, isMaiUnharmed }
}

test("the port serves the guest's page, and no other file or method", async () => {
  const { party } = await openParty()
  const page = await fetchFrom(party, '/?from=camera', { headers: { 'Accept-Encoding': 'gzip, deflate' } })
  expect(gunzipSync(page.body).toString()).toContain('guest-1a2b.js')
  expect(page.headers['content-security-policy']).toContain(`connect-src ws://127.0.0.1:${party.port};`)
  expect((await fetchFrom(party, '/assets/both-3c4d.js')).body.toString()).toBe('export {}')

  const paths = [
    '/index.html',
    '/assets/index-5e6f.js',
    '/../secret.js',
    '/..%2fsecret.js',
    '/..%5csecret.js',
    '/%2e%2e/secret.js',
    '/%',
    '//',
    '/socket',
  ]
  for (const path of [...paths, '/call', '/events', '/__proto__', '/settings.json'])
    expect([path, (await fetchFrom(party, path)).status]).toEqual([path, 404])
  expect((await fetchFrom(party, '/call', { method: 'POST' })).status).toBe(405)
})

test('no method of the bridge is a message, even from a guest', async () => {
  for (const method of Object.keys(BRIDGE_ARGUMENTS)) {
    // One party would limit so many joins.
    const { admit, relayed } = await openParty()
    const eve = await admit('Eve')
    await eve.say({ type: method, method, argument: null })
    await eve.closed
    expect(relayed).toEqual([])
  }
})

test("another site's name or page is refused", async () => {
  const { party } = await openParty()
  const statusFor = async (headers: object) => (await fetchFrom(party, '/', { headers })).status
  expect(await statusFor({ Host: `party.test:${party.port}` })).toBe(200)
  expect(await statusFor({ Host: `rebound.example:${party.port}` })).toBe(403)
  expect(await statusFor({ Host: 'a; script-src *.test' })).toBe(403)
  expect(await statusFor({ Origin: 'http://other.example' })).toBe(403)
  const rebound = { origin: 'http://rebound.example', headers: { Host: 'rebound.example' } }
  for (const options of [{ origin: 'http://other.example' }, { origin: 'null' }, { origin: '' }, rebound]) {
    const [error] = await once(new Caller(party, options).socket, 'error')
    expect(String(error)).toContain('403')
  }
})

test('whoever has not joined is told nothing, and not heard', async () => {
  const { party, relayed, isMaiUnharmed } = await partyWithMai()
  const stranger = new Caller(party)
  await once(stranger.socket, 'open')
  expect(await isMaiUnharmed()).toBe(true)
  await stranger.say(PRESS)
  await stranger.closed
  expect(stranger.heard.flat()).toEqual([])
  expect(relayed).toHaveLength(1)
})

test.each<[string, string | Buffer]>([
  ['oversized', JSON.stringify({ ...PRESS, control: 'x'.repeat(100 * MAX_MESSAGE_BYTES) })],
  ['not JSON', '{"type":'],
  ['binary', Buffer.from(JSON.stringify(PRESS))],
  ['out of range', JSON.stringify({ type: 'point', x: 2 })],
  ["for another's seat", JSON.stringify({ ...PRESS, seat: 0, device: 'guest:mai' })],
  ['a second join', JSON.stringify({ type: 'join', key: '', name: 'Mai' })],
])('a message that is %s drops its sender alone', async (_, data) => {
  const { admit, relayed, present, isMaiUnharmed } = await partyWithMai()
  const eve = await admit('Eve')
  eve.socket.send(data)
  await eve.closed
  expect(relayed).toEqual([])
  expect(present()).toEqual(['Mai'])
  expect(await isMaiUnharmed()).toBe(true)
})

test.each([
  ['presses', (eve: Caller) => eve.socket.send(JSON.stringify(PRESS)), 1000],
  ['requests for the state', (eve: Caller) => eve.socket.send('{"type":"sync"}'), 20],
  ['pings', (eve: Caller) => eve.socket.ping(), 1],
])('a flood of %s drops its sender alone', async (_, send, mostRelayed) => {
  const { admit, relayed, isMaiUnharmed } = await partyWithMai()
  const eve = await admit('Eve')
  for (const _count of range(5000)) send(eve)
  await eve.closed
  expect(relayed.length).toBeLessThan(mostRelayed)
  expect(await isMaiUnharmed()).toBe(true)
})

test('a guest who never reads is dropped before much is queued, though they keep talking', async () => {
  const { service, admit, present, isMaiUnharmed } = await partyWithMai()
  const eve = await admit('Eve')
  eve.socket.pause()
  const board = 'x'.repeat(MAX_QUEUED_BYTES / 4)
  let sent = 0
  for (; present().includes('Eve') && sent < 100; sent++) {
    await eve.say(PRESS)
    await service.handlers.sendToGuests([{ to: 'guest:eve', message: [{ board }] }])
  }
  // The system's own buffers take a few megabytes first.
  expect(sent).toBeLessThan(25)
  expect(await isMaiUnharmed()).toBe(true)
})

test('a line that falls silent is away within seconds, while a quiet guest stays', async () => {
  const { admit, present, mai } = await partyWithMai()
  ;(await admit('Lan')).socket.pause()
  await vi.waitUntil(() => present().length === 1, 20_000)
  expect(present()).toEqual(['Mai'])
  expect(mai.heard).toContainEqual([])
})

test('connections that are held open are bounded, and keep nobody out', async () => {
  const { party, admit, isMaiUnharmed } = await partyWithMai()
  const idle = range(2 * MAX_STRANGERS.fromOneAddress).map(() =>
    connect(party.port, '127.0.0.1').on('error', () => {}),
  )
  onTestFinished(() => idle.forEach((socket) => socket.destroy()))
  await vi.waitUntil(
    () => idle.filter(({ closed }) => !closed).length <= MAX_STRANGERS.fromOneAddress,
    20_000,
  )
  await admit('Lan')
  expect(await isMaiUnharmed()).toBe(true)
})
