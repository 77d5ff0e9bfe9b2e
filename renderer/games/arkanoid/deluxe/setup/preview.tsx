import { useMemo, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { reachedAt } from '#renderer/state/players.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { span } from '#shared/engine/basics.ts'
import { firstLevelOf, worldOf, WORLDS } from '#shared/games/arkanoid/deluxe/field.ts'
import type { Board } from '#shared/games/arkanoid/deluxe/level.ts'
import { boardOf } from '#shared/games/arkanoid/deluxe/levels/index.ts'
import { firstLevel } from '#shared/games/arkanoid/deluxe/state.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Level as ClassicLevel } from '#shared/games/arkanoid/level.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { worldName } from '../names.ts'
import { levelPainter } from '../sprites/level.ts'
import { t } from '../texts.ts'

/** A number is a built-in level's. */
export function Thumbnail({ level }: { level: number | Board | ClassicLevel }): ReactNode {
  const paint = useMemo(() => levelPainter(typeof level === 'number' ? boardOf(level) : level), [level])
  return (
    <span className="arkanoid-thumbnail">
      <Painting paint={paint} />
    </span>
  )
}

/** The level that play begins with, and the other worlds beside it. */
export function Preview({ options, seats }: SetupProps<Options>): ReactNode {
  if (options.ownLevel) {
    return (
      <div className="arkanoid-preview">
        <figure>
          <Thumbnail level={options.ownLevel} />
          <figcaption className="clipped">{options.level}</figcaption>
        </figure>
      </div>
    )
  }
  const level = firstLevel(options)
  const chosen = worldOf(level)
  return (
    <div className="arkanoid-preview deluxe-worlds">
      {[chosen, ...span(1, WORLDS.length).filter((world) => world !== chosen)].map((world) => {
        const isOpen = world === chosen || world <= reachedAt(game.id, seats)
        return (
          <figure key={world} data-chosen={world === chosen} data-open={isOpen}>
            <Thumbnail level={world === chosen ? level : firstLevelOf(world)} />
            <figcaption className="clipped">
              {world}. {isOpen ? worldName(world) : t('notReached')}
            </figcaption>
          </figure>
        )
      })}
    </div>
  )
}
