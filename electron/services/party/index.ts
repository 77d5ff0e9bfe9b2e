import { networkInterfaces } from 'node:os'
import type { Argument, BridgeEvent, Handlers } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Party } from '#shared/party/protocol.ts'
import { RENDERER_DIR } from '../app-files.ts'
import { isIpv6Only, isOwnAddress, privateAddresses, type Interfaces } from './addresses.ts'
import { Door } from './door.ts'
import { GuestList } from './guest-list.ts'
import { loadGuestPage } from './guest-page.ts'
import type { Listener } from './listener.ts'

/** Spells PLAY on a phone's keypad. Using the same port each time lets a guest's page keep their name and language. */
const USUAL_PORT = 7529

export interface PartyOptions {
  emit(event: BridgeEvent): void
  /** The only address to listen on, in place of a choice among this computer's. */
  address?: string
  port?: number
  pageDir?: string
  interfaces?: () => Interfaces
}

interface OpenParty {
  address: string
  addresses: string[]
  door: Door
  list: GuestList
  listener: Listener
}

type PartyMethod =
  | 'openParty'
  | 'closeParty'
  | 'lockParty'
  | 'removeGuest'
  | 'readmitGuest'
  | 'tellCompany'
  | 'sendToGuests'

/**
 * Lets guests in, and carries messages between them and the arcade's page, which runs the games. It knows nothing
 * of the other services. Until a party is opened it listens nowhere.
 */
export class PartyService {
  private current: OpenParty | undefined
  private company: Argument<'tellCompany'> = { tally: [], locals: [] }
  /** Opening and closing take turns, so that a double press leaves one listener. */
  private lastChange: Promise<unknown> = Promise.resolve()

  constructor(private readonly options: PartyOptions) {}

  readonly handlers: Handlers<PartyMethod> = {
    openParty: ({ address }) => this.open(address),
    closeParty: () => this.close(),
    lockParty: (isLocked) => {
      if (this.current) this.current.door.isLocked = isLocked
      return this.announce()
    },
    removeGuest: (device) => {
      this.current?.list.remove(device)
      return null
    },
    readmitGuest: (device) => {
      this.current?.list.readmit(device)
      return null
    },
    tellCompany: (company) => {
      this.company = company
      return this.current ? this.announce() : null
    },
    sendToGuests: (letters) => {
      for (const { to, message } of letters) this.current?.list.send(message, to)
      return null
    },
  }

  get party(): Party | null {
    return this.current ? this.describe(this.current) : null
  }

  /** On another address than the present one, the guests have to join again. */
  open(wanted?: string): Promise<Party> {
    return this.inTurn(async () => {
      const isThere = this.current && (wanted ?? this.current.address) === this.current.address
      const opened = isThere && this.current ? this.current : await this.listenOn(wanted)
      if (opened !== this.current) this.stop()
      this.current = opened
      this.announce()
      return this.describe(opened)
    })
  }

  close(): Promise<null> {
    return this.inTurn(async () => {
      if (!this.current) return null
      this.stop()
      return this.announce()
    })
  }

  /** The arcade's page has gone, and its run with it. */
  forgetPage(): void {
    this.current?.list.send({ type: 'showing', showing: { screen: 'menus' } })
  }

  private inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
    const changed = this.lastChange.then(change)
    this.lastChange = changed.catch(() => {})
    return changed
  }

  private async listenOn(wanted: string | undefined): Promise<OpenParty> {
    const { address: told, port = USUAL_PORT, pageDir = RENDERER_DIR } = this.options
    const interfaces = (this.options.interfaces ?? networkInterfaces)()
    const addresses = told === undefined ? privateAddresses(interfaces) : [told]
    if (told === undefined && isIpv6Only(interfaces))
      throw new InputError('This network has only IPv6 addresses, and a party needs IPv4.', 'ipv6-only')
    const address = wanted ?? addresses[0]
    if (address === undefined) throw new InputError('This computer is on no home network.', 'no-network')
    if (!addresses.includes(address) || !isOwnAddress(interfaces, address))
      throw new InputError(`${address} is not an address of this computer.`, 'not-our-address', { address })

    const door = new Door(() => this.announce())
    const list = new GuestList(door, {
      locals: () => this.company.locals,
      onChange: () => this.announce(),
      onMessage: (device, message) => this.options.emit({ name: 'guestMessage', data: { device, message } }),
    })
    const page = await loadGuestPage(pageDir)
    // Node's HTTP is slow to load, and most starts need none.
    const { listen } = await import('./listener.ts')
    try {
      const listener = await listen({ address, port, page, onLine: (...line) => list.greet(...line) })
      return { address, addresses, door, list, listener }
    } catch (error) {
      const values = { address, detail: messageOf(error) }
      throw new InputError(
        `No party can be opened on ${address} (${values.detail}).`,
        'cannot-listen',
        values,
      )
    }
  }

  private stop(): void {
    this.current?.list.close()
    this.current?.listener.close()
    this.current = undefined
  }

  private describe({ address, addresses, door, list, listener: { port } }: OpenParty): Party {
    const { code, isLocked, secret } = door
    const link = `http://${address}:${port}/#${secret}`
    const { guests, removed } = list
    return { address, port, addresses, link, code, isLocked, guests, removed, tally: this.company.tally }
  }

  private announce(): null {
    this.current?.list.send({ type: 'company', guests: this.current.list.guests, tally: this.company.tally })
    this.options.emit({ name: 'party', data: this.party })
    return null
  }
}
