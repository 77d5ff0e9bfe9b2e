import type { Sprite, Texture } from 'pixi.js'
import { circle, strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import { centreOf, TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { isFrightEnding } from '#shared/games/pacman/ghost-modes.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { HARDEST_LEVEL, levelRules, type Fruit } from '#shared/games/pacman/levels.ts'
import { isMouthOpen } from '#shared/games/pacman/pac-man.ts'
import type { Ghost, State } from '#shared/games/pacman/state.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import type { Sprites } from '../sprites/index.ts'
import { OPEN_MOUTH_DEGREES, PAC_MAN_COLOUR } from '../sprites/pac-man.ts'
import { seatGhost } from '../sprites/seats.ts'
import { t } from '../texts.ts'
import { Brush } from './brush.ts'
import type { Camera } from './camera.ts'
import type { Look } from './look.ts'
import type { Places } from './motion.ts'

/** Ticks into a death: the ghosts gloat, then he folds away, then he pops. */
export const DEATH = { foldsAt: 36, popsAt: 108 }
const FOLD_STEP_DEGREES = 10

/** Each of the warning's two colours lasts this long: just over two flashes a second. */
const FLASH_TICKS = 14
const FRUIT_FADE_TICKS = 90

/** The ghosts with their indexes. Last first, so that in a small house the next to leave is in front. */
export function backToFront({ ghosts }: State): [number, Ghost][] {
  return [...ghosts.entries()].reverse()
}

/** All that moves or comes and goes in the maze. */
export class Figures extends Brush {
  constructor(
    sprites: Sprites,
    private readonly camera: Camera,
    private readonly look: Look,
  ) {
    super(sprites)
    // Baked now, so that a death or a new fruit never waits for its picture.
    for (let mouth = 0; mouth < 360; mouth += FOLD_STEP_DEGREES) sprites.pacMan('UP', mouth)
    for (let level = 1; level <= HARDEST_LEVEL; level++) sprites.fruit(levelRules(level).fruit)
  }

  /** `seconds` drives what moves for show: the skirts, and the energizers' pulse. */
  draw(state: State, places: Places, seconds: number): void {
    const { phase, phaseTicks } = state
    const areGhostsGone =
      phase === 'over' || ((phase === 'dying' || phase === 'cleared') && phaseTicks > DEATH.foldsAt)
    this.redraw(() => {
      this.drawFood(state, seconds)
      const pacMan = this.pacManLook(state)
      if (pacMan) this.stampWrapped(state, pacMan, places.pacMan)
      if (!areGhostsGone) this.drawGhosts(state, places, seconds)
      if (this.look.ending) this.drawBanner(state, this.look.ending())
    })
  }

  private drawFood(state: State, seconds: number): void {
    const { maze, dots, level, fruitTicks, phase } = state
    const { map, energizers, fruit } = layoutOf(maze)
    for (const tile of energizers) {
      if (!hasTile(dots, tile)) continue
      this.stamp(this.sprites.energizer(), centreOf(map, tile)).scale.set(0.88 + 0.12 * Math.cos(seconds * 7))
    }
    if (phase === 'cleared' || phase === 'over') return
    if (this.look.fruits) {
      for (const { fruit: kind, place } of this.look.fruits(state)) {
        // It lies far from where the player is looking, so a ring beckons.
        const ring = this.sprites.get('beacon', 26, (pen) => strokePath(pen, circle(11), COLOURS.good, 1.2))
        this.stamp(ring, place).scale.set(0.9 + 0.12 * Math.sin(seconds * 6))
        this.drawFruit(kind, place, seconds)
      }
    } else if (fruitTicks > 0) {
      this.drawFruit(levelRules(level).fruit, fruit, seconds).alpha = Math.min(
        1,
        0.3 + fruitTicks / FRUIT_FADE_TICKS,
      )
    }
  }

  private drawFruit(fruit: Fruit, { x, y }: Point, seconds: number): Sprite {
    return this.stamp(this.sprites.fruit(fruit), { x, y: y + 0.6 * Math.sin(seconds * 5) })
  }

  private drawGhosts(state: State, places: Places, seconds: number): void {
    for (const [index, ghost] of backToFront(state)) {
      this.stampWrapped(state, this.ghostLook(state, ghost, seconds), at(places.ghosts, index))
    }
  }

  private pacManLook({ phase, phaseTicks, pacMan }: State): Texture | undefined {
    if (phase === 'over' || phase === 'frozen') return undefined
    if (phase === 'dying' && phaseTicks >= DEATH.foldsAt) {
      const folded = (phaseTicks - DEATH.foldsAt) / (DEATH.popsAt - DEATH.foldsAt)
      const mouth = Math.round((folded * 360) / FOLD_STEP_DEGREES) * FOLD_STEP_DEGREES
      return mouth < 360 ? this.sprites.pacMan('UP', mouth) : undefined
    }
    return this.sprites.pacMan(pacMan.direction, isMouthOpen(pacMan.travelledPixels) ? OPEN_MOUTH_DEGREES : 0)
  }

  private ghostLook(state: State, ghost: Ghost, seconds: number): Texture {
    const { sprites } = this
    if (ghost.shownPoints > 0) return sprites.label(String(ghost.shownPoints), sprites.hues.cyan, 7)
    if (ghost.mode === 'eaten') return sprites.eyes(ghost.direction)
    if (!ghost.isBlue) {
      if (ghost.player) return sprites.ghost(seatGhost(ghost.player.seat), ghost.direction, seconds)
      if (this.look.hasPlainGhosts) return sprites.ordinaryGhost(ghost.direction, seconds)
      return sprites.ghost(ghost.name, ghost.direction, seconds)
    }
    const isWarning = isFrightEnding(state) && Math.floor(state.frightTicks / FLASH_TICKS) % 2 === 0
    return sprites.frightened(isWarning, seconds)
  }

  /** What sticks out of one end of a tunnel shows at the other. */
  private stampWrapped(state: State, texture: Texture, place: Point): void {
    const width = layoutOf(state.maze).map.width * TILE_PIXELS
    this.stamp(texture, place)
    if (place.x < TILE_PIXELS) this.stamp(texture, { x: place.x + width, y: place.y })
    if (place.x > width - TILE_PIXELS) this.stamp(texture, { x: place.x - width, y: place.y })
  }

  /** Under the house, unless that would hide Pac-Man or could be out of view. */
  private bannerPlace({ maze }: State): Point {
    const { fruit, house, start } = layoutOf(maze)
    const { isFollowing, middle } = this.camera
    if (isFollowing) return { x: middle.x, y: middle.y + 3 * TILE_PIXELS }
    const isClear = Math.abs(start.y - fruit.y) >= 2 * TILE_PIXELS
    return { x: house.centre.x, y: isClear ? fruit.y : house.doorstep.y - 2 * TILE_PIXELS }
  }

  private drawBanner(state: State, ending: string): void {
    const { phase } = state
    const place = this.bannerPlace(state)
    if (phase === 'ready') this.stamp(this.sprites.label(t('ready'), PAC_MAN_COLOUR, 8), place)
    if (phase === 'over') this.stamp(this.sprites.label(ending, COLOURS.danger, 8), place)
    if (phase === 'cleared') this.stamp(this.sprites.label(t('cleared'), COLOURS.good, 8), place)
  }
}
