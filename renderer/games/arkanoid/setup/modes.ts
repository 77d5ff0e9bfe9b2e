import type { Mode } from '#renderer/cabinet.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { MODES, type Options } from '#shared/games/arkanoid/options.ts'
import { poster } from '../poster.ts'
import { t } from '../texts.ts'

const MINUTES = { classic: 2, campaign: 5, endless: 5 }

export function modes(): Mode<Options>[] {
  return MODES.map((mode) => ({
    options: { mode },
    name: t(mode),
    line: t(`${mode}Hint`, { levels: CAMPAIGN.length }),
    minutes: MINUTES[mode],
    picture: poster,
  }))
}
