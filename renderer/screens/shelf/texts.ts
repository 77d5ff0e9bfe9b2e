import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('shelf', {
  en: {
    play: 'Play',
    best: 'Best',
    beFirst: 'No scores yet',
    onePlayer: '1 player',
    playersUpTo: '1–{{most}} players',
    continue: 'Continue',
    saved: 'Saved game',
    noSave: 'No saved game to continue',
    scores: 'High scores',
    settings: 'Settings',
    quit: 'Quit',
    quitTitle: 'Leave the arcade?',
    pressAnything: 'Press any button',
  },
  vi: {
    play: 'Chơi',
    best: 'Kỷ lục',
    beFirst: 'Chưa có điểm',
    onePlayer: '1 người chơi',
    playersUpTo: '1–{{most}} người chơi',
    continue: 'Chơi tiếp',
    saved: 'Có ván dở',
    noSave: 'Không có ván chơi dở',
    scores: 'Bảng điểm',
    settings: 'Cài đặt',
    quit: 'Thoát',
    quitTitle: 'Rời phòng chơi?',
    pressAnything: 'Nhấn nút bất kỳ',
  },
})
