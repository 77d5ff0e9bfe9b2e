import type { Choice } from '#renderer/cabinet.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { CLASSIC_DIFFICULTIES, type Options } from '#shared/games/arkanoid/options.ts'
import { t } from '../texts.ts'

export function difficultyChoice(): Choice<Options> {
  return {
    key: 'difficulty',
    label: t('difficulty'),
    isMain: true,
    values: CLASSIC_DIFFICULTIES.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) })),
  }
}

export function startLevelChoice(): Choice<Options> {
  return {
    key: 'startLevel',
    label: t('startLevel'),
    values: CAMPAIGN.map((_, index) => ({ value: index + 1, label: String(index + 1) })),
  }
}
