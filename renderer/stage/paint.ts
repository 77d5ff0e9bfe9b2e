import { COLOURS, FONTS, type Hue } from '#renderer/theme/tokens.ts'
import { lerp, type Point, type Size } from '#shared/engine/basics.ts'

/** All art is drawn with this: into textures for the stage, and into the menus' pictures. */
export type Pen = CanvasRenderingContext2D

/** Draws a picture into a box. For an animated one, `seconds` counts up. */
export type Painter = (
  pen: Pen,
  box: { width: number; height: number; hues: Record<Hue, string>; seconds: number },
) => void

export const FULL_TURN = Math.PI * 2

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16))
}

function hex(channel: number): string {
  return Math.round(channel).toString(16).padStart(2, '0')
}

/** A colour between two `#rrggbb` colours. */
export function mix(from: string, to: string, fraction: number): string {
  const target = channels(to)
  const mixed = channels(from).map((channel, index) => lerp(channel, target[index] ?? 0, fraction))
  return `#${mixed.map(hex).join('')}`
}

export function lighten(colour: string, fraction: number): string {
  return mix(colour, '#ffffff', fraction)
}

export function darken(colour: string, fraction: number): string {
  return mix(colour, '#000000', fraction)
}

export function withAlpha(colour: string, alpha: number): string {
  return colour + hex(alpha * 255)
}

export function fillCircle(pen: Pen, x: number, y: number, radius: number, fill: Pen['fillStyle']): void {
  pen.fillStyle = fill
  pen.beginPath()
  pen.arc(x, y, radius, 0, FULL_TURN)
  pen.fill()
}

export interface Box extends Point, Size {}

export function fillRounded(pen: Pen, box: Box, radius: number, fill: Pen['fillStyle']): void {
  pen.fillStyle = fill
  pen.beginPath()
  pen.roundRect(box.x, box.y, box.width, box.height, radius)
  pen.fill()
}

/** Draws with a halo. Its size follows the pen's scale, which a canvas shadow by itself does not. */
export function glowing(pen: Pen, colour: string, blur: number, draw: () => void): void {
  const { a, b } = pen.getTransform()
  pen.save()
  pen.shadowColor = colour
  pen.shadowBlur = blur * Math.hypot(a, b)
  draw()
  pen.restore()
}

/** Draws with the origin at (x, y), scaled. */
export function placed(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save()
  pen.translate(x, y)
  pen.scale(scale, scale)
  draw()
  pen.restore()
}

/** Draws a picture of a size from its top left corner, as large as fits in the middle of a box. */
export function fitted(pen: Pen, box: Size, picture: Size, draw: () => void): void {
  const scale = Math.min(box.width / picture.width, box.height / picture.height)
  placed(pen, (box.width - scale * picture.width) / 2, (box.height - scale * picture.height) / 2, scale, draw)
}

/** Sets the font, and centres what is written both ways. */
export function centreText(pen: Pen, font: string): void {
  Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle' })
}

/** Draws the right side of something, then its mirror image. `side` is 1, then -1. */
export function bothSides(pen: Pen, draw: (side: number) => void): void {
  for (const side of [1, -1]) {
    pen.save()
    pen.scale(side, 1)
    draw(side)
    pen.restore()
  }
}

/** The least size of text that can be read from a sofa, in device pixels: 26 at 1920 by 1080. */
export function smallestText(): number {
  return Math.ceil(devicePixelRatio * Math.min(innerHeight / 41.5, innerWidth / 73.8))
}

/** Writes a heading round the origin, with a dark outline that sets it off from anything. */
export function paintOutlinedText(pen: Pen, text: string, colour: string, size: number): void {
  centreText(pen, `${size}px ${FONTS.display}`)
  Object.assign(pen, {
    fillStyle: colour,
    strokeStyle: COLOURS.field,
    lineWidth: size / 4,
    lineJoin: 'round',
  })
  pen.strokeText(text, 0, 0)
  pen.fillText(text, 0, 0)
}
