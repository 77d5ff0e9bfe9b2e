import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { paintDie } from '../sprites/dice.ts'
import { paintHorse } from '../sprites/horse.ts'
import { GILT } from '../sprites/marks.ts'
import { fillLacquer } from '../sprites/pictures.ts'

type Hues = Record<Colour, string>

/** Draws in a box that is 2 across, round its middle. */
function pictured(draw: (pen: Pen, hues: Hues) => void): Painter {
  return (pen, { width, height, hues }) => {
    fillLacquer(pen, width, height)
    placed(pen, width / 2, height / 2, Math.min(width, height) / 2, () => draw(pen, hues))
  }
}

function die(pen: Pen, face: number, x: number, y: number, size: number): void {
  placed(pen, x, y, size, () => {
    pen.rotate(0.5 * x + 0.08)
    paintDie(pen, face)
  })
}

function horse(pen: Pen, hues: Hues, colour: Colour, x: number, y: number, size: number): void {
  placed(pen, x, y, size, () => paintHorse(pen, { colour, hue: hues[colour] }))
}

export const PICTURES = {
  standard: pictured((pen, hues) => {
    horse(pen, hues, 'blue', -0.3, 0.2, 1.3)
    die(pen, 6, 0.48, 0.42, 0.85)
  }),
  quick: pictured((pen, hues) => {
    horse(pen, hues, 'green', -0.42, 0.12, 1.1)
    horse(pen, hues, 'green', 0.4, 0.35, 1.1)
  }),
  family: pictured((pen) => {
    die(pen, 3, -0.4, -0.35, 1)
    die(pen, 3, 0.4, 0.38, 1)
  }),
  'one-die': pictured((pen) => die(pen, 1, 0, 0, 1.4)),
  dash: pictured((pen, hues) => {
    strokePath(pen, 'M-0.85 -0.35H-0.4M-0.9 0.05H-0.5M-0.85 0.45H-0.55', GILT, 0.12)
    pen.rotate(0.25)
    horse(pen, hues, 'red', 0.25, 0.15, 1.3)
  }),
}
