import type { ReactNode } from 'react'
import type { Scheme } from '#renderer/input/controls.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { ControlGlyph } from './glyphs.tsx'
import { t } from './texts.ts'

interface Line {
  label: string
  scheme: Scheme
  controls: readonly string[]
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

/** What does what, on the device last used and with the player's own bindings. */
export function Legend({ lines }: { lines: readonly Line[] }): ReactNode {
  const lastPad = useDevices((devices) => devices.lastPad)
  return (
    <dl className="legend">
      {lines.map(({ label, scheme, controls }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {(lastPad ? [lastPad] : [0, 1]).map((device, index) => (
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
