import { useMemo, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import type { Pen, Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { game } from '#shared/games/redshirt/game.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import { generateDeck } from '#shared/games/redshirt/ships/generated.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { beamTo } from '#shared/games/redshirt/step.ts'
import { shipName } from '../names.ts'
import type { Point } from '../sprites/ink.ts'
import { picture, type Extras } from '../sprites/pictures.ts'
import { paintBadge, paintCrystal } from '../sprites/props.ts'
import { paintScenery } from '../sprites/scenery/index.ts'
import { FIELD, MARGIN } from '../sprites/scenery/site.ts'
import { t } from '../texts.ts'

function paintBoard(pen: Pen, extras: Extras, state: State): void {
  const { map } = layoutOf(state.deck)
  const placeOf = (cell: number): Point => [map.xOf(cell) + 0.5 + MARGIN, map.yOf(cell) + 0.5 + MARGIN]
  pen.beginPath()
  pen.roundRect(0, 0, FIELD.width, FIELD.height, 0.5)
  pen.clip()
  paintScenery(pen, state)
  for (const dot of state.dots) extras.prop(placeOf(dot), paintCrystal)
  for (const pill of state.pills) extras.prop(placeOf(pill), paintBadge)
  state.enemies.forEach(({ cell, kind }, index) =>
    extras.alien(index, placeOf(cell), { isTactical: kind === 'tactical' }),
  )
  extras.crewman(placeOf(state.crewman.cell))
}

/** The first ship, and its away mission. */
function firstBoards(aboard: State, seed: number): { first: State; aboard: Painter; away: Painter } {
  if (aboard.awaitsDeck) beamTo(aboard, generateDeck(seed, aboard.ship))
  const away = { ...aboard, isAway: true }
  beamTo(away, aboard.deck.toReversed())
  const painter = (state: State): Painter => picture(FIELD, (pen, extras) => paintBoard(pen, extras, state))
  return { first: aboard, aboard: painter(aboard), away: painter(away) }
}

export function Preview({ mode, options: { enemies, kit, ship }, seed }: SetupProps<Options>): ReactNode {
  const boards = useMemo(
    () => firstBoards(mode.start({ enemies, kit, ship }, seed, game.rulesVersion) as State, seed),
    [mode, enemies, kit, ship, seed],
  )
  return (
    <div className="redshirt-preview">
      {(['aboard', 'away'] as const).map((place) => (
        <figure key={place}>
          <span>
            <Painting paint={boards[place]} />
          </span>
          <figcaption className="stat-label">
            {place === 'away' ? t('away') : shipName(boards.first)}
          </figcaption>
        </figure>
      ))}
    </div>
  )
}
