import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('flow', {
  en: {
    replay: 'Loading the replay',
    save: 'Loading your game',
    replaceTitle: 'You have a game under way',
    continueSaved: 'Continue it',
    replaceSaved: 'Replace it',
    endPartyTitle: 'End the party and quit?',
    endPartyText: 'The guests are sent home.',
    endParty: 'End it and quit',
    cupBot: 'Bot',
    crashed: 'The game stopped on an error, which is in the log. If you were playing, Continue picks it up.',
  },
  vi: {
    replay: 'Đang tải bản xem lại',
    save: 'Đang tải ván của bạn',
    replaceTitle: 'Bạn còn một ván chơi dở',
    continueSaved: 'Chơi tiếp ván đó',
    replaceSaved: 'Thay bằng ván mới',
    endPartyTitle: 'Tan hội và thoát?',
    endPartyText: 'Khách sẽ rời hội.',
    endParty: 'Tan hội và thoát',
    cupBot: 'Máy',
    crashed: 'Trò chơi dừng vì gặp lỗi; lỗi đã được ghi vào nhật ký. Nếu đang chơi dở, hãy chọn Chơi tiếp.',
  },
})
