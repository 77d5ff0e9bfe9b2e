import { useRef, type MouseEvent, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { ChoiceValue } from '#renderer/state/settings.ts'
import { at, clamp, range } from '#shared/engine/basics.ts'
import { Icon } from './icon.tsx'
import { useMenuInput } from './layer.tsx'
import { t } from './texts.ts'

export interface StepperValue<Value> {
  value: Value
  label: string
  hint?: string
}

interface Props<Value> {
  /** Tests and scripts find the row by this. */
  name: string
  label: string
  values: readonly StepperValue<Value>[]
  value: NoInfer<Value> | undefined
  onChange: (value: NoInfer<Value>) => void
  /** Shows the value as a bar, which does not wrap round. */
  isScale?: boolean
  isDefault?: boolean
}

/** A line of a menu whose value left and right step through. */
export function Stepper<Value extends ChoiceValue | null>(props: Props<Value>): ReactNode {
  const { name, label, values, value, onChange, isScale, isDefault } = props
  const row = useRef<HTMLDivElement>(null)
  const index = values.findIndex((candidate) => candidate.value === value)
  const shown = values[index] ?? { label: String(value ?? ''), hint: undefined }

  const step = (by: number, wraps = !isScale): void => {
    const next = wraps
      ? (index + by + values.length) % values.length
      : clamp(index + by, 0, values.length - 1)
    onChange(at(values, next).value)
    playSound(MENU_SOUNDS.change)
  }
  const onClick = ({ target }: MouseEvent): void => {
    const arrow = target instanceof Element ? target.closest<HTMLElement>('[data-step]') : null
    if (arrow) step(Number(arrow.dataset.step))
    else step(1, true)
  }
  useMenuInput((action) => {
    const isStep = document.activeElement === row.current && (action === 'LEFT' || action === 'RIGHT')
    if (isStep) step(action === 'LEFT' ? -1 : 1)
    return isStep
  })

  return (
    <div
      ref={row}
      className="row stepper"
      role="spinbutton"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={index}
      aria-valuetext={shown.label}
      aria-description={shown.hint}
      data-choice={name}
      data-autofocus={isDefault || undefined}
      onClick={onClick}
    >
      <span className="row-label">{label}</span>
      <span data-step={-1}>
        <Icon name="left" />
      </span>
      <span className="row-value">
        {isScale && (
          <span
            className="scale"
            style={{ backgroundSize: `${(100 * index) / (values.length - 1)}% 100%` }}
          />
        )}
        {shown.label}
      </span>
      <span data-step={1}>
        <Icon name="right" />
      </span>
    </div>
  )
}

export function onOff(): StepperValue<boolean>[] {
  return [
    { value: false, label: t('off') },
    { value: true, label: t('on') },
  ]
}

export function percentages(from: number, to: number): StepperValue<number>[] {
  return range((to - from) / 10 + 1).map((step) => ({
    value: from + 10 * step,
    label: `${from + 10 * step}%`,
  }))
}
