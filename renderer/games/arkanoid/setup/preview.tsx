import { useMemo, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { range } from '#shared/engine/basics.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { builtInNumber } from '#shared/games/arkanoid/levels/campaign.ts'
import type { ShaftMode } from '#shared/games/arkanoid/modes.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import type { State } from '#shared/games/arkanoid/state.ts'
import { Thumbnail } from '../levels/gallery.tsx'
import { levelName, ownLevelName } from '../levels/names.ts'
import { t } from '../texts.ts'

const PREVIEWED = 6

/** Levels from all along the way, which shows where it leads. */
function previewedNumbers({ level: first, course }: State): number[] {
  if (course.isSingle) return [first]
  const last = course.lastLevel ?? first + 3 * (PREVIEWED - 1)
  return [
    ...new Set(
      range(PREVIEWED).map((index) => first + Math.round((index * (last - first)) / (PREVIEWED - 1))),
    ),
  ]
}

export function captionOf(options: Options, name: string, number: number): string {
  return ownLevelName(options) ?? (name ? `${number}. ${name}` : t('levelNumber', { number }))
}

/** Whether Classic's options name a level that is neither built in nor in them. */
export function isMissing({ level, bricks }: Options): boolean {
  return !bricks && builtInNumber(level) === undefined
}

export function Preview({
  mode,
  options,
  seed,
}: Omit<SetupProps<Options>, 'mode'> & { mode: ShaftMode }): ReactNode {
  const levels = useMemo(() => {
    const state = mode.start(options, seed, game.rulesVersion)
    return (state.course.isSingle && isMissing(options) ? [] : previewedNumbers(state)).map((number) => ({
      number,
      name: levelName(options, { ...state, level: number }),
      bricks: mode.boards?.make(options, seed, number) ?? [],
    }))
  }, [mode, options, seed])
  return (
    <div className="arkanoid-preview" data-count={levels.length}>
      {levels.map(({ number, name, bricks }) => (
        <figure key={number}>
          <Thumbnail bricks={bricks} number={number} />
          <figcaption className="clipped">{captionOf(options, name, number)}</figcaption>
        </figure>
      ))}
    </div>
  )
}
