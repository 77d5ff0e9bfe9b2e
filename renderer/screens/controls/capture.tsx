import { useEffect, type ReactNode } from 'react'
import type { PadInfo, Source } from '#renderer/input/devices.ts'
import { openDialog } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { t } from './texts.ts'

/** The dialog cancels itself after this long. No button can cancel it, since every one can be bound. */
const WAIT_SECONDS = 6

function Capture({
  pad,
  close,
}: {
  pad: PadInfo | undefined
  close(this: void, source?: Source): void
}): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => close(), WAIT_SECONDS * 1000)
    return () => clearTimeout(timer)
  }, [close])
  useDeviceInput((event) => {
    if (event.type !== 'press') return event.type === 'repeat'
    const { source } = event
    const isWanted = source.kind === 'key' ? !pad && source.code !== 'Escape' : source.pad.id === pad?.id
    if (isWanted) close(source)
    return isWanted
  })
  return (
    <p tabIndex={0} className="capture">
      {t(pad ? 'pressButton' : 'pressKey', { seconds: WAIT_SECONDS })}
    </p>
  )
}

/** The next key, or the next button of that pad. */
export function captureSource(title: string, pad: PadInfo | undefined): Promise<Source | undefined> {
  return openDialog<Source>({ title }, (close) => <Capture pad={pad} close={close} />)
}
