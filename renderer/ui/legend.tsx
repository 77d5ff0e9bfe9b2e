import type { ReactNode } from 'react'
import type { Scheme } from '#renderer/input/controls.ts'
import { KEY_SETS, useDevices } from '#renderer/input/devices.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { ControlGlyph } from './glyphs.tsx'
import { t } from './texts.ts'

interface Line {
  label: string
  scheme: Scheme
  controls: readonly string[]
  /** For a line about one key set alone. */
  keySet?: number
}

function lineOf(scheme: Scheme, control: string): Line {
  return { label: scheme.controls[control]?.label() ?? control, scheme, controls: [control] }
}

/** A game's controls, with the four directions on one line. A game with no scheme is played like a menu. */
export function linesOf(scheme: Scheme = MENU): Line[] {
  const names = Object.keys(scheme.controls).filter((name) => name !== 'back')
  const directions = names.filter((name) => scheme.controls[name] === STEERING.controls[name])
  const others = names.filter((name) => !directions.includes(name)).map((name) => lineOf(scheme, name))
  return directions.length > 0 ? [{ label: t('move'), scheme, controls: directions }, ...others] : others
}

/** Where people steer at one screen, a line for each who has keys, under their name. Both lists are by seat. */
export function linesByPlayer(
  scheme: Scheme,
  names: readonly string[],
  devices: readonly (string | undefined)[],
): Line[] {
  const lines = linesOf(scheme)
  const own = names.flatMap((label, seat) => {
    const keySet = KEY_SETS.findIndex((device) => device === devices[seat])
    return keySet < 0 ? [] : lines.map((line) => ({ ...line, label, keySet }))
  })
  return scheme === STEERING && own.length > 0 ? own : lines
}

/** What does what, on the device last used and with the player's own bindings. A brief one has only the first set of keys. */
export function Legend({ lines, isBrief }: { lines: readonly Line[]; isBrief?: boolean }): ReactNode {
  const lastPad = useDevices((devices) => devices.lastPad)
  const atHand = lastPad ? [lastPad] : isBrief ? [0] : [0, 1]
  return (
    <dl className="legend">
      {lines.map(({ label, scheme, controls, keySet }) => (
        <div key={label}>
          <dt className={keySet === undefined ? undefined : 'clipped'}>{label}</dt>
          <dd>
            {(keySet === undefined ? atHand : [keySet]).map((device, index) => (
              <span key={index}>
                {controls.map((control) => (
                  <ControlGlyph key={control} scheme={scheme} control={control} device={device} />
                ))}
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  )
}
