import type { Mode } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { WINNING_SCORE } from '#shared/games/redshirt/figures.ts'
import { MODES, type Options } from '#shared/games/redshirt/options.ts'
import { poster } from '../poster.ts'
import { t } from '../texts.ts'

const MINUTES = { classic: 5, voyage: 10, 'deep-space': 5 }

export function modes(): Mode<Options>[] {
  return MODES.map((mode) => ({
    options: { mode },
    name: t(mode),
    line: t(`${mode}Hint`, { score: formatNumber(WINNING_SCORE) }),
    minutes: MINUTES[mode],
    picture: poster,
  }))
}
