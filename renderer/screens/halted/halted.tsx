import type { ReactNode } from 'react'
import { Button } from '#renderer/ui/button.tsx'
import { Layer } from '#renderer/ui/layer.tsx'
import { t } from './texts.ts'

/** The arcade has stopped in this window. */
export function HaltedScreen({
  reason,
  detail,
}: {
  reason: 'superseded' | 'quit' | 'failed'
  detail?: string
}): ReactNode {
  return (
    <Layer className="backdrop">
      <div className="dialog">
        <h1>Freeplay</h1>
        <p>{t(reason, { detail: detail ?? '' })}</p>
        {reason !== 'quit' && (
          <Button tone="primary" onPress={() => location.reload()}>
            {t(reason === 'failed' ? 'retry' : 'playHere')}
          </Button>
        )}
      </div>
    </Layer>
  )
}
