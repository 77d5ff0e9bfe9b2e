// The five backdrops. All are dim, and hold nothing small, round and bright, which could be taken for a ball.
import {
  fillCircle,
  fillRounded,
  FULL_TURN,
  glowing,
  lighten,
  mix,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { circle, fillPath, strokePath, verticalFade } from '#renderer/stage/shapes.ts'
import { at, lerp, range } from '#shared/engine/basics.ts'
import { randomInt, seedRandom } from '#shared/engine/random.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import { fillGlow } from '../../sprites/pieces.ts'
import { paintPlanet } from '../../sprites/scenery.ts'
import { star } from './bricks.ts'

const { width: WIDTH, height: HEIGHT } = FIELD

/** A number between two others. It is seeded, so a world always looks the same. */
type Between = (least: number, most: number) => number

interface World {
  accent: string
  /** From top to bottom. */
  sky: string[]
  paintScenery(pen: Pen, between: Between): void
  /** What drifts across it, in pixels a second. */
  mote: { dx: number; dy: number; paint(pen: Pen): void }
}

/** Land from side to side, with a corner every `step`. It is higher at the sides by `rise`. */
function ridge(between: Between, level: number, roughness: number, step: number, rise = 0): string {
  const corners = range(Math.ceil(WIDTH / step) + 1).map((index) => {
    const height =
      between(0, roughness) * (index % 2 ? 1 : 0.45) + rise * ((2 * index * step) / WIDTH - 1) ** 2
    return `L${index * step} ${level - height}`
  })
  return `M0 ${HEIGHT}${corners.join('')}V${HEIGHT}Z`
}

function paintStars(pen: Pen, between: Between, count: number, depth: number): void {
  for (let index = 0; index < count; index++)
    fillCircle(
      pen,
      between(0, WIDTH),
      between(0, depth),
      between(0.4, 1.1),
      withAlpha('#cfe0ff', between(0.2, 0.7)),
    )
}

function paintCoral(pen: Pen, between: Between, length: number, colour: string): void {
  strokePath(pen, `M0 0V${-length}`, colour, length / 4)
  if (length < 11) return
  for (const side of [-1, 1]) {
    placed(pen, 0, -length, 1, () => {
      pen.rotate(side * between(0.25, 0.7))
      paintCoral(pen, between, length * between(0.62, 0.8), colour)
    })
  }
}

const lagoon: World = {
  accent: '#2fd6d0',
  sky: ['#0a5068', '#073450', '#05203a', '#031226'],
  paintScenery(pen, between) {
    fillGlow(pen, 300, -40, 420, '#5ff0e0', 0.3)
    const light = verticalFade(pen, 0, 540, withAlpha('#9ffff0', 0.1), withAlpha('#9ffff0', 0))
    for (let x = 40; x < 700; x += between(50, 110))
      fillPath(pen, `M${x} 0h${between(14, 44)}L${2.3 * x - 260} 560h${-between(50, 120)}Z`, light)
    const whale =
      'M0 0C10-26 70-30 120-12C140-6 150-10 158-26L166-12 184-14C170 6 140 22 84 24L70 42 60 24C24 22 0 16 0 0Z'
    placed(pen, 470, 385, 1.25, () => fillPath(pen, whale, withAlpha('#021428', 0.45)))
    for (let fish = 0; fish < 22; fish++)
      placed(pen, between(110, 330), between(360, 440), between(0.6, 1.1), () =>
        fillPath(pen, 'M8 0Q1-5-6 0L-11-4V4L-6 0Q1 5 8 0Z', withAlpha('#2fa8b8', 0.25)),
      )
    fillPath(pen, ridge(between, 590, 26, 34, 110), '#06243c')
    for (const x of [14, 40, 68, 150, 190, 640, 742, 775, 802]) {
      const bend = between(35, 70)
      strokePath(
        pen,
        `M${x} ${HEIGHT}q18 ${-bend / 2} 0 ${-bend}${`t0 ${-bend}`.repeat(3)}`,
        '#08484c',
        between(5, 9),
      )
    }
    for (const [x, colour] of [
      [105, '#59285f'],
      [235, '#173f6b'],
      [590, '#4d2a55'],
      [700, '#63323f'],
    ] as const)
      placed(pen, x, HEIGHT, 1, () => paintCoral(pen, between, between(30, 44), colour))
    fillPath(pen, ridge(between, 612, 14, 24, 40), '#020c1c')
  },
  mote: { dx: 4, dy: -26, paint: (pen) => strokePath(pen, circle(3), withAlpha('#9ffff0', 0.3), 0.9) },
}

const forge: World = {
  accent: '#ff7a2f',
  sky: ['#12060c', '#220a10', '#3c1010', '#64200e'],
  paintScenery(pen, between) {
    for (const [x, y, radius] of [
      [40, 150, 120],
      [205, 40, 74],
      [790, 260, 96],
    ] as const) {
      placed(pen, x, y, 1, () => {
        pen.setLineDash([(FULL_TURN * radius) / 28])
        pen.lineWidth = radius / 5
        pen.strokeStyle = '#301216'
        pen.stroke(circle(radius))
        pen.setLineDash([])
        strokePath(pen, circle(0.82 * radius), '#301216', radius / 4)
        fillPath(pen, star(6, 0.9 * radius, 0.16 * radius), '#301216')
      })
    }
    fillGlow(pen, 540, 372, 240, '#ff5a1f', 0.4)
    fillPath(pen, 'M250 612Q440 500 500 380l20 7 22-5 18 6 22-9Q650 510 816 580V612Z', '#1e0a0e')
    const lava = 'M522 388q-4 40-26 66t-20 70-50 70M560 389q0 44 24 70t30 72M542 384q8 50-6 86'
    glowing(pen, '#ff5a1f', 12, () => strokePath(pen, lava, '#a8380f', 3))
    fillPath(pen, ridge(between, 590, 50, 38, 130), '#14070b')
    fillRounded(
      pen,
      { x: 0, y: 580, width: WIDTH, height: 32 },
      0,
      verticalFade(pen, 580, HEIGHT, '#ff5a1f00', '#ff6a1fb0'),
    )
    fillPath(pen, ridge(between, 616, 18, 27, 30), '#0c0408')
  },
  mote: { dx: 14, dy: -44, paint: (pen) => strokePath(pen, 'M-.6 2 .6-2', withAlpha('#ff9a3c', 0.6), 1.4) },
}

const glacier: World = {
  accent: '#8fd8ff',
  sky: ['#040a20', '#081838', '#0e2c50', '#16406a'],
  paintScenery(pen, between) {
    paintStars(pen, between, 130, 420)
    for (const [level, phase, colour] of [
      [250, 0, '#8a5cff'],
      [340, 2, '#2fe6a8'],
    ] as const) {
      for (let x = 0; x < WIDTH; x += 4) {
        const foot = level + 46 * Math.sin(x / 130 + phase) + 16 * Math.sin(x / 47) - x / 14
        const top = foot - between(130, 180)
        const shades = [0, 0.04, 0.1, 0.24, 0].map((alpha) => withAlpha(colour, alpha * 0.6))
        fillRounded(
          pen,
          { x, y: top, width: 8, height: foot - top },
          0,
          verticalFade(pen, top, foot, ...shades),
        )
      }
    }
    fillPath(
      pen,
      ridge(between, 540, 130, 68, 60),
      verticalFade(pen, 370, 560, '#5a86b4', '#1a3c66', '#122c52'),
    )
    fillPath(
      pen,
      ridge(between, 585, 70, 51, 70),
      verticalFade(pen, 460, 600, '#2c5888', '#0c2040', '#08162e'),
    )
    for (const x of [18, 52, 92, 124, 700, 738, 768, 800])
      placed(pen, x, 606, between(0.8, 1.5), () =>
        fillPath(pen, 'M0-70 11-46H6L17-24H10L22 0H-22L-10-24H-17L-6-46H-11Z', '#040d20'),
      )
    fillPath(pen, ridge(between, 610, 10, 60, 14), '#0f2748')
  },
  mote: { dx: -12, dy: 30, paint: (pen) => fillPath(pen, star(6, 3, 0.8), withAlpha('#dff2ff', 0.4)) },
}

function paintTowers(pen: Pen, between: Between, tallest: number, colour: string, light: number): void {
  for (let x = -10; x < WIDTH;) {
    const width = between(34, 66)
    const top = HEIGHT - between(0.45, 1) * tallest * (0.5 + Math.abs(x / WIDTH - 0.48))
    fillRounded(pen, { x, y: top, width, height: HEIGHT }, 0, colour)
    if (between(0, 1) < 0.35) strokePath(pen, `M${x + width / 2} ${top}v-24`, colour, 2)
    for (let y = top + 9; y < HEIGHT - 50; y += 12) {
      for (let left = x + 6; left < x + width - 9; left += 9) {
        const lamp = withAlpha(between(0, 1) < 0.6 ? '#ffcf70' : '#58e0ff', light)
        if (between(0, 1) < 0.3) fillRounded(pen, { x: left, y, width: 4, height: 5 }, 0, lamp)
      }
    }
    x += width + between(0, 6)
  }
}

const city: World = {
  accent: '#ff4fc8',
  sky: ['#08051e', '#160a36', '#34104e', '#5c1858'],
  paintScenery(pen, between) {
    paintStars(pen, between, 60, 300)
    fillGlow(pen, 408, 480, 330, '#ff3fa0', 0.26)
    pen.save()
    pen.clip(
      new Path2D(
        range(9)
          .map((band) => `M0 ${340 + 24 * band}h${WIDTH}v${24 - 1.6 * band}H0Z`)
          .join(''),
      ),
    )
    fillCircle(pen, 408, 480, 136, verticalFade(pen, 344, 560, '#8a3a56', '#70195e'))
    pen.restore()
    for (const [from, to] of [
      [150, 330],
      [690, 470],
    ])
      fillPath(pen, `M${from} 560L${to} 0h90Z`, verticalFade(pen, 0, 560, '#58e0ff00', '#58e0ff20'))
    paintTowers(pen, between, 330, '#1e0e3e', 0.16)
    paintTowers(pen, between, 200, '#0a0620', 0.36)
    glowing(pen, '#ff4fc8', 10, () => strokePath(pen, `M0 604H${WIDTH}`, '#8a2a78', 1.5))
  },
  mote: { dx: -50, dy: 300, paint: (pen) => strokePath(pen, 'M1.2-7-1.2 7', withAlpha('#a8c8ff', 0.25), 1) },
}

const cosmos: World = {
  accent: '#a978ff',
  sky: ['#03020e', '#070420', '#0a0526', '#050318'],
  paintScenery(pen, between) {
    for (let cloud = 0; cloud < 34; cloud++) {
      const along = between(0, 1)
      const colour = mix('#2a5cff', '#e03cc0', between(0, 1))
      fillGlow(pen, along * WIDTH, lerp(480, 90, along) + between(-80, 80), between(70, 190), colour, 0.13)
    }
    paintStars(pen, between, 340, HEIGHT)
    placed(pen, 150, 400, 1, () => {
      pen.transform(0.9, -0.35, 0.2, 0.42, 0, 0)
      fillGlow(pen, 0, 0, 70, '#ffd8f0', 0.4)
      for (let dust = 0; dust < 500; dust++) {
        const out = between(8, 120)
        const angle = out / 22 + Math.PI * dust + between(-0.35, 0.35)
        fillCircle(pen, out * Math.cos(angle), out * Math.sin(angle), 1.2, withAlpha('#c8b8ff', 0.32))
      }
    })
    paintPlanet(pen, 680, 430, 58, '#7a4ce0')
    glowing(pen, '#4a8cff', 36, () => fillCircle(pen, 408, 1790, 1200, '#2c56b0'))
    fillCircle(pen, 408, 1792, 1200, '#060a26')
  },
  mote: { dx: -9, dy: 5, paint: (pen) => fillPath(pen, star(4, 4, 0.7), withAlpha('#e0d4ff', 0.45)) },
}

const WORLD_LOOKS = [lagoon, forge, glacier, city, cosmos]

export function lookOfWorld(world: number): World {
  return at(WORLD_LOOKS, world - 1)
}

/** From the field's top left corner. */
export function paintWorld(pen: Pen, world: number): void {
  const look = lookOfWorld(world)
  const random = seedRandom(world)
  pen.save()
  pen.clip(new Path2D(`M0 0H${WIDTH}V${HEIGHT}H0Z`))
  fillRounded(pen, { x: 0, y: 0, ...FIELD }, 0, verticalFade(pen, 0, HEIGHT, ...look.sky))
  look.paintScenery(pen, (least, most) => lerp(least, most, randomInt(random, 0, 1000) / 1000))
  pen.restore()
}

export function paintWalls(pen: Pen, world: number): void {
  const { accent } = lookOfWorld(world)
  const walls = `M0 ${HEIGHT}V0H${WIDTH}V${HEIGHT}`
  glowing(pen, accent, 16, () => strokePath(pen, walls, accent, 6))
  strokePath(pen, walls, lighten(accent, 0.7), 2.5)
}
