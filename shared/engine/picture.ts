import type { Point, Size } from './basics.ts'

/** As 0xRRGGBB. */
export const INK = {
  ground: 0x04060f,
  panel: 0x141a38,
  wall: 0x323c93,
  grey: 0x8a93b8,
  white: 0xf2f4ff,
  blue: 0x3d8bff,
  yellow: 0xffd23f,
  green: 0x35d07f,
  red: 0xff4757,
  pink: 0xff8fd8,
  cyan: 0x38e1f0,
  orange: 0xff9f36,
  violet: 0xa978ff,
} as const

export const darker = (ink: number): number => (ink >> 1) & 0x7f7f7f

/** A plain drawing of a game, for a learning agent's videos. Its size is in pixels. */
export interface Picture<State = unknown> extends Size {
  draw(canvas: Canvas, state: State, seat: number): void
}

/** The digits, three dots wide and five high. Each octal digit is a row. */
const DIGITS = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717]
const SCORE_HEIGHT = 24

/** Draws on rows of red, green and blue bytes. Shapes are placed by their centres, and cut off at the edges. */
export class Canvas {
  constructor(
    private readonly bytes: Uint8Array,
    private readonly width: number,
  ) {}

  box({ x, y }: Point, width: number, height: number, ink: number): void {
    for (let row = Math.round(y - height / 2); row < Math.round(y + height / 2); row++)
      this.fillRow(row, x - width / 2, x + width / 2, ink)
  }

  disc({ x, y }: Point, radius: number, ink: number): void {
    for (let row = Math.round(y - radius); row < Math.round(y + radius); row++) {
      const reach = Math.sqrt(Math.max(0, radius * radius - (row + 0.5 - y) * (row + 0.5 - y)))
      this.fillRow(row, x - reach, x + reach, ink)
    }
  }

  /** A whole number, in dots of this size. */
  number({ x, y }: Point, value: number, dot: number, ink: number): void {
    const text = String(value)
    for (let index = 0; index < text.length; index++) {
      const dots = text[index] === '-' ? 0o700 : (DIGITS[Number(text[index])] ?? 0)
      const left = x + (4 * index - 2 * text.length + 1) * dot
      for (let bit = 0; bit < 15; bit++) {
        const place = { x: left + (bit % 3) * dot, y: y + (Math.floor(bit / 3) - 2) * dot }
        if ((dots >> (14 - bit)) & 1) this.box(place, dot, dot, ink)
      }
    }
  }

  private fillRow(row: number, left: number, right: number, ink: number): void {
    const { bytes, width } = this
    if (row < 0 || 3 * row * width >= bytes.length) return
    const end = 3 * (row * width + Math.min(width, Math.round(right)))
    for (let index = 3 * (row * width + Math.max(0, Math.round(left))); index < end; index += 3) {
      bytes[index] = ink >> 16
      bytes[index + 1] = ink >> 8
      bytes[index + 2] = ink
    }
  }
}

/** A frame is the picture with the score above it. Video encoders want even sides. */
export function frameSize({ width, height }: Size): Size {
  return { width: width + (width % 2), height: height + (height % 2) + SCORE_HEIGHT }
}

export function drawFrame<State>(
  picture: Picture<State>,
  state: State,
  seat: number,
  score: number,
): Uint8Array {
  const { width, height } = frameSize(picture)
  const bytes = new Uint8Array(3 * width * height)
  const whole = new Canvas(bytes, width)
  const scorePlace = { x: width / 2, y: SCORE_HEIGHT / 2 }
  whole.box({ x: width / 2, y: height / 2 }, width, height, INK.ground)
  whole.box(scorePlace, width, SCORE_HEIGHT, darker(INK.grey))
  whole.number(scorePlace, score, 3, INK.white)
  picture.draw(new Canvas(bytes.subarray(3 * width * SCORE_HEIGHT), width), state, seat)
  return bytes
}

/** The centre of a cell in a grid of squares. */
export function cellCentre(cell: number, columns: number, side: number): Point {
  return { x: ((cell % columns) + 0.5) * side, y: (Math.floor(cell / columns) + 0.5) * side }
}
