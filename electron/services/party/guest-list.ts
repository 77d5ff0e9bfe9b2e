import { isDefaultName, nameFault, nameKey, tidyName } from '#shared/data/names.ts'
import { MAX_COMPANY } from '#shared/data/players.ts'
import { guestDevice } from '#shared/engine/seat.ts'
import {
  type Guest,
  type GuestMessage,
  type HostMessage,
  type Party,
  type PlayMessage,
  type Refusal,
} from '#shared/party/protocol.ts'
import type { Allowance } from './allowance.ts'
import { isSameSecret, newSecret, type Door } from './door.ts'
import { SYNC_COST, type Line } from './line.ts'

interface Member {
  device: string
  name: string
  credential: string
  allowance: Allowance
  /** Where they last came from. */
  address?: string
  line?: Line
}

/** What the arcade calls a seat that has no name, in each language. */
const RESERVED_NAME = /^(player|bot|người|máy) ?\d$/i

type Join = Extract<GuestMessage, { type: 'join' }>

export interface GuestListener {
  /** The players at the party's computer. */
  locals(): readonly string[]
  /** Somebody came, went or is away. */
  onChange(): void
  onMessage(device: string, message: PlayMessage): void
}

function holderOf(credential: string, members: Map<string, Member>): Member | undefined {
  return [...members.values()].find((member) => isSameSecret(credential, member.credential))
}

/** The guests of a party, and the line that each is on. One who loses the line stays on the list, as away. */
export class GuestList {
  private readonly members = new Map<string, Member>()
  private readonly barred = new Map<string, Member>()
  /** The devices of those who were let in again, and have yet to come. A locked door does not stop them. */
  private readonly expected = new Set<string>()
  /** Credentials that no longer count, so that their pages are not told that the party has ended. */
  private readonly retired = new Set<string>()

  constructor(
    private readonly door: Door,
    private readonly listener: GuestListener,
  ) {}

  get guests(): Guest[] {
    return Array.from(this.members.values(), ({ device, name, line }) => ({ device, name, isAway: !line }))
  }

  get removed(): Party['removed'] {
    return Array.from(this.barred.values(), ({ device, name }) => ({ device, name }))
  }

  /** Hears a new line's first message, which must say who it is. */
  greet(line: Line, onWelcome: () => void): void {
    line.onMessage = (message) => {
      const member = this.identify(message, line)
      if (member === undefined) return line.cut()
      if (typeof member === 'string') return line.refuse(member)
      onWelcome()
      this.connect(member, line)
    }
  }

  /** To one guest, or to all. */
  send(message: HostMessage, device?: string): void {
    const text = JSON.stringify(message)
    for (const member of this.members.values())
      if (device === undefined || device === member.device) member.line?.sendText(text)
  }

  /** They stay out until `readmit`: by their name, by their browser's credential, and by their address. */
  remove(device: string): void {
    const member = this.members.get(device)
    if (!member) return
    // Guests behind a second router share an address, which then says nothing about who is calling.
    const isShared = [...this.members.values()].some(
      (other) => other !== member && other.address === member.address,
    )
    this.barred.set(device, isShared ? { ...member, address: undefined } : member)
    this.drop(member, 'removed')
  }

  readmit(device: string): void {
    const member = this.barred.get(device)
    if (!member) return
    this.barred.delete(device)
    this.expected.add(device)
    this.retired.add(member.credential)
    this.listener.onChange()
  }

  close(): void {
    for (const member of this.members.values()) this.hangUp(member, 'closed')
    this.members.clear()
  }

  private drop(member: Member, why: Refusal): void {
    this.members.delete(member.device)
    this.hangUp(member, why)
    this.listener.onChange()
  }

  private identify(message: GuestMessage, line: Line): Member | Refusal | undefined {
    if (message.type === 'join') return this.enrol(message, line)
    if (message.type !== 'return') return undefined
    const { credential } = message
    const member = holderOf(credential, this.members)
    if (member) return member.allowance.spend(SYNC_COST) ? member : undefined
    if (holderOf(credential, this.barred)) return 'removed'
    return this.retired.has(credential) ? 'join-again' : 'unknown'
  }

  private enrol({ key, name: typed, credential = '' }: Join, { address, allowance }: Line): Member | Refusal {
    const name = tidyName(typed)
    const device = guestDevice(name)
    const namesake = this.members.get(device)
    // An absent guest's name from their address: the same phone, in another browser or without its storage.
    const isBack = namesake?.address === address && !namesake.line
    const refusal = this.door.refusalOf(key, address, isBack || this.expected.has(device))
    if (refusal) return refusal
    const isBarredAddress = [...this.barred.values()].some((member) => member.address === address)
    if (this.barred.has(device) || holderOf(credential, this.barred) || isBarredAddress) return 'removed'
    if (nameFault(name)) return 'bad-name'
    if (RESERVED_NAME.test(name) || isDefaultName(name)) return 'reserved-name'
    if (namesake && !isBack) return 'name-taken'
    const company = [name, ...this.listener.locals(), ...this.guests.map((guest) => guest.name)]
    if (!namesake && new Set(company.map(nameKey)).size > MAX_COMPANY) return 'full'
    if (namesake) this.retired.add(namesake.credential)
    this.expected.delete(device)
    const member = { device, name, credential: newSecret(), allowance: namesake?.allowance ?? allowance }
    this.members.set(device, member)
    return member
  }

  private connect(member: Member, line: Line): void {
    const { device, name, credential } = member
    this.hangUp(member, 'replaced')
    member.line = line
    member.address = line.address
    line.allowance = member.allowance
    line.onClose = () => {
      if (member.line !== line) return
      member.line = undefined
      this.listener.onChange()
    }
    line.onMessage = (message) => {
      if (message.type === 'leave') this.drop(member, 'join-again')
      else if (message.type === 'join' || message.type === 'return') line.cut()
      else this.listener.onMessage(device, message)
    }
    line.send({ type: 'welcome', device, name, credential })
    this.listener.onChange()
  }

  private hangUp(member: Member, why: Refusal): void {
    const { line } = member
    member.line = undefined
    line?.refuse(why)
  }
}
