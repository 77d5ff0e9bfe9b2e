import { nameFault, tidyName } from '#shared/data/names.ts'
import { guestDevice } from '#shared/engine/seat.ts'
import {
  MAX_GUESTS,
  type Guest,
  type GuestMessage,
  type HostMessage,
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
  line?: Line
}

export interface GuestListener {
  /** Somebody came, went or is away. */
  onChange(): void
  onMessage(device: string, message: PlayMessage): void
}

/** The guests of a party, and the line that each is on. One who loses the line stays on the list, as away. */
export class GuestList {
  private readonly members = new Map<string, Member>()

  constructor(
    private readonly door: Door,
    private readonly listener: GuestListener,
  ) {}

  get guests(): Guest[] {
    return Array.from(this.members.values(), ({ device, name, line }) => ({ device, name, isAway: !line }))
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

  remove(device: string, why: Refusal): void {
    const member = this.members.get(device)
    if (!member) return
    this.members.delete(device)
    this.hangUp(member, why)
    this.listener.onChange()
  }

  close(): void {
    for (const member of this.members.values()) this.hangUp(member, 'closed')
    this.members.clear()
  }

  private identify(message: GuestMessage, line: Line): Member | Refusal | undefined {
    if (message.type === 'join')
      return this.door.refusalOf(message.key, line.address) ?? this.enrol(tidyName(message.name), line)
    if (message.type !== 'return') return undefined
    const member = [...this.members.values()].find(({ credential }) =>
      isSameSecret(message.credential, credential),
    )
    if (!member) return 'unknown'
    return member.allowance.spend(SYNC_COST) ? member : undefined
  }

  private enrol(name: string, { allowance }: Line): Member | Refusal {
    if (nameFault(name)) return 'bad-name'
    const device = guestDevice(name)
    if (this.members.has(device)) return 'name-taken'
    if (this.members.size >= MAX_GUESTS) return 'full'
    const member = { device, name, credential: newSecret(), allowance }
    this.members.set(device, member)
    return member
  }

  private connect(member: Member, line: Line): void {
    const { device, name, credential } = member
    this.hangUp(member, 'replaced')
    member.line = line
    line.allowance = member.allowance
    line.onClose = () => {
      if (member.line !== line) return
      member.line = undefined
      this.listener.onChange()
    }
    line.onMessage = (message) => {
      if (message.type === 'leave') this.remove(device, 'removed')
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
