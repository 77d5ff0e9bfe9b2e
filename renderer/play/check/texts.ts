import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('check', {
  en: { replay: 'Loading the replay', save: 'Loading your game' },
  vi: { replay: 'Đang tải bản xem lại', save: 'Đang tải ván của bạn' },
})
