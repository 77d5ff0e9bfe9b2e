import { defineTexts } from '#renderer/i18n/texts.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import type { State } from '#shared/games/arkanoid/state.ts'

const t = defineTexts('arkanoid-level-names', {
  en: {
    'warm-up': 'Warm-up',
    pyramid: 'Pyramid',
    arrow: 'Arrow',
    smile: 'Smile',
    heart: 'Heart',
    umbrella: 'Umbrella',
    zigzag: 'Zigzag',
    attic: 'Attic',
    fish: 'Fish',
    key: 'Key',
    sailboat: 'Sailboat',
    rocket: 'Rocket',
    mushroom: 'Mushroom',
    chessboard: 'Chessboard',
    cat: 'Cat',
    spiral: 'Spiral',
    butterfly: 'Butterfly',
    lantern: 'Lantern',
    hourglass: 'Hourglass',
    skull: 'Skull',
    pagoda: 'Pagoda',
    vault: 'Vault',
    owl: 'Owl',
    castle: 'Castle',
  },
  vi: {
    'warm-up': 'Khởi động',
    pyramid: 'Kim tự tháp',
    arrow: 'Mũi tên',
    smile: 'Nụ cười',
    heart: 'Trái tim',
    umbrella: 'Chiếc ô',
    zigzag: 'Dích dắc',
    attic: 'Gác mái',
    fish: 'Con cá',
    key: 'Chìa khóa',
    sailboat: 'Thuyền buồm',
    rocket: 'Tên lửa',
    mushroom: 'Cây nấm',
    chessboard: 'Bàn cờ',
    cat: 'Con mèo',
    spiral: 'Xoắn ốc',
    butterfly: 'Cánh bướm',
    lantern: 'Đèn lồng',
    hourglass: 'Đồng hồ cát',
    skull: 'Đầu lâu',
    pagoda: 'Ngôi chùa',
    vault: 'Két sắt',
    owl: 'Cú mèo',
    castle: 'Lâu đài',
  },
})

export function builtInName(number: number): string {
  const level = CAMPAIGN[number - 1]
  return level ? t(level.name) : ''
}

/** The name of the file that a run plays, if it plays one. */
export function ownLevelName({ bricks, ownLevel, level }: Options): string | undefined {
  return (bricks ?? ownLevel) ? level : undefined
}

/** The generated levels of a run without end have no name. */
export function levelName(options: Options, { course, level }: State): string {
  return course.isSingle || course.lastLevel ? (ownLevelName(options) ?? builtInName(level)) : ''
}
