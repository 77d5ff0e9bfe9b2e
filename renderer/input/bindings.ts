import type { Settings } from '#shared/data/settings.ts'
import { PAD, type Scheme } from './controls.ts'
import { KEY_SETS, type Source } from './devices.ts'
import { IN_GAME, MENU } from './schemes.ts'

export type Bindings = Pick<Settings, 'keys' | 'padButtons'>

export interface Match {
  control: string
  /** The key set or pad that it came from. */
  device: string
}

const DEFAULTS: Bindings = { keys: {}, padButtons: {} }

function nameOf(scheme: Scheme, control: string): string {
  return `${scheme.id}.${control}`
}

/** Fullscreen and the system's key are never a control. */
export function isReserved(code: string): boolean {
  return /^(F11|Meta)/.test(code)
}

/** A control's default keys or buttons, less those that it gives up to the player's own bindings. */
function defaultsLeft<Code>(
  defaults: readonly Code[],
  stored: Readonly<Record<string, readonly Code[]>>,
  scheme: Scheme,
  control: string,
): readonly Code[] {
  if (!scheme.controls[control]?.givesWay) return defaults
  const taken = [scheme, IN_GAME].flatMap((other) =>
    Object.keys(other.controls).flatMap((name) => stored[nameOf(other, name)] ?? []),
  )
  return defaults.filter((code) => !taken.includes(code))
}

/** One code per key set; an empty one is unbound. Older settings may hold a reserved key. */
export function keysOf(bindings: Bindings, scheme: Scheme, control: string): readonly string[] {
  const defaults = scheme.controls[control]?.keys ?? []
  const stored = bindings.keys[nameOf(scheme, control)]
  return (
    stored?.map((code, set) => (isReserved(code) ? (defaults[set] ?? '') : code)) ??
    defaultsLeft(defaults, bindings.keys, scheme, control)
  )
}

export function buttonsOf(
  bindings: Bindings,
  padId: string,
  scheme: Scheme,
  control: string,
): readonly number[] {
  const stored = bindings.padButtons[padId] ?? {}
  const defaults = scheme.controls[control]?.buttons ?? []
  return stored[nameOf(scheme, control)] ?? defaultsLeft(defaults, stored, scheme, control)
}

/** Every control of the scheme that a key or button is bound to. More than one is a conflict. */
export function matchesOf(bindings: Bindings, scheme: Scheme, source: Source): Match[] {
  return Object.keys(scheme.controls).flatMap((control) => {
    if (source.kind === 'button') {
      const isBound = buttonsOf(bindings, source.pad.id, scheme, control).includes(source.button)
      return isBound ? [{ control, device: source.pad.device }] : []
    }
    const keys = keysOf(bindings, scheme, control)
    return KEY_SETS.filter((_, set) => keys[set] === source.code).map((device) => ({ control, device }))
  })
}

/** The control that has this as its first default key or a default button. */
export function fixedMatch(scheme: Scheme, source: Source): Match | undefined {
  return matchesOf(DEFAULTS, scheme, source).find(({ device }) => device !== KEY_SETS[1])
}

/** The bindings that work in menus whatever the player has set. Only a pad's Choose and Back can be swapped. */
export function fixedMenuMatch(bindings: Bindings, source: Source): Match | undefined {
  if (source.kind === 'key') return fixedMatch(MENU, source)
  const isOn = (control: string, button: number): boolean =>
    buttonsOf(bindings, source.pad.id, MENU, control).includes(button)
  const isSwapped = isOn('confirm', PAD.right) && isOn('back', PAD.bottom)
  const swaps: Record<number, number> = isSwapped ? { [PAD.bottom]: PAD.right, [PAD.right]: PAD.bottom } : {}
  return fixedMatch(MENU, { ...source, button: swaps[source.button] ?? source.button })
}

/** What a key or button does in the menus. */
export function menuMatch(bindings: Bindings, source: Source): Match | undefined {
  return fixedMenuMatch(bindings, source) ?? matchesOf(bindings, MENU, source)[0]
}

export function withKey(
  bindings: Bindings,
  scheme: Scheme,
  control: string,
  set: number,
  code: string,
): Bindings {
  const before = keysOf(bindings, scheme, control)
  const keys = KEY_SETS.map((_, index) => (index === set ? code : (before[index] ?? '')))
  return { keys: { ...bindings.keys, [nameOf(scheme, control)]: keys }, padButtons: bindings.padButtons }
}

export function withButton(
  bindings: Bindings,
  padId: string,
  scheme: Scheme,
  control: string,
  button: number,
): Bindings {
  const forPad = { ...bindings.padButtons[padId], [nameOf(scheme, control)]: [button] }
  // Choose and Back trade places in one step, since half a swap would show one button and obey another.
  const partner = scheme === MENU ? { confirm: 'back', back: 'confirm' }[control] : undefined
  if (partner && buttonsOf(bindings, padId, MENU, partner).includes(button))
    forPad[nameOf(MENU, partner)] = [...buttonsOf(bindings, padId, MENU, control)]
  return { keys: bindings.keys, padButtons: { ...bindings.padButtons, [padId]: forPad } }
}
