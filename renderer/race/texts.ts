import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('race', {
  en: {
    name: '{{mode}} race',
    line: 'All play at once. Most points in two minutes wins.',
    again: 'Go again!',
    scoreKept: 'Your points stay',
    bell: 'Time!',
    winner: 'Winner!',
    lives_one: '{{count}} life',
    lives_other: '{{count}} lives',
  },
  vi: {
    name: 'Đua {{mode}}',
    line: 'Cùng chơi hai phút, nhiều điểm nhất thắng.',
    again: 'Chơi tiếp nào!',
    scoreKept: 'Điểm vẫn giữ',
    bell: 'Hết giờ!',
    winner: 'Thắng rồi!',
    lives_one: '{{count}} mạng',
    lives_other: '{{count}} mạng',
  },
})
