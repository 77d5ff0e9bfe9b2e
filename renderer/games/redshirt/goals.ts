import { defineTexts } from '#renderer/i18n/texts.ts'
import { isKeyOf } from '#shared/engine/basics.ts'
import { LONG_SHOT_CELLS, NARROW_ESCAPE_STEPS, VOYAGE_FEATS } from '#shared/games/redshirt/goals.ts'

const en = {
  classic: 'Classic',
  voyage: 'Voyage, no kit',
  'voyage-kit': 'Voyage',
  'deep-space': 'Deep Space, no kit',
  'deep-space-kit': 'Deep Space',
  whole: 'From the first ship',
  reachShip: 'Reach ship {{ship}}',
  'full-house': 'Full house',
  'full-houseHow': 'Catch all four aliens on one badge.',
  'away-team': 'Away team of one',
  'away-teamHow': 'Take the last crystal while on an away mission.',
  'narrow-escape': 'Narrow escape',
  'narrow-escapeHow': 'Use a side pad with the tricorder at {{steps}} steps or less.',
  'long-shot': 'Long shot',
  'long-shotHow': 'Stun an alien from {{cells}} steps away.',
  'no-visitors': 'No visitors',
  'no-visitorsHow': 'Have two aliens run into the same door.',
  'rude-awakening': 'Rude awakening',
  'rude-awakeningHow': 'Stun an alien, grab a badge before it wakes, and catch it.',
  'hold-fire': 'Hold your fire',
  'hold-fireHow': 'Clear a ship uncaught, with the phaser still full.',
  'home-at-last': 'Home at last',
  'home-at-lastHow': 'Win a Voyage from the first ship.',
}

const t = defineTexts('redshirt-goals', {
  en,
  vi: {
    classic: 'Cổ điển',
    voyage: 'Du hành tay không',
    'voyage-kit': 'Du hành',
    'deep-space': 'Vũ trụ, tay không',
    'deep-space-kit': 'Vũ trụ sâu',
    whole: 'Từ con tàu đầu tiên',
    reachShip: 'Tới tàu {{ship}}',
    'full-house': 'Tóm trọn ổ',
    'full-houseHow': 'Bắt cả bốn quái vật chỉ với một huy hiệu.',
    'away-team': 'Một mình đổ bộ',
    'away-teamHow': 'Nhặt viên tinh thể cuối cùng khi đang đổ bộ.',
    'narrow-escape': 'Thoát trong gang tấc',
    'narrow-escapeHow': 'Qua cổng bên khi máy dò báo còn {{steps}} bước trở xuống.',
    'long-shot': 'Thiện xạ',
    'long-shotHow': 'Bắn choáng một quái vật từ cách {{cells}} bước.',
    'no-visitors': 'Miễn tiếp khách',
    'no-visitorsHow': 'Cho hai quái vật đâm vào cùng một cánh cửa.',
    'rude-awakening': 'Chưa kịp tỉnh',
    'rude-awakeningHow': 'Bắn choáng, lấy huy hiệu trước khi nó tỉnh, rồi bắt nó.',
    'hold-fire': 'Không tốn một phát',
    'hold-fireHow': 'Qua một tàu mà không bị bắt, súng vẫn đầy đạn.',
    'home-at-last': 'Về đến nhà',
    'home-at-lastHow': 'Thắng một chuyến Du hành từ con tàu đầu tiên.',
  },
})

export function medalsName(id: string): string {
  return isKeyOf(en, id) ? t(id) : id
}

export const reachShip = (ship: number): string => t('reachShip', { ship })

export function featName(id: string): { name: string; how: string } {
  if (!isKeyOf(VOYAGE_FEATS, id)) return { name: id, how: '' }
  return { name: t(id), how: t(`${id}How`, { cells: LONG_SHOT_CELLS, steps: NARROW_ESCAPE_STEPS }) }
}
