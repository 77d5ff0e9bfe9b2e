import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('example', {
  en: {
    title: 'Fireflies',
    tagline: 'Catch all you can',
    time: 'Time',
    seconds: '{{seconds}} s',
    bot: 'Chaser',
  },
  vi: {
    title: 'Đom đóm',
    tagline: 'Bắt càng nhiều càng tốt',
    time: 'Thời gian',
    seconds: '{{seconds}} giây',
    bot: 'Thợ săn',
  },
})
