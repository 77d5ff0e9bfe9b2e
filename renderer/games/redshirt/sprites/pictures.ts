import { fitted, placed, type Pen, type Painter } from '#renderer/stage/paint.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import { at, type Size } from '#shared/engine/basics.ts'
import { ALIENS, paintAlien, type AlienLook } from './aliens.ts'
import { paintCrewman, type CrewmanLook } from './crewman.ts'
import { FRAME_COUNT, type Point } from './ink.ts'

/** Puts characters into a picture for the menus. Places are in cells. */
export class Extras {
  private readonly frame: number

  constructor(
    private readonly pen: Pen,
    private readonly hues: Record<Hue, string>,
    seconds: number,
  ) {
    this.frame = (1 + Math.floor(seconds * 9)) % FRAME_COUNT
  }

  prop([x, y]: Point, paint: (pen: Pen) => void): void {
    placed(this.pen, x, y, 1, () => paint(this.pen))
  }

  crewman(place: Point, look: Partial<CrewmanLook> = {}): void {
    this.prop(place, (pen) =>
      paintCrewman(pen, { shirt: this.hues.red, pose: 'RIGHT', frame: this.frame, ...look }),
    )
  }

  alien(index: number, place: Point, look: Partial<AlienLook> = {}): void {
    const usual = { heading: 'RIGHT', frame: this.frame, isFleeing: false, isTactical: false } as const
    this.prop(place, (pen) =>
      paintAlien(pen, index, { ...usual, colour: this.hues[at(ALIENS, index).hue], ...look }),
    )
  }
}

/** A painter for a scene of so many cells, as large as fits and centred in its box. */
export function picture(size: Size, paint: (pen: Pen, extras: Extras) => void): Painter {
  return (pen, box) => fitted(pen, box, size, () => paint(pen, new Extras(pen, box.hues, box.seconds)))
}
