import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('trophies', {
  en: {
    medals: 'Medals',
    feats: 'Feats',
    bronze: 'Bronze',
    silver: 'Silver',
    gold: 'Gold',
    none: 'No medal yet',
    best: 'Best',
    next: 'Next goal',
    more: 'and {{count}} more',
    reached: 'Goal reached: {{task}}',
    soFar: '{{wins}} so far',
    done: 'Done',
    toDo: 'Still to do',
    rules:
      'A feat counts at once, and a medal when the game ends, at any speed. Practice and bots earn nothing.',
  },
  vi: {
    medals: 'Huy chương',
    feats: 'Kỳ tích',
    bronze: 'Đồng',
    silver: 'Bạc',
    gold: 'Vàng',
    none: 'Chưa có huy chương',
    best: 'Cao nhất',
    next: 'Mục tiêu kế',
    more: 'và {{count}} nữa',
    reached: 'Đạt mục tiêu: {{task}}',
    soFar: 'Đã thắng {{wins}}',
    done: 'Đã đạt',
    toDo: 'Chưa đạt',
    rules:
      'Kỳ tích được tính ngay, huy chương thì khi hết ván, ở tốc độ nào cũng được. Luyện tập và máy chơi không tính.',
  },
})
