import type { ComponentProps, ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { report } from '#renderer/state/toasts.ts'
import { Icon, type IconName } from './icon.tsx'

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  /** If it fails, the player is told. */
  onPress(this: void): unknown
  tone?: 'plain' | 'primary' | 'danger' | 'quiet'
  icon?: IconName
  /** Has the focus when its screen or dialog opens. */
  isDefault?: boolean
}

export function Button({
  onPress,
  tone = 'plain',
  icon,
  isDefault,
  className = '',
  children,
  ...rest
}: Props): ReactNode {
  const press = async (): Promise<void> => {
    playSound(MENU_SOUNDS.confirm)
    await onPress()
  }
  return (
    <button
      type="button"
      className={`button ${tone} ${className}`}
      data-autofocus={isDefault || undefined}
      onClick={() => void press().catch(report)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  )
}

/** A line of a menu that opens something, with its present value on the right. */
export function RowButton({ label, children, ...rest }: Props & { label: string }): ReactNode {
  return (
    <Button className="row" {...rest}>
      <span className="row-label">{label}</span>
      <span className="row-value">{children}</span>
      <Icon name="right" />
    </Button>
  )
}
