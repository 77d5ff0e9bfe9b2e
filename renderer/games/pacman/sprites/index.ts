import type { Texture } from 'pixi.js'
import { Atlas } from '#renderer/stage/atlas.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import type { Fruit } from '#shared/games/pacman/levels.ts'
import type { GhostName } from '#shared/games/pacman/state.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { FRUIT_ART } from './fruit.ts'
import { paintEyes, paintFrightened, paintGhost, paintOrdinaryGhost } from './ghost.ts'
import { paintLabel } from './label.ts'
import { paintDot, paintEnergizer, paintPacMan } from './pac-man.ts'

/** A figure, and room for its glow. */
const FIGURE_SIZE = 22

const RIPPLE_FRAMES = 6
const RIPPLES_PER_SECOND = 2.5

function rippleAt(seconds: number): number {
  return (Math.floor(seconds * RIPPLES_PER_SECOND * RIPPLE_FRAMES) % RIPPLE_FRAMES) / RIPPLE_FRAMES
}

/** The game's art as textures of one scale. */
export class Sprites extends Atlas {
  readonly hues: ViewContext['hues']

  constructor(context: Pick<ViewContext, 'bake' | 'release' | 'hues'>, pixelsPerUnit: number) {
    super(context, pixelsPerUnit)
    this.hues = context.hues
  }

  pacMan(direction: Direction, mouthDegrees: number): Texture {
    const name = `pac-man ${direction} ${mouthDegrees}`
    return this.get(name, FIGURE_SIZE, (pen) => paintPacMan(pen, direction, mouthDegrees))
  }

  ghost(name: GhostName, direction: Direction, seconds: number): Texture {
    const ripple = rippleAt(seconds)
    return this.get(`${name} ${direction} ${ripple}`, FIGURE_SIZE, (pen) =>
      paintGhost(pen, name, this.hues, direction, ripple),
    )
  }

  ordinaryGhost(direction: Direction, seconds: number): Texture {
    const ripple = rippleAt(seconds)
    return this.get(`ordinary ${direction} ${ripple}`, FIGURE_SIZE, (pen) =>
      paintOrdinaryGhost(pen, direction, ripple),
    )
  }

  frightened(isWarning: boolean, seconds: number): Texture {
    const ripple = rippleAt(seconds)
    const name = `frightened ${isWarning} ${ripple}`
    return this.get(name, FIGURE_SIZE, (pen) => paintFrightened(pen, isWarning, ripple))
  }

  eyes(direction: Direction): Texture {
    return this.get(`eyes ${direction}`, FIGURE_SIZE, (pen) => paintEyes(pen, direction))
  }

  fruit(fruit: Fruit): Texture {
    return this.get(fruit, FIGURE_SIZE, FRUIT_ART[fruit])
  }

  dot(): Texture {
    return this.get('dot', 2.5, paintDot)
  }

  energizer(): Texture {
    return this.get('energizer', 18, paintEnergizer)
  }

  label(text: string, colour: string, size: number): Texture {
    return this.get(`label ${text} ${colour} ${size}`, [size * (text.length + 1), size * 2], (pen) =>
      paintLabel(pen, text, colour, size),
    )
  }

  /** A short piece of a line, to stretch. WebGL leaves a sprite's own edges jagged, so it has a clear pixel on each side. */
  stripe(colour: string, width: number): Texture {
    return this.get(`stripe ${colour} ${width}`, [1, width + 2 / this.pixelsPerUnit], (pen) => {
      pen.fillStyle = colour
      pen.fillRect(-2, -width / 2, 4, width)
    })
  }
}
