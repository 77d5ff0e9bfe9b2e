// Somebody who joins picks their face with their own device, while the others go on with the menu.
import './style.css'
import { useEffect, type ReactNode } from 'react'
import { create } from 'zustand'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { menuMatch } from '#renderer/input/bindings.ts'
import { PAD } from '#renderer/input/controls.ts'
import { connectedDevices, KEY_SETS, useDevices, type DeviceEvent } from '#renderer/input/devices.ts'
import { MENU } from '#renderer/input/schemes.ts'
import {
  freeVisitorName,
  hasRoom,
  join,
  members,
  memberWith,
  replaceMember,
  useCompany,
} from '#renderer/state/company.ts'
import { playersByRecency, spelled } from '#renderer/state/players.ts'
import { settings } from '#renderer/state/settings.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { Face } from '#renderer/ui/face.tsx'
import { Prompt } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { MAX_COMPANY, playerNamed } from '#shared/data/players.ts'
import { isGuest, isLocal, type Seat } from '#shared/engine/seat.ts'
import { t } from './texts.ts'
import { askInstead, askToJoin, become } from './who.ts'

/** Null stands for somebody new, who will type a name. */
type Pick = string | null

const usePicks = create<{ picks: ReadonlyMap<string, Pick> }>(() => ({ picks: new Map() }))

/** With no pick, the device's picker closes. */
function setPick(device: string, pick?: Pick): void {
  const picks = new Map(usePicks.getState().picks)
  if (pick === undefined) picks.delete(device)
  else picks.set(device, pick)
  usePicks.setState({ picks })
}

/** Who may be holding this device: its owner, those who are in with none, the other players, and a visitor. */
function candidatesFor(device: string): string[] {
  const { isGuessed, last } = useCompany.getState()
  const present = members().filter((member) => !isGuessed || isGuest(member))
  const owner = present.find((member) => member.device === device)
  const usual = last.filter((member) => member.device === device)
  // A pad shows only with its first press, so its usual owner may have been given the keyboard meanwhile.
  const isSpare = ({ name, device: own = '' }: Seat): boolean =>
    !connectedDevices().includes(own) || (KEY_SETS.some((set) => set === own) && !!playerNamed(usual, name))
  const spare = present.filter((member) => !isGuest(member) && isSpare(member))
  const out = [...usual, ...playersByRecency()].filter(({ name }) => !playerNamed(present, name))
  const canAdd = owner !== undefined || isGuessed || hasRoom()
  const inside = [
    ...(owner ? [owner] : []),
    ...spare.toSorted((a, b) => Number(!playerNamed(usual, a.name)) - Number(!playerNamed(usual, b.name))),
  ]
  const names = [...inside, ...(canAdd ? out : [])].map(({ name }) => spelled(name))
  const taken = [...usePicks.getState().picks].flatMap(([other, pick]) => (other === device ? [] : pick))
  const visitor = canAdd && !names.some(isDefaultName) ? [freeVisitorName()] : []
  return [...new Set([...names, ...visitor])].filter((name) => isDefaultName(name) || !taken.includes(name))
}

async function commit(device: string, pick: Pick): Promise<void> {
  setPick(device)
  const owner = useCompany.getState().isGuessed ? undefined : memberWith(device)?.name
  if (pick === null) await (owner === undefined ? askToJoin(device) : askInstead(owner))
  else if (owner === pick) return
  else if (owner === undefined) {
    // Two who picked "visitor" side by side were offered the same name.
    const holder = playerNamed(members(), pick)?.device
    const isTaken = isDefaultName(pick) && holder !== device && connectedDevices().includes(holder ?? '')
    join(isTaken ? freeVisitorName() : pick, device)
  } else if (isDefaultName(pick)) replaceMember(owner, pick)
  else if (isDefaultName(owner) || !playerNamed(members(), pick)) await become(owner, pick)
  else join(pick, device)
}

/** Whoever is still picking joins as the face that they are on. */
export function closePickers(): void {
  for (const [device, pick] of usePicks.getState().picks)
    commit(device, pick ?? memberWith(device)?.name ?? freeVisitorName()).catch(report)
}

/** With `isQuick`, somebody joins without a picker where there is no face to pick. */
export function startJoining(device: string, { isQuick = false } = {}): void {
  const candidates = candidatesFor(device)
  const [first] = candidates
  if (first === undefined) return toast(t('full', { most: MAX_COMPANY }))
  playSound(MENU_SOUNDS.join)
  if (isQuick && candidates.every(isDefaultName)) commit(device, first).catch(report)
  else setPick(device, first)
}

export function isPicking(device: string): boolean {
  return usePicks.getState().picks.has(device)
}

function steer(device: string, control: string | undefined): void {
  const pick = usePicks.getState().picks.get(device) ?? null
  // After the likely ones come those who are in on another device, and may be changing to this one.
  const players = members().flatMap((member) =>
    isLocal(member) && !isDefaultName(member.name) ? member.name : [],
  )
  const hasPlace = hasRoom() || memberWith(device) !== undefined
  const picks = [...new Set([...candidatesFor(device), ...players]), ...(hasPlace ? [null] : [])]
  const by = { LEFT: -1, UP: -1, RIGHT: 1, DOWN: 1 }[control ?? '']
  if (by) setPick(device, picks.at((picks.indexOf(pick) + by) % picks.length))
  else if (control === 'back') setPick(device)
  else if (control === 'confirm') commit(device, pick).catch(report)
  else return
  playSound(by ? MENU_SOUNDS.change : MENU_SOUNDS[control === 'back' ? 'back' : 'confirm'])
}

function onEvent(event: DeviceEvent): boolean {
  if (event.type === 'disconnect') setPick(event.pad.device)
  // A pad appears with its first press.
  if (event.type === 'connect' && event.buttons.includes(PAD.start)) {
    startJoining(event.pad.device)
    return true
  }
  if (event.type !== 'press' && event.type !== 'repeat') return false
  const { source } = event
  const match = menuMatch(settings(), source)
  const device = source.kind === 'button' ? source.pad.device : match?.device
  const isStart = source.kind === 'button' && source.button === PAD.start
  if (device === undefined || !(isStart || isPicking(device))) return false
  const control = isStart ? 'confirm' : match?.control
  if (event.type === 'repeat' && (control === 'confirm' || control === 'back')) return true
  if (isPicking(device)) steer(device, control)
  else startJoining(device)
  return true
}

function Picker({ device, pick }: { device: string; pick: Pick }): ReactNode {
  const pad = useDevices(({ pads }) => pads.find((each) => each.device === device))
  const label = pick === null ? t('someoneNew') : isDefaultName(pick) ? t('visitor') : pick
  return (
    <li className="picker" data-picker={device}>
      <Icon name="left" />
      {pick === null ? <span className="picker-new">+</span> : <Face name={pick} />}
      <Icon name="right" />
      <bdi className="clipped">{label}</bdi>
      <Prompt scheme={MENU} control="confirm" device={pad ?? KEY_SETS.findIndex((set) => set === device)}>
        {t('thatIsMe')}
      </Prompt>
    </li>
  )
}

/** Lets any pad join with Start. Render it last, so that it hears each press before the rest of its screen. */
export function Pickers(): ReactNode {
  const { picks } = usePicks()
  useDeviceInput(onEvent)
  useEffect(() => closePickers, [])
  return (
    <ul className="pickers" aria-live="polite">
      {[...picks].map(([device, pick]) => (
        <Picker key={device} device={device} pick={pick} />
      ))}
    </ul>
  )
}
