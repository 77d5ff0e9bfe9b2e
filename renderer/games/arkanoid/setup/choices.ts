import type { Choice } from '#renderer/games/cabinet.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { DIFFICULTIES, MODES, type Options } from '#shared/games/arkanoid/options.ts'
import { t } from '../texts.ts'

export function choices(options: Options, isPractice: boolean): Choice[] {
  const mode = {
    key: 'mode',
    label: t('mode'),
    values: MODES.map((value) => ({
      value,
      label: t(value),
      hint: t(`${value}Hint`, { levels: CAMPAIGN.length }),
    })),
  }
  const difficulty = {
    key: 'difficulty',
    label: t('difficulty'),
    values: DIFFICULTIES.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) })),
  }
  const startLevel = {
    key: 'startLevel',
    label: t('startLevel'),
    values: CAMPAIGN.map((_, index) => ({ value: index + 1, label: String(index + 1) })),
  }
  return isPractice && options.mode !== 'classic' ? [mode, difficulty, startLevel] : [mode, difficulty]
}
