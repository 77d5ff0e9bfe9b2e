import { useMemo, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { range } from '#shared/engine/basics.ts'
import { builtInNumber, CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { makeLevel } from '#shared/games/arkanoid/levels/index.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { firstLevel } from '#shared/games/arkanoid/state.ts'
import { Thumbnail } from '../levels/gallery.tsx'
import { levelName, ownLevelName } from '../levels/names.ts'
import { t } from '../texts.ts'

const PREVIEWED = 6

/** Levels from all along the way, which shows where it leads. */
function previewedNumbers(options: Options): number[] {
  const first = firstLevel(options)
  if (options.mode === 'classic') return [first]
  const last = options.mode === 'campaign' ? CAMPAIGN.length : first + 3 * (PREVIEWED - 1)
  return [
    ...new Set(
      range(PREVIEWED).map((index) => first + Math.round((index * (last - first)) / (PREVIEWED - 1))),
    ),
  ]
}

export function captionOf(options: Options, number: number): string {
  const name = levelName(options, number)
  return ownLevelName(options) ?? (name ? `${number}. ${name}` : t('levelNumber', { number }))
}

export function isMissing({ mode, level, bricks }: Options): boolean {
  return mode === 'classic' && !bricks && builtInNumber(level) === undefined
}

export function Preview({ options, seed }: SetupProps<Options>): ReactNode {
  const levels = useMemo(
    () =>
      (isMissing(options) ? [] : previewedNumbers(options)).map((number) => ({
        number,
        bricks: makeLevel(options, seed, number),
      })),
    [options, seed],
  )
  return (
    <div className="arkanoid-preview" data-count={levels.length}>
      {levels.map(({ number, bricks }) => (
        <figure key={number}>
          <Thumbnail bricks={bricks} number={number} />
          <figcaption className="clipped">{captionOf(options, number)}</figcaption>
        </figure>
      ))}
    </div>
  )
}
