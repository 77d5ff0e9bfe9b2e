import { useEffect, useEffectEvent, useRef } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { Cabinet, SetupProps } from '#renderer/games/cabinet.ts'
import { matchesOf } from '#renderer/input/bindings.ts'
import { PAD } from '#renderer/input/controls.ts'
import { connectedDevices, KEY_SETS, useDevices, type Source } from '#renderer/input/devices.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { settings } from '#renderer/state/settings.ts'
import { choose } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { at } from '#shared/engine/basics.ts'
import { usualBot, type Seating } from '#shared/engine/game.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { chosenFor, remember } from './choosing.ts'
import { botSeat, withDevice } from './seating.ts'
import { t } from './texts.ts'

/** Play has the focus, so an eager second press would start the game before the others have joined. */
const DOUBLE_TAP_MS = 1000

/** A second person's join, which may be only the first person taking up another device. */
interface DoubtfulJoin {
  device: string
  /** The seats as they were. */
  before: readonly Seat[]
  hasUsedMenu: boolean
}

/** By game. A doubt ends as soon as the first person's own device is heard again. */
const doubts = new Map<string, DoubtfulJoin>()

function storeSeats(cabinet: Cabinet, seats: Seat[]): void {
  const { game } = cabinet
  const options = game.seating?.withCount(chosenFor(cabinet).plan.options, seats.length)
  remember(game.id, { seats, options: Object(options) as object })
}

function notePress({ game }: Cabinet, source: Source): void {
  const doubt = doubts.get(game.id)
  if (!doubt) return
  // Enter and Space say nothing: whoever has the keyboard uses them.
  const device =
    source.kind === 'button' ? source.pad.device : matchesOf(settings(), STEERING, source)[0]?.device
  if (device === doubt.device) doubt.hasUsedMenu = true
  else if (device !== undefined && device === doubt.before.find(isPerson)?.device) doubts.delete(game.id)
}

/** Before Play: if the one who joined has run the menu alone since, asks whether there are two. False if dismissed. */
export async function settleJoin(cabinet: Cabinet): Promise<boolean> {
  const doubt = doubts.get(cabinet.game.id)
  const { seats, plan } = chosenFor(cabinet)
  const first = seats.findIndex(isPerson)
  const second = seats.findIndex((seat) => isPerson(seat) && seat.device === doubt?.device)
  const isInDoubt =
    doubt?.hasUsedMenu && seats.filter(isPerson).length === 2 && second !== -1 && seats[second]?.name === ''
  if (!isInDoubt) return true
  const other = first === second ? seats.findLastIndex(isPerson) : first
  const answer = await choose({
    title: t('aloneTitle'),
    text: t('aloneText', { name: at(plan.seats, other).name }),
    answers: [
      { value: 'alone', label: t('alone') },
      { value: 'together', label: t('together') },
    ],
  })
  if (answer === undefined) return false
  doubts.delete(cabinet.game.id)
  if (answer === 'together') return true
  const replaced = doubt.before[second]
  const alone = seats
    .with(other, { ...at(seats, other), device: doubt.device })
    .with(second, replaced ?? botSeat(usualBot(cabinet.game)))
  storeSeats(cabinet, alone)
  // A seat that was added for the join goes again.
  if (!replaced && second === seats.length - 1) storeSeats(cabinet, alone.slice(0, -1))
  return true
}

export function joinHint({ controls }: Cabinet, seats: readonly Seat[]): string {
  if (!controls) return t('joinPadHint')
  return t(seats.find(isPerson)?.device === KEY_SETS[1] ? 'joinArrowsHint' : 'joinHint')
}

/** The device that a press would seat: a key set by one of the game's keys, a pad by any button but its directions. */
function joiningDevice({ controls }: Cabinet, source: Source): string | undefined {
  if (source.kind === 'key') return controls && matchesOf(settings(), controls.scheme, source)[0]?.device
  return source.button < PAD.dpadUp ? source.pad.device : undefined
}

export interface SeatsProps {
  cabinet: Cabinet
  seating: Seating<unknown>
  /** With their names as remembered; `setup.seats` has them as shown. */
  seats: readonly Seat[]
  setup: SetupProps<unknown>
}

/** Lets people take and give up seats by pressing a button. */
export function useJoining({ cabinet, seating, seats, setup }: SeatsProps): void {
  const store = (next: Seat[]): void => storeSeats(cabinet, next)

  // Whoever opened this screen has a seat already, and their next press is meant for the menu.
  const seatOpener = useEffectEvent(() => {
    const ownKeys = KEY_SETS.find((set) => set === seats.find(isPerson)?.device)
    const device = useDevices.getState().lastPad?.device ?? ownKeys ?? KEY_SETS[0]
    if (seats.filter(isPerson).length === 1)
      store(seats.map((seat) => (isPerson(seat) ? { ...seat, device } : seat)))
  })
  useEffect(() => seatOpener(), [])

  const joinedAt = useRef(new Map<string, number>())
  const join = (device: string | undefined): boolean => {
    const room = { connected: connectedDevices(), most: Math.max(...seating.counts(setup.options)) }
    const joined = device && seats.some(isPerson) && withDevice(seats, device, room)
    if (!joined) return false
    joinedAt.current.set(device, performance.now())
    const isSecond = seats.filter(isPerson).length === 1 && joined.filter(isPerson).length === 2
    if (isSecond) doubts.set(cabinet.game.id, { device, before: seats, hasUsedMenu: false })
    store(joined)
    playSound(MENU_SOUNDS.join)
    return true
  }
  // The first person's Back is the menu's.
  const giveUp = (device: string): boolean => {
    const seat = seats.findIndex((candidate) => candidate.device === device)
    if (seat <= seats.findIndex(isPerson)) return false
    store(seats.with(seat, botSeat(seating.opponent)))
    playSound(MENU_SOUNDS.back)
    return true
  }

  useDeviceInput((event) => {
    // A pad appears with its first press.
    if (event.type === 'connect') return join(event.pad.device)
    if (event.type !== 'press') return false
    const { source } = event
    notePress(cabinet, source)
    const isBack = source.kind === 'button' && source.button === PAD.right
    if (isBack) return giveUp(source.pad.device)
    const device = joiningDevice(cabinet, source)
    const isDoubleTap = performance.now() - (joinedAt.current.get(device ?? '') ?? -Infinity) < DOUBLE_TAP_MS
    return isDoubleTap || join(device)
  })
}
