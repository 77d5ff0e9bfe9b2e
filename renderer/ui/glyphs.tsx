import type { ReactNode } from 'react'
import { buttonsOf, keysOf } from '#renderer/input/bindings.ts'
import { PAD, type Scheme } from '#renderer/input/controls.ts'
import { useDevices, type PadInfo } from '#renderer/input/devices.ts'
import { familyOf, type PadFamily } from '#renderer/input/pad-names.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { Icon, type IconName } from './icon.tsx'
import { t } from './texts.ts'

/** By standard button number. */
const BUTTON_NAMES: Record<PadFamily, readonly string[]> = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'],
  playstation: [
    'cross',
    'circle',
    'square',
    'triangle',
    'L1',
    'R1',
    'L2',
    'R2',
    'Share',
    'Options',
    'L3',
    'R3',
  ],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
}
const SHAPES = ['cross', 'circle', 'square', 'triangle'] as const
const ARROWS = ['up', 'down', 'left', 'right'] as const

function Picture({ className, icon }: { className: string; icon: IconName }): ReactNode {
  return (
    <kbd className={className} role="img" aria-label={icon}>
      <Icon name={icon} />
    </kbd>
  )
}

export function KeyGlyph({ code }: { code: string }): ReactNode {
  const arrow = ARROWS.find((name) => code.toLowerCase() === `arrow${name}`)
  if (arrow) return <Picture className="key" icon={arrow} />
  const name = code
    .replace(/^(Key|Digit)/, '')
    .replace('Escape', 'Esc')
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  return <kbd className="key">{name || t('unbound')}</kbd>
}

export function ButtonGlyph({ button, padId }: { button: number; padId: string }): ReactNode {
  const { padGlyphs } = useSettings()
  const family = padGlyphs === 'auto' ? (familyOf(padId) ?? 'xbox') : padGlyphs
  const name = BUTTON_NAMES[family][button]
  const icon = ARROWS[button - PAD.dpadUp] ?? SHAPES.find((shape) => shape === name)
  const className = `pad-button ${family}-${button}`
  if (icon) return <Picture className={className} icon={icon} />
  return <kbd className={className}>{name ?? t('button', { number: button })}</kbd>
}

interface Props {
  scheme: Scheme
  control: string
  /** A key set's number or a pad. With none, the device last used. */
  device?: number | PadInfo
}

/** The key or button that the player has for a control. */
export function ControlGlyph({ scheme, control, device }: Props): ReactNode {
  const settings = useSettings()
  const lastPad = useDevices((devices) => devices.lastPad)
  const used = device ?? lastPad ?? 0
  if (typeof used !== 'number') {
    const [button] = buttonsOf(settings, used.id, scheme, control)
    return button === undefined ? null : <ButtonGlyph button={button} padId={used.id} />
  }
  const code = keysOf(settings, scheme, control)[used]
  return code ? <KeyGlyph code={code} /> : null
}

/** A control's glyph, and what it does here. */
export function Prompt({ children, ...glyph }: Props & { children: ReactNode }): ReactNode {
  return (
    <span className="prompt">
      <ControlGlyph {...glyph} />
      {children}
    </span>
  )
}
