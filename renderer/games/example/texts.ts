import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('example', {
  en: {
    title: 'Fireflies',
    tagline: 'Catch all you can',
    calm: 'Calm',
    time: 'Time',
    seconds: '{{seconds}} s',
    bot: 'Chaser',
  },
  vi: {
    title: 'Đom đóm',
    tagline: 'Bắt càng nhiều càng tốt',
    calm: 'Lặng gió',
    time: 'Thời gian',
    seconds: '{{seconds}} giây',
    bot: 'Thợ săn',
  },
})
