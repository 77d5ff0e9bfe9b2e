import { useState, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { modelName } from '#renderer/input/pad-names.ts'
import { updateSettings, useSettings } from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { onOff, Stepper } from '#renderer/ui/stepper.tsx'
import { t } from './texts.ts'

function PadSwitch({ id }: { id: string }): ReactNode {
  const { padsOff } = useSettings()
  const name = `use-${modelName(id)}`
  // A pad may not switch itself off, since it could not switch itself on again.
  useMenuInput((action, { source }) => {
    const isOwnSwitch =
      source.kind === 'button' &&
      source.pad.id === id &&
      document.activeElement?.getAttribute('data-choice') === name
    if (!isOwnSwitch || !['LEFT', 'RIGHT', 'confirm'].includes(action)) return false
    playSound(MENU_SOUNDS.refuse)
    toast(t('notItself'))
    return true
  })
  const others = padsOff.filter((other) => other !== id)
  return (
    <Stepper
      name={name}
      label={modelName(id)}
      values={onOff().map((value) => ({ ...value, hint: t('switchHint') }))}
      value={!padsOff.includes(id)}
      onChange={(isOn) => updateSettings({ padsOff: isOn ? others : [...others, id] })}
    />
  )
}

/** A row for each model of pad that has been seen here, or is switched off. */
export function PadSwitches(): ReactNode {
  const { padsOff } = useSettings()
  const models = [...useDevices(({ pads }) => pads).map(({ id }) => id), ...padsOff]
  // A row must not go in the moment between being switched on and the pad's return.
  const [listed, setListed] = useState<string[]>([])
  if (models.some((id) => !listed.includes(id))) setListed([...new Set([...listed, ...models])])
  return listed.map((id) => <PadSwitch key={id} id={id} />)
}
