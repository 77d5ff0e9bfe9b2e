// The icon: a joystick and a button on a dark tile. It is drawn in a square from 0 to 100.
import { clamp, lerp, range } from '../../shared/engine/basics.ts'
import { encodePng } from './png.ts'

type Rgb = [number, number, number]
/** How far a point is outside the shape; negative inside. */
type Shape = (x: number, y: number) => number

interface Layer {
  shape: Shape
  /** Colours at two heights, blended in between. */
  fill: [y: number, colour: number, y: number, colour: number]
  /** The width of the edge's fade, for glows. */
  blur?: number
  opacity?: number
}

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y)

function disc(centreX: number, centreY: number, radius: number, flatness = 1): Shape {
  return (x, y) => length((x - centreX) / flatness, y - centreY) - radius / flatness
}

function box(left: number, top: number, right: number, bottom: number, corner: number): Shape {
  return (x, y) => {
    const outX = Math.max(left + corner - x, x - right + corner)
    const outY = Math.max(top + corner - y, y - bottom + corner)
    return length(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0) - corner
  }
}

function rod(fromX: number, fromY: number, toX: number, toY: number, radius: number): Shape {
  const [alongX, alongY] = [toX - fromX, toY - fromY]
  return (x, y) => {
    const share = clamp(((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2), 0, 1)
    return length(x - fromX - alongX * share, y - fromY - alongY * share) - radius
  }
}

const flat = (colour: number): Layer['fill'] => [0, colour, 100, colour]

const LAYERS: Layer[] = [
  { shape: box(6, 6, 94, 94, 20), fill: [6, 0x4a58a8, 94, 0x232b5c] },
  { shape: box(7.2, 7.2, 92.8, 92.8, 18.8), fill: [6, 0x1a2147, 94, 0x070a18] },
  { shape: disc(46, 34, 16), fill: flat(0xff4fa3), blur: 21, opacity: 0.7 },
  { shape: box(18, 67, 82, 82, 6), fill: flat(0x38e1f0), blur: 14, opacity: 0.4 },
  { shape: box(59, 59, 75, 72, 4), fill: [59, 0xffe98a, 67, 0xf0a818] },
  { shape: rod(39.5, 66, 46, 34, 3.3), fill: [46, 0x7f89bd, 60, 0xf2f4ff] },
  { shape: box(29, 61.5, 50, 72, 4.5), fill: [61, 0x5866b8, 67, 0x323c73] },
  { shape: box(18, 66, 82, 82, 6), fill: [66, 0x2a8fd8, 82, 0x2358c9] },
  { shape: box(18, 66, 82, 77, 5.5), fill: [66, 0x8cf3fb, 77, 0x38c8f0] },
  { shape: disc(46, 34, 16), fill: [20, 0xff7fc0, 50, 0xe0247f] },
  { shape: disc(41, 26.5, 5, 1.4), fill: flat(0xffffff), blur: 2.5, opacity: 0.8 },
]

function colourAt([top, topColour, bottom, bottomColour]: Layer['fill'], y: number): Rgb {
  const share = clamp((y - top) / (bottom - top), 0, 1)
  const channel = (shift: number): number =>
    lerp((topColour >> shift) & 255, (bottomColour >> shift) & 255, share)
  return [channel(16), channel(8), channel(0)]
}

function pixelAt(x: number, y: number, pixelSize: number): number[] {
  let colour: Rgb = [0, 0, 0]
  let alpha = 0
  for (const { shape, fill, blur = 0, opacity = 1 } of LAYERS) {
    const inside = clamp(0.5 - shape(x, y) / Math.max(blur, pixelSize), 0, 1)
    const cover = opacity * inside * inside * (3 - 2 * inside)
    if (cover === 0) continue
    alpha = lerp(alpha, 1, cover)
    const [red, green, blue] = colourAt(fill, y)
    const share = cover / alpha
    colour = [lerp(colour[0], red, share), lerp(colour[1], green, share), lerp(colour[2], blue, share)]
  }
  return [...colour, alpha * 255].map(Math.round)
}

export function drawIcon(size: number): Buffer {
  const pixelSize = 100 / size
  const centres = range(size).map((index) => (index + 0.5) * pixelSize)
  return encodePng(centres.map((y) => centres.flatMap((x) => pixelAt(x, y, pixelSize))))
}
