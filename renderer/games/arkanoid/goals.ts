import { defineTexts } from '#renderer/i18n/texts.ts'
import { isKeyOf } from '#shared/engine/basics.ts'

const en = {
  campaign: 'Campaign',
  endless: 'Endless',
  deluxe: 'Deluxe',
  together: 'Deluxe together',
  'not-easy': 'On Normal or Hard',
  'all-on-hard': 'On Hard, from world 1',
  smash: 'Smash',
  smashHow: 'Break a red brick with one fast ball, in Campaign or Endless.',
  'in-the-attic': 'In the attic',
  'in-the-atticHow': 'Make ten hits in one flight, in Campaign or Endless.',
  juggler: 'Juggler',
  jugglerHow: 'Have nine balls in the air in Deluxe.',
  'full-kit': 'Full kit',
  'full-kitHow': 'Have three good powers at once in Deluxe.',
  'chain-reaction': 'Chain reaction',
  'chain-reactionHow': 'Set off ten explosions in one chain.',
  untouched: 'Untouched',
  untouchedHow: 'Beat a guardian without being hit or losing a ball.',
  'portal-hopper': 'Portal hopper',
  'portal-hopperHow': 'Go through three portals between two bounces.',
  'last-guardian': 'Eye closed',
  'last-guardianHow': 'Beat the guardian of the fifth world.',
}

const t = defineTexts('arkanoid-goals', {
  en,
  vi: {
    campaign: 'Chiến dịch',
    endless: 'Vô tận',
    deluxe: 'Deluxe',
    together: 'Deluxe hai người',
    'not-easy': 'Ở mức Thường hoặc Khó',
    'all-on-hard': 'Ở mức Khó, từ thế giới 1',
    smash: 'Một phát vỡ',
    smashHow: 'Phá ngay gạch đỏ bằng bóng nhanh (Chiến dịch, Vô tận).',
    'in-the-attic': 'Lên gác mái',
    'in-the-atticHow': 'Trúng mười lần trong một đường bóng (Chiến dịch, Vô tận).',
    juggler: 'Tung hứng',
    jugglerHow: 'Có chín quả bóng cùng bay trong Deluxe.',
    'full-kit': 'Đủ đồ nghề',
    'full-kitHow': 'Có ba sức mạnh tốt cùng lúc trong Deluxe.',
    'chain-reaction': 'Nổ dây chuyền',
    'chain-reactionHow': 'Gây ra mười vụ nổ trong một chuỗi.',
    untouched: 'Không một vết xước',
    untouchedHow: 'Hạ một hộ vệ mà không trúng đòn, không mất bóng.',
    'portal-hopper': 'Xuyên không',
    'portal-hopperHow': 'Qua ba cổng giữa hai lần đỡ bóng.',
    'last-guardian': 'Khép mắt',
    'last-guardianHow': 'Hạ hộ vệ của thế giới thứ năm.',
  },
})

const textOf = (key: string): string => (isKeyOf(en, key) ? t(key) : key)

export const goalNames = {
  medals: textOf,
  term: textOf,
  feat: (id: string): { name: string; how: string } => ({ name: textOf(id), how: textOf(`${id}How`) }),
}
