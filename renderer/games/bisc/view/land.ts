import { Sprite } from 'pixi.js'
import type { Pen } from '#renderer/stage/paint.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { at } from '#shared/engine/basics.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { terrainOf } from '#shared/games/bisc/terrain.ts'
import { Grid } from '../sprites/grid.ts'
import { paintCell, type Land } from '../sprites/land.ts'
import type { Look } from '../sprites/looks.ts'

const NOT_PAINTED = -2
const FLOOD_SECONDS = 0.45
const DRAIN_SECONDS = 0.9
const SLOWEST_RING_SECONDS = 0.05
const CREST_SECONDS = 0.07

/** Rings of cells that change one after another. A bright crest runs ahead of a flood. */
interface Wave {
  rings: number[][]
  ringSeconds: number
  age: number
  crest: string | undefined
  crested: number
  settled: number
}

/** The arena's floor and land, on one texture in which only the cells that change are painted again. */
export class LandLayer {
  readonly sprite: Sprite
  private readonly shown: Int8Array
  private readonly land: Land
  private pen: Pen | undefined
  private waves: Wave[] = []

  constructor(
    private readonly context: ViewContext,
    { size, unit, origin }: Grid,
    looks: readonly Look[],
  ) {
    const side = Math.round(size * unit)
    this.sprite = new Sprite({ texture: context.bake(side, side, (pen) => (this.pen = pen)), ...origin })
    this.shown = new Int8Array(size * size).fill(NOT_PAINTED)
    this.land = { grid: new Grid(size, unit), looks, terrain: terrainOf(size, ''), owners: this.shown }
  }

  show({ owners, terrain }: State): void {
    if (terrain.marks !== this.land.terrain.marks) this.shown.fill(NOT_PAINTED)
    this.land.terrain = terrain
    const crests = this.waves.flatMap((wave) => wave.rings.slice(wave.settled, wave.crested).flat())
    const changed = owners.flatMap((owner, cell) => (owner === this.shown[cell] ? [] : [cell]))
    this.waves = []
    this.settle([...changed, ...crests], owners)
  }

  /** Colours captured cells, from the trail inward. */
  flood(cells: readonly number[], trail: readonly number[], crest: string): void {
    const waiting = new Set(cells)
    const rings: number[][] = []
    let ring = trail.filter((cell) => waiting.delete(cell))
    while (ring.length > 0) {
      rings.push(ring)
      ring = ring.flatMap((from) => this.land.grid.around(from).filter((cell) => waiting.delete(cell)))
    }
    this.launch([...rings, [...waiting]], FLOOD_SECONDS, crest)
  }

  /** Repaints the land that a seat has lost, outward from a cell. */
  drain(seat: number, from: number, owners: readonly number[]): void {
    const { grid } = this.land
    const start = grid.place(from)
    const rings = Array.from({ length: 2 * grid.size }, (): number[] => [])
    this.shown.forEach((owner, cell) => {
      const { x, y } = grid.place(cell)
      if (owner === seat && owners[cell] !== seat)
        at(rings, Math.round(Math.hypot(x - start.x, y - start.y))).push(cell)
    })
    const held = rings.filter((ring) => ring.length > 0)
    this.launch(held, DRAIN_SECONDS, undefined)
  }

  /** A wave only says when a cell changes. What it changes to is always what the rules say by then. */
  update(owners: readonly number[], seconds: number): void {
    for (const wave of this.waves) {
      wave.age += seconds
      const reached = (age: number): number => Math.min(wave.rings.length, Math.ceil(age / wave.ringSeconds))
      const crested = reached(wave.age)
      const settled = Math.max(0, reached(wave.age - (wave.crest ? CREST_SECONDS : 0)))
      this.settle(wave.rings.slice(wave.settled, settled).flat(), owners)
      if (wave.crest) this.paintCrest(wave.rings.slice(settled, crested).flat(), wave.crest)
      Object.assign(wave, { crested, settled })
    }
    this.waves = this.waves.filter((wave) => wave.settled < wave.rings.length)
  }

  private launch(rings: number[][], seconds: number, crest: string | undefined): void {
    const { isMotionReduced } = this.context
    this.waves.push({
      rings: isMotionReduced ? [rings.flat()] : rings,
      ringSeconds: Math.min(SLOWEST_RING_SECONDS, seconds / rings.length),
      crest: isMotionReduced ? undefined : crest,
      age: 0,
      crested: 0,
      settled: 0,
    })
  }

  private settle(cells: readonly number[], owners: readonly number[]): void {
    if (!this.pen || cells.length === 0) return
    const dirty = new Set<number>()
    for (const cell of cells) {
      this.shown[cell] = at(owners, cell)
      for (const near of this.land.grid.around(cell)) dirty.add(near)
    }
    for (const cell of dirty) paintCell(this.pen, this.land, cell)
    this.sprite.texture.source.update()
  }

  private paintCrest(cells: readonly number[], colour: string): void {
    if (!this.pen || cells.length === 0) return
    const { grid } = this.land
    this.pen.fillStyle = colour
    for (const cell of cells) {
      const { x, y, width, height } = grid.box(cell % grid.size, Math.floor(cell / grid.size))
      this.pen.fillRect(x, y, width, height)
    }
    this.sprite.texture.source.update()
  }
}
