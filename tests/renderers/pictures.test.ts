// Every mode's replay is drawn by the canvas renderer and by WebGL, frame for frame, and the pictures compared.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { ReplaySession } from '#renderer/play/replay-session.ts'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { GAMES } from '#shared/games/index.ts'
import { Arcade } from '#tests/e2e/support/arcade.ts'
import { PROJECT } from '#tests/e2e/support/launch.ts'
import { dropFile } from '#tests/e2e/support/steps.ts'

const RENDERERS = ['canvas', 'webgl'] as const
const MAX_TICKS = 3000
/** Shares of the replay's length. From each, some frames are played, so that effects are in the picture too. */
const MOMENTS = [0, 0.3, 0.65, 0.995]
const FRAMES = 8
const BLOCK_PIXELS = 6
/** Of 255, in a block's mean colour. Edges are smoothed a little differently; a sprite that is amiss is far above it. */
const MOST_DIFFERENCE = 16

/** What draws differently, within a mode. */
const MORE_OPTIONS: Record<string, object[]> = {
  pacman: [{ style: 'labyrinth', size: '101x101' }, { overlay: true }, { race: 3 }],
  arkanoid: [6, 12, 18, 24, 30].map((startLevel) => ({ mode: 'deluxe', startLevel })),
  redshirt: [
    { mode: 'voyage', kit: true, ship: 4 },
    { mode: 'deep-space', race: 2 },
  ],
  bisc: [{ arena: 'canyon' }],
}

const CASES = GAMES.flatMap((game) => {
  const more = (MORE_OPTIONS[game.id] ?? []).map((options) => game.schemas.options.parse(options))
  const all = [...game.modes.map((mode) => optionsFor(game, mode)), ...more]
  return all.map((options, index) => ({
    name: `${game.id}-${modeOf(game, options).id}-${index}`,
    game,
    options,
  }))
})

declare global {
  interface Window {
    /** Runs what waits for an animation frame, a twentieth of a second after the last. */
    nextFrame(): void
  }
}

function takeOverFrames(page: Page) {
  return page.evaluate(() => {
    const waiting = new Map<number, FrameRequestCallback>()
    let [lastId, now] = [0, 0]
    window.requestAnimationFrame = (work) => (waiting.set(++lastId, work), lastId)
    window.cancelAnimationFrame = (id) => void waiting.delete(id)
    window.nextFrame = () => {
      const due = [...waiting.values()]
      waiting.clear()
      now += 50
      for (const work of due) work(now)
    }
  })
}

/** The stage's picture as a PNG, and the mean red, green and blue of each of its blocks. */
function pictureAt(page: Page, share: number) {
  return page.evaluate(
    ([moment, frames, block]) => {
      let sparks = 1
      Math.random = () => (sparks = (sparks * 16807) % 2147483647) / 2147483647
      const session = window.freeplayStage!.session as ReplaySession
      session.seek(Math.floor(moment * session.run.length))
      session.setPaused(false)
      for (let frame = 0; frame < frames; frame++) window.nextFrame()
      // WebGL keeps its picture only until this task ends.
      const canvas = document.querySelector<HTMLCanvasElement>('.stage-slot canvas')!
      const { width, height } = canvas
      const pen = new OffscreenCanvas(width, height).getContext('2d')!
      pen.drawImage(canvas, 0, 0)
      const { data } = pen.getImageData(0, 0, width, height)
      const across = Math.ceil(width / block)
      const means = new Float32Array(3 * across * Math.ceil(height / block))
      for (let pixel = 0; pixel < width * height; pixel++) {
        const place = Math.floor(pixel / width / block) * across + Math.floor((pixel % width) / block)
        for (let hue = 0; hue < 3; hue++) means[3 * place + hue]! += data[4 * pixel + hue]! / block ** 2
      }
      return { means: new Uint8Array(means), png: canvas.toDataURL().split(',')[1]! }
    },
    [share, FRAMES, BLOCK_PIXELS] as const,
  )
}

let arcades: Arcade[] = []

beforeAll(async () => {
  arcades = await Promise.all(
    RENDERERS.map((renderer) => Arcade.start({ settings: { renderer, isMuted: true } })),
  )
  for (const { page } of arcades) await takeOverFrames(page)
})

afterAll(() => Promise.all(arcades.map((arcade) => arcade.close())))

async function picturesOf({ page, problems }: Arcade, replay: Uint8Array, seed: number) {
  await dropFile(page, 'run.replay', Buffer.from(replay))
  const isOnStage = (wanted: number) => window.freeplayStage?.session?.run.setup.seed === wanted
  await page.waitForFunction(isOnStage, seed, { polling: 50 })
  const pictures: Awaited<ReturnType<typeof pictureAt>>[] = []
  for (const moment of MOMENTS) pictures.push(await pictureAt(page, moment))
  expect(problems).toEqual([])
  return { pictures, renderer: await page.evaluate(() => window.freeplayStage!.renderer) }
}

test.each(CASES.map((each, seed) => ({ ...each, seed })))(
  '$name looks the same with both renderers',
  async (each) => {
    const { name, game, options, seed } = each
    const bots = range(seatCount(game, options)).map(() => game.usualBot)
    const replay = encodeReplay(
      playBots(game, { options: options as object, seed, bots, maxTicks: MAX_TICKS }).recording(),
    )
    const drawn = await Promise.all(arcades.map((arcade) => picturesOf(arcade, replay, seed)))
    expect(drawn.map(({ renderer }) => renderer)).toEqual(RENDERERS)
    for (const moment of MOMENTS.keys()) {
      const [first, second] = drawn.map(({ pictures }) => pictures[moment]!)
      expect(new Set(first!.means).size, 'Shades in the picture').toBeGreaterThan(50)
      const difference = first!.means.reduce(
        (most, mean, index) => Math.max(most, Math.abs(mean - second!.means[index]!)),
        0,
      )
      const stem = join(PROJECT, 'log/renderers', `${name}-${moment}`)
      if (difference > MOST_DIFFERENCE) {
        mkdirSync(join(stem, '..'), { recursive: true })
        for (const { renderer, pictures } of drawn)
          writeFileSync(`${stem}-${renderer}.png`, pictures[moment]!.png, 'base64')
      }
      expect
        .soft(difference, `${stem}-*.png, with ${JSON.stringify(options)}`)
        .toBeLessThanOrEqual(MOST_DIFFERENCE)
    }
  },
)
