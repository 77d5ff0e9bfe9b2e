import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('halted', {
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
