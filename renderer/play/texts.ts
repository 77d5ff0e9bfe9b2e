import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('runs', {
  en: {
    unranked: 'Unranked',
    practice: 'Practice',
    dailyOf: 'Daily, {{date}}',
    slowed: 'slowed down',
    seeded: 'typed seed',
    levelNumber: 'level {{level}}',
    points: '{{score}} points',
    featDone: '★ {{name}} did a feat: {{feat}}',
    logWritten: 'Recorded as {{name}}',
  },
  vi: {
    unranked: 'Không xếp hạng',
    practice: 'Luyện tập',
    dailyOf: 'Thử thách {{date}}',
    slowed: 'giảm tốc',
    seeded: 'mã tự nhập',
    levelNumber: 'màn {{level}}',
    points: '{{score}} điểm',
    featDone: '★ {{name}} lập kỳ tích: {{feat}}',
    logWritten: 'Đã ghi vào {{name}}',
  },
})
