import { expect, onTestFinished, test, vi } from 'vitest'
import { isIpv6Only, privateAddresses, type Interfaces } from '#electron/services/party/addresses.ts'
import { Door } from '#electron/services/party/door.ts'
import { defaultName } from '#renderer/i18n/seat-names.ts'
import { i18n } from '#renderer/i18n/texts.ts'
import { MAX_COMPANY } from '#shared/data/players.ts'
import { LANGUAGES } from '#shared/data/settings.ts'
import { range } from '#shared/engine/basics.ts'
import { Caller, createService, fetchFrom, openParty } from './support.ts'

test('the link or the code lets a guest in, and a wrong code keeps out nobody else', async () => {
  const { party, knock, present } = await openParty()
  expect(await (await knock('Mai', party.code.toLowerCase())).answer()).toBe('welcome')
  expect(await (await knock('Eve', 'AAAAAA')).answer()).toBe('wrong-code')
  expect(await (await knock('Eve', '')).answer()).toBe('wrong-code')
  expect(await (await knock('Eve', 'the-secret-of-last-week')).answer()).toBe('old-link')
  expect(await (await knock('Eve', 'BBBBBB')).answer()).toBe('wrong-code')
  expect(await (await knock('Lan')).answer()).toBe('welcome')
  expect(present()).toEqual(['Mai', 'Lan'])
})

test('wrong codes are slowed down for their address, and a hundred change the code', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const onNewCode = vi.fn<() => void>()
  const door = new Door(onNewCode)
  const { code } = door
  for (const _ of range(3)) expect(door.refusalOf('AAAAAA', 'eve')).toBe('wrong-code')
  expect(door.refusalOf(code, 'eve')).toBe('slow-down')
  expect(door.refusalOf(code, 'mai')).toBeUndefined()
  vi.advanceTimersByTime(1000)
  expect(door.refusalOf('AAAAAA', 'eve')).toBe('wrong-code')
  vi.advanceTimersByTime(1999)
  expect(door.refusalOf('AAAAAA', 'eve')).toBe('slow-down')

  for (const address of range(95)) door.refusalOf('AAAAAA', String(address))
  expect(onNewCode).not.toHaveBeenCalled()
  door.refusalOf('AAAAAA', 'the hundredth')
  expect(onNewCode).toHaveBeenCalledOnce()
  expect(door.refusalOf(code, 'lan')).toBe('wrong-code')
  expect(door.refusalOf(door.code, 'lan')).toBeUndefined()
  expect(door.refusalOf(door.secret, 'eve')).toBeUndefined()
})

test('names are tidied, checked and never shared, and twelve people fill a party', async () => {
  const { service, knock, admit } = await openParty()
  await service.handlers.tellCompany({ tally: [], locals: ['Mum', 'Dad'] })
  const mai = await admit('  <b>Mai\u0007 ')
  expect((await mai.hear('welcome')).name).toBe('<b>Mai')
  expect(await (await knock('<B>MAI')).answer()).toBe('name-taken')
  expect(await (await knock(' \u200b ')).answer()).toBe('bad-name')
  expect(await (await knock('Eleven long')).answer()).toBe('bad-name')
  for (const number of range(MAX_COMPANY - 3)) await admit(`Guest ${number}`)
  expect(await (await knock('One more')).answer()).toBe('full')
  // One who moves from the sofa to a phone takes no more room.
  await admit('dad')
})

test('a credential brings its guest back through a locked door, until they are removed', async () => {
  const { service, party, knock, admit, present } = await openParty()
  const first = await admit('Mai')
  const { credential, device } = await first.hear('welcome')
  const comeBack = (given = credential) => new Caller(party).say({ type: 'return', credential: given })
  await service.handlers.lockParty(true)
  expect(await (await knock('Lan')).answer()).toBe('locked')
  expect(await (await comeBack('made up')).answer()).toBe('unknown')

  const second = await comeBack()
  expect(await second.hear('welcome')).toMatchObject({ device, name: 'Mai' })
  expect((await first.hear('refused')).why).toBe('replaced')
  await first.closed
  expect(present()).toEqual(['Mai'])

  await service.handlers.removeGuest(device)
  expect((await second.hear('refused')).why).toBe('removed')
  expect(await (await comeBack()).answer()).toBe('removed')
  expect(service.party!.guests).toEqual([])
})

test('no guest can take a name that the arcade gives to seats', async () => {
  const { knock } = await openParty()
  for (const language of LANGUAGES) {
    await i18n.changeLanguage(language)
    for (const kind of ['person', 'builtin'] as const) {
      const name = defaultName({ kind, name: '' }, 0)
      for (const typed of [name, name.toUpperCase().normalize('NFD')])
        expect(await (await knock(typed)).answer()).toBe('reserved-name')
    }
  }
})

/** A Mac has only one loopback address. */
const hasSecondAddress = process.platform !== 'darwin'
const OTHER_PHONE = { localAddress: '127.0.0.2' }

test('a guest who is removed while asleep is told so, and stays out until let in', async () => {
  const { service, party, knock, admit, present } = await openParty()
  await admit('Lan')
  const mai = await admit('Mai')
  const { credential, device } = await mai.hear('welcome')
  const say = async (message: object) => (await new Caller(party).say(message)).answer()
  mai.socket.terminate()
  await vi.waitUntil(() => present().length === 1)
  await service.handlers.removeGuest(device)
  expect(service.party!.removed).toEqual([{ device, name: 'Mai' }])
  expect(await say({ type: 'return', credential })).toBe('removed')
  expect(await (await knock('MAI')).answer()).toBe('removed')
  expect(await say({ type: 'join', key: party.code, name: 'Not Mai', credential })).toBe('removed')
  // Lan is at the same address, so it is not Mai's own.
  expect(await (await knock('Huy')).answer()).toBe('welcome')

  await service.handlers.lockParty(true)
  await service.handlers.readmitGuest(device)
  expect(service.party!.removed).toEqual([])
  expect(await say({ type: 'return', credential })).toBe('join-again')
  expect(await say({ type: 'join', key: party.code, name: 'Mai', credential })).toBe('welcome')
})

test.runIf(hasSecondAddress)('a removed phone stays out in another browser, under another name', async () => {
  const { service, knock, admit } = await openParty()
  await admit('Mai')
  await service.handlers.removeGuest('guest:mai')
  expect(await (await knock('Not Mai')).answer()).toBe('removed')
  expect(await (await knock('Lan', undefined, OTHER_PHONE)).answer()).toBe('welcome')
})

test.runIf(hasSecondAddress)(
  'a guest who left comes back, and so does their phone in another browser',
  async () => {
    const { party, knock, admit, present } = await openParty()
    await (
      await (await admit('Mai')).say({ type: 'leave' })
    ).closed
    const mai = await admit('Mai')
    const { credential } = await mai.hear('welcome')
    mai.socket.terminate()
    await vi.waitUntil(() => present().length === 0)
    expect(await (await knock('Mai', undefined, OTHER_PHONE)).answer()).toBe('name-taken')
    expect(await (await knock('Mai')).answer()).toBe('welcome')
    expect(await (await new Caller(party).say({ type: 'return', credential })).answer()).toBe('join-again')
  },
)

test("guests see the company's tally, and closing tells them and frees the port", async () => {
  const { service, party, admit } = await openParty()
  const tally = [{ name: 'Lan', wins: 2 }]
  await service.handlers.tellCompany({ tally, locals: [] })
  const guest = await admit('Mai')
  expect((await guest.hear('company')).tally).toEqual(tally)
  await service.close()
  expect((await guest.hear('refused')).why).toBe('closed')
  await expect(fetchFrom(party, '/')).rejects.toMatchObject({ code: 'ECONNREFUSED' })
  const [next, again] = await Promise.all([service.open(), service.open()])
  expect(again).toEqual(next)
  expect(next.link).not.toContain(new URL(party.link).hash)
})

test('a port that is taken gives way to another', async () => {
  const { party } = await openParty()
  const second = await createService({ port: party.port }).service.open()
  expect(second.port).not.toBe(party.port)
  expect((await fetchFrom(second, '/')).status).toBe(200)
})

const adapter = (address: string, mac = '3c:22:fb:00:00:01') => [
  { address, mac, family: 'IPv4' as const, internal: address.startsWith('127.') },
]

test.each<[string, Interfaces, string[]]>([
  [
    'Linux with Docker and a VPN',
    {
      lo: adapter('127.0.0.1'),
      docker0: adapter('172.17.0.1'),
      tun0: adapter('10.8.0.2'),
      wlp2s0: [...adapter('192.168.1.7'), { ...adapter('fe80::1')[0]!, family: 'IPv6' }],
    },
    ['192.168.1.7', '10.8.0.2', '172.17.0.1'],
  ],
  [
    'Windows with Hyper-V and VirtualBox',
    {
      'vEthernet (WSL)': adapter('172.28.0.1'),
      'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:05'),
      Ethernet: adapter('10.0.0.12'),
    },
    ['10.0.0.12', '192.168.56.1', '172.28.0.1'],
  ],
  [
    "a Mac on a phone's hotspot",
    { bridge100: adapter('192.168.64.1'), utun3: adapter('100.101.1.2'), en0: adapter('172.20.10.2') },
    ['172.20.10.2', '192.168.64.1'],
  ],
  ['no home network', { eth0: adapter('203.0.113.5'), eth1: adapter('169.254.3.3') }, []],
])('the likeliest private address comes first: %s', (_, interfaces, expected) => {
  expect(privateAddresses(interfaces)).toEqual(expected)
})

test('a hotspot with only IPv6 is named as the cause, whatever Docker has', async () => {
  const ipv6 = (address: string) => ({ ...adapter(address)[0]!, family: 'IPv6' as const })
  const wlan0 = [ipv6('fe80::1'), ipv6('2001:db8::7'), ...adapter('192.0.0.2')]
  const { service } = createService({
    address: undefined,
    interfaces: () => ({ wlan0, docker0: adapter('172.17.0.1') }),
  })
  await expect(service.open()).rejects.toMatchObject({ code: 'ipv6-only' })
  expect(isIpv6Only({ wlan0, eth0: adapter('192.168.1.7') })).toBe(false)
  expect(isIpv6Only({ wlan0: [ipv6('fe80::1')] })).toBe(false)
})

test('with no network, or an address that was not offered, no party opens', async () => {
  const interfaces = () => ({ lo: adapter('127.0.0.1') })
  const { service } = createService({ address: undefined, interfaces })
  await expect(service.open()).rejects.toMatchObject({ code: 'no-network' })
  await expect(service.open('127.0.0.1')).rejects.toMatchObject({ code: 'not-our-address' })
  expect(service.party).toBeNull()
})
