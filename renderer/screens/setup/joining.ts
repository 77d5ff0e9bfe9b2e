import { useEffect, useEffectEvent, useRef } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { Cabinet, Card, PlayParts, SetupProps } from '#renderer/cabinet.ts'
import { fixedMenuMatch, matchesOf } from '#renderer/input/bindings.ts'
import { PAD } from '#renderer/input/controls.ts'
import { connectedDevices, KEY_SETS, useDevices, type Source } from '#renderer/input/devices.ts'
import { settings } from '#renderer/state/settings.ts'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { noteJoin, notePress } from './lone-player.ts'
import { botSeat, withDevice } from './seating.ts'
import { storeSeats } from './selection.ts'
import { t } from './texts.ts'

/** Play has the focus, so an eager second press would start the game before the others have joined. */
const DOUBLE_TAP_MS = 1000

export function joinHint({ controls }: PlayParts, seats: readonly Seat[]): string {
  if (!controls) return t('joinPadHint')
  return t(seats.find(isLocal)?.device === KEY_SETS[1] ? 'joinArrowsHint' : 'joinHint')
}

/** The device that a press would seat: a key set by one of the game's keys, a pad by any button but its directions. */
function joiningDevice({ controls }: PlayParts, source: Source): string | undefined {
  if (source.kind === 'key') return controls && matchesOf(settings(), controls.scheme, source)[0]?.device
  return source.button < PAD.dpadUp ? source.pad.device : undefined
}

export interface SeatsProps {
  cabinet: Cabinet
  card: Card
  /** With their names as remembered; `setup.seats` has them as shown. */
  seats: readonly Seat[]
  setup: SetupProps<unknown>
}

/** Lets people take and give up seats by pressing a button. */
export function useJoining({ cabinet, card, seats, setup }: SeatsProps): void {
  const store = (next: Seat[]): void => storeSeats(cabinet, next)

  // Whoever opened this screen has a seat already, and their next press is meant for the menu.
  const seatOpener = useEffectEvent(() => {
    const ownKeys = KEY_SETS.find((set) => set === seats.find(isLocal)?.device)
    const device = useDevices.getState().lastPad?.device ?? ownKeys ?? KEY_SETS[0]
    if (seats.filter(isLocal).length === 1)
      store(seats.map((seat) => (isLocal(seat) ? { ...seat, device } : seat)))
  })
  useEffect(() => seatOpener(), [])

  const joinedAt = useRef(new Map<string, number>())
  const join = (device: string | undefined): boolean => {
    const room = { connected: connectedDevices(), most: Math.max(...card.mode.seating.counts) }
    const joined = device && seats.some(isPerson) && withDevice(seats, device, room)
    if (!joined) return false
    joinedAt.current.set(device, performance.now())
    noteJoin(cabinet, device, seats)
    store(joined)
    playSound(MENU_SOUNDS.join)
    return true
  }
  // The first person's Back is the menu's.
  const giveUp = (device: string): boolean => {
    const seat = seats.findIndex((candidate) => candidate.device === device)
    if (seat <= seats.findIndex(isLocal)) return false
    store(seats.with(seat, botSeat(cabinet.game.usualBot)))
    playSound(MENU_SOUNDS.back)
    return true
  }

  useDeviceInput((event) => {
    // A pad appears with its first press.
    if (event.type === 'connect') return join(event.pad.device)
    if (event.type !== 'press') return false
    const { source } = event
    notePress(cabinet, source)
    const isBack = source.kind === 'button' && fixedMenuMatch(settings(), source)?.control === 'back'
    if (isBack) return giveUp(source.pad.device)
    const device = joiningDevice(card.play(setup.options), source)
    // Whoever moves the focus has seen the menu, and means their next press.
    if (source.kind === 'button' && !device) joinedAt.current.delete(source.pad.device)
    const isDoubleTap = performance.now() - (joinedAt.current.get(device ?? '') ?? -Infinity) < DOUBLE_TAP_MS
    return isDoubleTap || join(device)
  })
}
