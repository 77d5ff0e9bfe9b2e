import type { Cabinet } from '#renderer/cabinet.ts'
import { matchesOf } from '#renderer/input/bindings.ts'
import type { Source } from '#renderer/input/devices.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { settings } from '#renderer/state/settings.ts'
import { choose } from '#renderer/ui/dialogs.tsx'
import { at } from '#shared/engine/basics.ts'
import { isLocal, type Seat } from '#shared/engine/seat.ts'
import { botSeat } from './seating.ts'
import { chosenFor, storeSeats } from './selection.ts'
import { t } from './texts.ts'

/** A second person's join, which may be only the first person taking up another device. */
interface Doubt {
  device: string
  /** The seats as they were. */
  before: readonly Seat[]
  hasUsedMenu: boolean
}

/** By game. A doubt ends as soon as the first person's own device is heard again. */
const doubts = new Map<string, Doubt>()

export function noteJoin({ game }: Cabinet, device: string, before: readonly Seat[]): void {
  if (before.filter(isLocal).length === 1) doubts.set(game.id, { device, before, hasUsedMenu: false })
}

export function notePress({ game }: Cabinet, source: Source): void {
  const doubt = doubts.get(game.id)
  // Enter and Space say nothing: whoever has the keyboard uses them.
  const device =
    source.kind === 'button' ? source.pad.device : matchesOf(settings(), STEERING, source)[0]?.device
  if (!doubt || !device) return
  if (device === doubt.device) doubt.hasUsedMenu = true
  else if (device === doubt.before.find(isLocal)?.device) doubts.delete(game.id)
}

/** The first person gets the device, and the seat that it took is what it was before. */
function undoJoin(cabinet: Cabinet, { device, before }: Doubt, first: number, joined: number): void {
  const { seats } = chosenFor(cabinet)
  const alone = seats
    .with(first, { ...at(seats, first), device })
    .with(joined, before[joined] ?? botSeat(cabinet.game.usualBot))
  // Stored whole first, or a seat that the join added would stay a person's among the spare ones.
  storeSeats(cabinet, alone)
  if (joined === before.length && joined === seats.length - 1) storeSeats(cabinet, alone.slice(0, -1))
}

/** Before Play: if the one who joined has worked the menu alone, asks whether there are two. False if dismissed. */
export async function settleJoin(cabinet: Cabinet): Promise<boolean> {
  const doubt = doubts.get(cabinet.game.id)
  if (!doubt?.hasUsedMenu) return true
  const { seats, plan } = chosenFor(cabinet)
  const first = doubt.before.findIndex(isLocal)
  const joined = seats.findIndex(({ device }) => device === doubt.device)
  const people = seats.flatMap((seat, index) => (isLocal(seat) ? [index] : []))
  const isPair = people.length === 2 && people.includes(first) && joined !== first
  // A seat that was given a name is somebody's.
  if (!isPair || seats[joined]?.name !== '') return true
  const answer = await choose({
    title: t('aloneTitle'),
    text: t('aloneText', { name: at(plan.seats, first).name }),
    answers: [
      { value: 'alone', label: t('alone') },
      { value: 'together', label: t('together') },
    ],
  })
  if (answer === undefined) return false
  if (answer === 'alone') undoJoin(cabinet, doubt, first, joined)
  doubts.delete(cabinet.game.id)
  return true
}
