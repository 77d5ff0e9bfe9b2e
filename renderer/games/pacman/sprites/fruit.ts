import { fillCircle, fillRounded, lighten, type Pen } from '#renderer/stage/paint.ts'
import { fillOval, fillPath, fillPolygon, strokeLine } from '#renderer/stage/shapes.ts'
import type { Fruit } from '#shared/games/pacman/levels.ts'

const LEAF = '#46d468'
const STALK = '#c98f52'

function paintBerry(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  fillCircle(pen, x, y, radius, colour)
  fillCircle(pen, x - radius * 0.35, y - radius * 0.35, radius * 0.25, lighten(colour, 0.75))
}

export const FRUIT_ART: Record<Fruit, (pen: Pen) => void> = {
  cherries(pen) {
    strokeLine(pen, [-3, 1, -1.2, -3, 1.5, -5.5, 2.6, -2, 3, 2], STALK, 0.8)
    fillOval(pen, 3.6, -5.3, [2.3, 1.1], LEAF)
    paintBerry(pen, -3.1, 2.4, 2.9, '#ff3350')
    paintBerry(pen, 3, 3.4, 2.9, '#ff3350')
  },
  strawberry(pen) {
    fillPath(pen, 'M0 6.3C-4 4-6.5-1-4.5-3.3C-3-4.8 3-4.8 4.5-3.3C6.5-1 4 4 0 6.3', '#ff3d5e')
    for (const x of [-3, 0, 3]) fillOval(pen, x, -0.6, [0.35, 0.6], '#fff0b8')
    for (const x of [-1.5, 1.5]) fillOval(pen, x, 2, [0.35, 0.6], '#fff0b8')
    fillPolygon(
      pen,
      [-4, -4.6, -0.7, -4.8, 0, -6.8, 0.7, -4.8, 4, -4.6, 1.7, -2.3, 0, -3.2, -1.7, -2.3],
      LEAF,
    )
  },
  peach(pen) {
    fillCircle(pen, 1, 1.2, 4.7, '#ff8a5c')
    paintBerry(pen, -1, 1.2, 4.7, '#ffb070')
    fillOval(pen, 2.4, -4.3, [2.6, 1.2], LEAF)
  },
  apple(pen) {
    strokeLine(pen, [0, -2, 0.8, -5.8], STALK, 1)
    fillPath(pen, 'M0-3C6-6 8 3 2.5 6Q1 6.2 0 5.5Q-1 6.2-2.5 6C-8 3-6-6 0-3', '#ee2b3b')
    fillOval(pen, -3, -0.5, [0.8, 1.5], '#ffc9c9')
    fillOval(pen, -1.8, -5, [2, 1], LEAF)
  },
  grapes(pen) {
    strokeLine(pen, [0, -3, 0.6, -6.2], STALK, 0.9)
    fillOval(pen, 3, -5.3, [2.2, 1], LEAF)
    for (let row = 2; row >= 0; row--) {
      for (let grape = 0; grape < 3 - row; grape++) {
        paintBerry(pen, 3.7 * (grape - 1 + row / 2), -2 + row * 3.2, 2, '#b06bff')
      }
    }
  },
  flagship(pen) {
    fillPolygon(pen, [-1.5, 3.5, 0, 7, 1.5, 3.5], '#ff9f36')
    fillPolygon(pen, [0, -2, 6, 3, 6, 5.5, 0, 3, -6, 5.5, -6, 3], '#3d8bff')
    fillPath(pen, 'M0-6.5Q3.5-2 2 4H-2Q-3.5-2 0-6.5', '#f2f4ff')
    fillCircle(pen, 0, -1.2, 1.2, '#ff4757')
  },
  bell(pen) {
    fillCircle(pen, 0, 4.8, 1.6, '#9fe3ff')
    fillCircle(pen, 0, -5.2, 1.1, '#e8a51c')
    fillPath(pen, 'M-5.5 4Q-4 2-4-1C-4-6.2 4-6.2 4-1Q4 2 5.5 4Z', '#ffd23f')
    strokeLine(pen, [-5.3, 3.9, 5.3, 3.9], '#e8a51c', 1.2)
    strokeLine(pen, [-2.4, 1, -2.3, -1.5, -1.4, -3], '#fff6cf', 0.8)
  },
  key(pen) {
    strokeLine(pen, [0, -1, 0, 6, 2.6, 6], '#dfe6ff', 1.5)
    strokeLine(pen, [0, 3.4, 2.2, 3.4], '#dfe6ff', 1.3)
    fillRounded(pen, { x: -3.6, y: -6.5, width: 7.2, height: 6 }, 2.4, '#5cd0ff')
    fillCircle(pen, 0, -4, 1.1, '#0b1440')
  },
}
