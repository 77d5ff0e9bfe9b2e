// Whoever presses Play takes a solo game's seat, so the turn follows the device that works the menu.
import type { ReactNode } from 'react'
import { menuMatch } from '#renderer/input/bindings.ts'
import { KEY_SETS, useDevices, type Source } from '#renderer/input/devices.ts'
import { giveTurn, members, memberWith, turnHolder, useMembers } from '#renderer/state/company.ts'
import { settings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Person } from '#renderer/ui/face.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { at } from '#shared/engine/basics.ts'
import { t } from './texts.ts'

/** The device with which the turn was last passed. It has been handed on, so its presses no longer speak for its owner. */
let passedWith: string | undefined

/** The pad that was last pressed, or else the keyboard. */
export function deviceInUse(): string {
  return useDevices.getState().lastPad?.device ?? KEY_SETS.find(memberWith) ?? KEY_SETS[0]
}

/** Both sets of keys are one person's, unless each has its own. */
function deviceOf(source: Source): string | undefined {
  const device = menuMatch(settings(), source)?.device
  return source.kind === 'key' && device && !memberWith(device) ? deviceInUse() : device
}

/** Call it on a screen that can start a solo game. */
export function useTurn(): void {
  useDeviceInput((event) => {
    const device = event.type === 'press' ? deviceOf(event.source) : undefined
    const owner = device !== undefined && device !== passedWith && memberWith(device)
    if (!owner) return
    passedWith = undefined
    giveTurn(owner.name)
  })
}

export function passTurnTo(name: string): void {
  passedWith = deviceInUse()
  giveTurn(name)
}

function passTurn(): void {
  const names = members().map(({ name }) => name)
  passTurnTo(at(names, (names.indexOf(turnHolder().name) + 1) % names.length))
}

/** Shows whose turn it is, and passes it on. Nothing for somebody who is alone. */
export function TurnButton({ className = '' }: { className?: string }): ReactNode {
  if (useMembers().length < 2) return null
  return (
    <Button
      className={`row turn ${className}`}
      data-action="turn"
      aria-description={t('turnHint')}
      onPress={passTurn}
    >
      <span className="unseen">{t('nextTurn')}</span>
      <Person name={turnHolder().name} />
      <Icon name="again" />
    </Button>
  )
}
