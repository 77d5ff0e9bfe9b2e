import type { Mode } from '#renderer/cabinet.ts'
import { MATCHES, type Options } from '#shared/games/horsechess/options.ts'
import { poster } from '../poster.ts'
import { t } from '../texts.ts'

const MINUTES = { standard: 45, quick: 25 }

export function modes(): Mode<Options>[] {
  return MATCHES.map((match) => ({
    options: { match },
    name: t(match),
    line: t(`${match}Hint`),
    minutes: MINUTES[match],
    picture: poster,
  }))
}
