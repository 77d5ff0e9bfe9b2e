import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import { generateDeck } from '#shared/games/redshirt/ships/generated.ts'
import { fixedDeck } from '#shared/games/redshirt/ships/index.ts'
import { paintShipModel } from '../sprites/homecoming.ts'
import { paintPhaser } from '../sprites/kit.ts'
import { picture, type Extras } from '../sprites/pictures.ts'
import { paintCrystal } from '../sprites/props.ts'
import { paintSpace } from '../sprites/scenery/space.ts'
import { themeOf } from '../sprites/scenery/themes.ts'

const SIDE = 3

/** Under the stars of a ship's colour, which fill a box of any shape. */
function inSpace(ship: number, paint: (pen: Pen, extras: Extras) => void): Painter {
  return (pen, box) => {
    const cell = box.width / 8
    placed(pen, 0, 0, cell, () => paintSpace(pen, 8, box.height / cell, themeOf(ship).trim))
    picture({ width: SIDE, height: SIDE }, paint)(pen, box)
  }
}

export const PICTURES = {
  classic: inSpace(0, (pen, extras) => {
    extras.alien(0, [0.75, 0.85])
    extras.prop([2.65, 2.1], paintCrystal)
    placed(pen, 1.65, 1.9, 1.5, () => extras.crewman([0, 0]))
  }),
  voyage: inSpace(1, (pen, extras) => {
    for (const ship of [1, 2, 3])
      placed(pen, ship - 0.5, 0.6, 0.95, () => paintShipModel(pen, fixedDeck(ship), ship))
    placed(pen, 1.2, 2.05, 1.3, () => extras.crewman([0, 0], { frame: 0 }))
    placed(pen, 1.9, 2.15, 0.8, () => paintPhaser(pen))
  }),
  deepSpace: inSpace(7, (pen) => {
    for (const [ship, x, y, size] of [
      [7, 1.75, 0.3, 0.4],
      [6, 2.4, 0.85, 0.8],
      [4, 1.05, 1.95, 1.7],
    ] as const)
      placed(pen, x, y, size, () => paintShipModel(pen, generateDeck(1, ship), ship))
  }),
}
