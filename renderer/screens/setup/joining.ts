// At a table with several seats, any button of a free pad joins, and so does any of the game's keys in a free set.
import { useEffect, useState } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { PlayParts } from '#renderer/cabinet.ts'
import { fixedMenuMatch, matchesOf } from '#renderer/input/bindings.ts'
import { PAD } from '#renderer/input/controls.ts'
import { connectedDevices, type Source } from '#renderer/input/devices.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { join, placeInLine, leave, members, memberWith, turnHolder } from '#renderer/state/company.ts'
import { settings } from '#renderer/state/settings.ts'
import { choose } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { isLocal, type Seat } from '#shared/engine/seat.ts'
import { isPicking, startJoining } from '../company/pickers.tsx'
import { deviceInUse } from '../company/turn.tsx'
import { t } from './texts.ts'

/** Play has the focus, so an eager second press would start the game before the others have joined. */
const DOUBLE_TAP_MS = 1000

/** The devices that have steered the menu since somebody last joined. */
const steering = new Set<string>()

function joiningDevice({ controls }: PlayParts, source: Source): string | undefined {
  if (source.kind === 'key') return controls && matchesOf(settings(), controls.scheme, source)[0]?.device
  return source.button < PAD.dpadUp ? source.pad.device : undefined
}

/** Whoever opened the screen holds that device, if they are alone or have no other. */
function giveDeviceToOpener(device: string): void {
  const locals = members().filter(isLocal)
  const isSpare = (member: Seat): boolean =>
    locals.length === 1 || !connectedDevices().includes(member.device ?? '')
  const opener = memberWith(device) ?? [turnHolder(), ...locals].filter(isLocal).find(isSpare)
  if (opener) join(opener.name, device)
}

/** With no parts, the table has no room, and only Start joins. */
export function useJoining(parts: PlayParts | undefined): void {
  const [opener] = useState(deviceInUse)
  const [joinedAt] = useState(() => new Map<string, number>())
  useEffect(() => giveDeviceToOpener(opener), [opener])

  const joinWith = (device: string | undefined): boolean => {
    if (!parts || device === undefined || device === opener || memberWith(device) || isPicking(device))
      return false
    steering.clear()
    startJoining(device, { isQuick: true })
    joinedAt.set(device, isPicking(device) ? -Infinity : performance.now())
    return true
  }
  // Back undoes a join that was made here. Anybody else's is the menu's.
  const undoJoin = (device: string): boolean => {
    const member = joinedAt.delete(device) && memberWith(device)
    if (!member) return false
    leave(member.name)
    playSound(MENU_SOUNDS.back)
    return true
  }

  useDeviceInput((event) => {
    // A pad appears with its first press.
    if (event.type === 'connect') return joinWith(event.pad.device)
    if (event.type !== 'press') return false
    const { source } = event
    const isBack = source.kind === 'button' && fixedMenuMatch(settings(), source)?.control === 'back'
    if (isBack) return undoJoin(source.pad.device)
    const device = parts && joiningDevice(parts, source)
    if (performance.now() - (joinedAt.get(device ?? '') ?? -Infinity) < DOUBLE_TAP_MS || joinWith(device))
      return true
    // Enter and Space say nothing of who is there: whoever has the keyboard uses them.
    const used =
      source.kind === 'button' ? source.pad.device : matchesOf(settings(), STEERING, source)[0]?.device
    if (used !== undefined) steering.add(used)
    if (used !== undefined && joinedAt.has(used)) joinedAt.set(used, -Infinity)
    return false
  })
}

/**
 * A second person's join may be only the first taking up another device. So if a new visitor has worked the menu alone,
 * this asks whether there are two. False if the question was left.
 */
export async function settleJoin(): Promise<boolean> {
  const [first, second, ...others] = members().filter(isLocal)
  const isNew = second && isDefaultName(second.name) && placeInLine(second.name) < 0
  if (
    !first ||
    !isNew ||
    others.length > 0 ||
    !steering.has(second.device ?? '') ||
    steering.has(first.device ?? '')
  )
    return true
  const answer = await choose({
    title: t('aloneTitle'),
    text: t('aloneText', { name: first.name }),
    answers: [
      { value: 'alone', label: t('alone') },
      { value: 'together', label: t('together') },
    ],
  })
  if (answer === undefined) return false
  if (answer === 'alone') {
    leave(second.name)
    join(first.name, second.device)
  }
  steering.clear()
  return true
}
