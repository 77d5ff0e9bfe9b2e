import { defineTexts } from '#renderer/i18n/texts.ts'
import { isKeyOf } from '#shared/engine/basics.ts'
import { FEATS } from '#shared/games/bisc/goals.ts'

const t = defineTexts('bisc-goals', {
  en: {
    match: 'First to 3, at the usual size and pace',
    teamMatch: 'Two people, first to 3, usual size and pace',
    snip: 'Snip',
    snipHow: 'Cut a rival’s trail',
    'home-ground': 'Home ground',
    'home-groundHow': 'Meet a rival head-on on your own land',
    swallowed: 'Swallowed whole',
    swallowedHow: 'Take the last of a rival’s land',
    'big-loop': 'The long way round',
    'big-loopHow': 'Take a tenth of the arena in one loop of 100 cells or more',
    'back-door': 'Back door',
    'back-doorHow': 'Bring home a trail that went through a gate',
    'next-door': 'Next door',
    'next-doorHow': 'Take 20 cells by coming home to your partner’s land',
    'hat-trick': 'Hat trick',
    'hat-trickHow': 'In Turf, put out three rivals before you go out once',
    'late-surge': 'Late surge',
    'late-surgeHow': 'Win Turf after being behind when the rush began',
  },
  vi: {
    match: 'Trận thắng 3 ván, cỡ và nhịp thường',
    teamMatch: 'Hai người, thắng 3 ván, cỡ và nhịp thường',
    snip: 'Nhát cắt',
    snipHow: 'Cắt vệt của một đối thủ',
    'home-ground': 'Sân nhà',
    'home-groundHow': 'Đâm đầu với đối thủ ngay trên đất của mình',
    swallowed: 'Nuốt trọn',
    swallowedHow: 'Chiếm nốt mảnh đất cuối cùng của đối thủ',
    'big-loop': 'Đi đường vòng',
    'big-loopHow': 'Một vòng chiếm một phần mười sân, ít nhất 100 ô',
    'back-door': 'Cửa sau',
    'back-doorHow': 'Về nhà với một vệt đã đi qua cổng',
    'next-door': 'Nhà bên',
    'next-doorHow': 'Chiếm 20 ô bằng cách về đất của đồng đội',
    'hat-trick': 'Ba bàn liền',
    'hat-trickHow': 'Ở Giành đất, loại đối thủ ba lần mà chưa bị loại',
    'late-surge': 'Lội ngược dòng',
    'late-surgeHow': 'Thắng Giành đất dù bị dẫn lúc vào nước rút',
  },
})

export const termName = (id: string): string => t(id === 'match' ? id : 'teamMatch')

export function featName(id: string): { name: string; how: string } {
  return isKeyOf(FEATS, id) ? { name: t(id), how: t(`${id}How`) } : { name: id, how: '' }
}
