import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('replay', {
  en: {
    replay: 'Replay',
    player: 'Player',
    finalScore: 'Final score',
    timeline: 'Timeline',
    play: 'Play',
    pause: 'Pause',
    slower: 'Slower',
    faster: 'Faster',
    save: 'Save replay',
    close: 'Close',
  },
  vi: {
    replay: 'Xem lại',
    player: 'Người chơi',
    finalScore: 'Điểm cuối',
    timeline: 'Thanh thời gian',
    play: 'Phát',
    pause: 'Tạm dừng',
    slower: 'Chậm hơn',
    faster: 'Nhanh hơn',
    save: 'Lưu bản xem lại',
    close: 'Đóng',
  },
})
