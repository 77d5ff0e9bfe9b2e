import { defineTexts } from '#renderer/i18n/texts.ts'
import { isKeyOf } from '#shared/engine/basics.ts'

const en = {
  arcade: 'Arcade maze',
  labyrinth: 'Labyrinth',
  loops: 'Looped labyrinth',
  versus: 'Versus',
  'over-a-bot': 'As your lead over a bot',
  'four-ghosts': 'Full house',
  'four-ghosts.how': 'Eat all four ghosts on one energizer in the original game.',
  'last-moment': 'Just in time',
  'last-moment.how': 'Original: eat a ghost in its last half second of blue.',
  'both-fruits': 'Fruit salad',
  'both-fruits.how': 'Eat both fruits of one level in the original game.',
  untouched: 'Untouched',
  'untouched.how': 'Clear a maze of the original game without being caught.',
  'dead-ends': 'No way round',
  'dead-ends.how': 'Clear a labyrinth that has no loops.',
  'long-chain': 'Second helping',
  'long-chain.how': 'Chain energizers in Sprint, and eat five ghosts in a row.',
  'top-pace': 'Flat out',
  'top-pace.how': 'Reach the top pace in Sprint.',
  'clean-run': 'Racing line',
  'clean-run.how': 'Eat 100 dots in Sprint without stopping at a wall.',
  getaway: 'Getaway',
  'getaway.how': 'As Pac-Man in Versus, clear the maze or last the minute.',
}

const t = defineTexts('pacman-goals', {
  en,
  vi: {
    arcade: 'Mê cung cổ điển',
    labyrinth: 'Mê lộ',
    loops: 'Mê lộ đường vòng',
    versus: 'Đối kháng',
    'over-a-bot': 'Là số điểm hơn máy',
    'four-ghosts': 'Trọn bộ',
    'four-ghosts.how': 'Nguyên bản: ăn cả bốn con ma với một viên năng lượng.',
    'last-moment': 'Vừa kịp',
    'last-moment.how': 'Nguyên bản: ăn ma trong nửa giây xanh cuối cùng.',
    'both-fruits': 'Đĩa trái cây',
    'both-fruits.how': 'Nguyên bản: ăn cả hai trái cây của một màn.',
    untouched: 'Không sứt mẻ',
    'untouched.how': 'Nguyên bản: qua một màn mà không bị bắt.',
    'dead-ends': 'Hết đường vòng',
    'dead-ends.how': 'Qua một mê lộ không có đường vòng.',
    'long-chain': 'Ăn thêm suất',
    'long-chain.how': 'Nước rút: nối viên năng lượng để ăn liền năm con ma.',
    'top-pace': 'Hết tốc lực',
    'top-pace.how': 'Đạt nhịp cao nhất trong Nước rút.',
    'clean-run': 'Ôm cua',
    'clean-run.how': 'Nước rút: ăn 100 chấm mà không dừng trước tường.',
    getaway: 'Tẩu thoát',
    'getaway.how': 'Đối kháng: làm Pac-Man, ăn hết chấm hoặc trụ đủ một phút.',
  },
})

export const medalsName = (key: string): string => (isKeyOf(en, key) ? t(key) : key)

export function describeFeat(id: string): { name: string; how: string } {
  return { name: medalsName(id), how: medalsName(`${id}.how`) }
}
