import type { ReactNode } from 'react'
import { defineTexts } from '#renderer/i18n/texts.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Layer } from '#renderer/ui/layer.tsx'

const t = defineTexts('halted', {
  en: {
    superseded: 'The arcade has moved to a newer tab.',
    quit: 'Thanks for playing. You can close this window.',
    failed: 'The arcade could not start: {{detail}}',
    retry: 'Try again',
    playHere: 'Play here instead',
  },
  vi: {
    superseded: 'Phòng chơi đã chuyển sang một thẻ mới hơn.',
    quit: 'Cảm ơn bạn đã chơi. Bạn có thể đóng cửa sổ này.',
    failed: 'Không mở được phòng chơi: {{detail}}',
    retry: 'Thử lại',
    playHere: 'Chơi ở thẻ này',
  },
})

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
