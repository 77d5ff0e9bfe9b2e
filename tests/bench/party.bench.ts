import { once } from 'node:events'
import { WebSocket } from 'ws'
import type { LiveSession } from '#renderer/play/live-session.ts'
import { range, sum } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Arcade } from '#tests/e2e/support/arcade.ts'
import { atParty, WITH_MAI_SEATED } from '#tests/e2e/support/party-journeys.ts'
import { partyLink, type Phone } from '#tests/e2e/support/phone.ts'
import { openSetup, reachTick } from '#tests/e2e/support/steps.ts'
import { simulateMatch } from '#tests/renderer/party/simulation.ts'
import { frameGaps, FULL_RATE } from './frames.bench.ts'
import { atLeast, freshSeed, percentile, under, worstOf, type Row } from './measure.ts'

const LAG = { delayMs: 40, jitterMs: 20 }
const PRESSES = { drawn: 60, undrawn: 200 }
const MATCHES = 1000
/** Of the game's own time. One match in ten is long, to reach later boards and rounds. */
const MATCH_SECONDS = { short: 20, long: 180 }
const HALF_HOUR_TICKS = 30 * 60 * 60

const now = () => performance.timeOrigin + performance.now()

/** Practice with Mai in the first seat, by game. None of these ends while it is measured. */
const SCENES = {
  pacman: { endlessLives: true },
  bisc: { mode: 'turf', players: 4 },
  arkanoid: { mode: 'deluxe' },
}

function inScene<Result>(game: keyof typeof SCENES, work: (arcade: Arcade, mai: Phone) => Promise<Result>) {
  const settings = { setups: { [game]: { options: SCENES[game], seats: [] } } }
  return atParty({ ...WITH_MAI_SEATED, settings }, async (arcade, phones) => {
    const mai = await phones.join(await partyLink(arcade), 'Mai', { lag: LAG })
    await openSetup(arcade, arcade.keyboard, game)
    // By mouse, since an arrow key would take a seat.
    await arcade.page.click('[data-action=more]')
    await arcade.page.click('[data-choice=kind] [data-step="1"]')
    await arcade.page.click('.dialog-close')
    await arcade.page.click('[data-action=play]')
    await mai.playing()
    return work(arcade, mai)
  })
}

/** Both ways, in kB/s. */
export async function trafficDuring({ link }: Phone, work: () => Promise<unknown>) {
  const total = () => link.bytes.up + link.bytes.down
  const [before, start] = [total(), now()]
  await work()
  return (total() - before) / (now() - start)
}

/** Counts the WebSocket's text frames, which here are short and come whole. */
function countMessages(chunk: Buffer) {
  const HEADER_BYTES = 6
  let count = 0
  for (let start = 0; start < chunk.length; start += HEADER_BYTES + (chunk[start + 1]! & 0x7f))
    if (chunk[start] === 0x81) count++
  return count
}

/** Notes each step in which the first seat's action changes. */
function watchSteps({ page }: Arcade) {
  return page.evaluateHandle(() => {
    const { loop, run } = window.freeplayStage!.session as LiveSession
    const source = loop.sources[0]!
    const steps: { at: number; tick: number; action: string }[] = []
    loop.sources[0] = (...question) => {
      const action = source(...question)
      if (action && action !== 'NONE' && action !== steps.at(-1)?.action)
        steps.push({ at: performance.timeOrigin + performance.now(), tick: run.tick + 1, action })
      return action
    }
    return { steps, tickMs: 1000 / Number(run.pace) }
  })
}

/** Presses left and right by turns, and notes the frames that draw the field meanwhile. */
function pressKeys({ page }: Phone, total: number) {
  return page.evaluate(async (count) => {
    const clock = () => performance.timeOrigin + performance.now()
    const frames: { at: number; tick: number }[] = []
    const presses: number[] = []
    const watch = () => {
      const run = window.freeplayStage?.session?.run
      if (!run) return
      requestAnimationFrame(watch)
      // A task that is queued in a frame runs once that frame has been drawn.
      setTimeout(() => frames.push({ at: clock(), tick: run.tick }))
    }
    watch()
    const wait = (ms: number) => new Promise((done) => setTimeout(done, ms))
    while (presses.length < count) {
      const code = presses.length % 2 ? 'ArrowLeft' : 'ArrowRight'
      presses.push(clock())
      window.dispatchEvent(new KeyboardEvent('keydown', { code }))
      await wait(50)
      window.dispatchEvent(new KeyboardEvent('keyup', { code }))
      await wait(20 + 40 * Math.random())
    }
    await wait(1000)
    return { presses, frames }
  }, total)
}

/** Each press is timed to the step that takes it, less its own time in the link and a tick, and to the frame that draws that step. */
async function timePresses(arcade: Arcade, mai: Phone, count: number) {
  const held: number[] = []
  mai.link.onUp = (chunk, heldMs) => held.push(...range(countMessages(chunk)).map(() => heldMs))
  const watched = await watchSteps(arcade)
  const { presses, frames } = await pressKeys(mai, count)
  const { steps, tickMs } = await watched.jsonValue()
  if (held.length !== 2 * count) throw new Error(`${count} presses made ${held.length} messages`)
  return presses.map((at, index) => {
    // A long stall drops presses. Those are timed to the next one in their direction.
    const isTaken = (step: (typeof steps)[number], number: number) =>
      steps.length === count
        ? number === index
        : step.at > at && step.action === (index % 2 ? 'LEFT' : 'RIGHT')
    const step = steps.find(isTaken) ?? { at: Infinity, tick: Infinity }
    const drawnAt = frames.find(({ tick }) => tick >= step.tick)?.at ?? Infinity
    // Every other message is a release.
    return { toRules: step.at - at - held[2 * index]! - tickMs, toScreen: drawnAt - at - 2 * LAG.delayMs }
  })
}

/** A real guest draws on a machine of their own. So the way to the rules is timed with Controller only. */
async function measurePresses(arcade: Arcade, mai: Phone) {
  let drawn!: Awaited<ReturnType<typeof timePresses>>
  const traffic = await trafficDuring(
    mai,
    async () => (drawn = await timePresses(arcade, mai, PRESSES.drawn)),
  )
  await mai.tap('menu')
  await mai.page.click('[data-choice=controller] [data-step="1"]')
  await mai.tap('close')
  await mai.tap('resume')
  await mai.page.waitForSelector('.guest-pause', { state: 'detached' })
  const undrawn = await timePresses(arcade, mai, PRESSES.undrawn)
  const of = (times: typeof drawn, way: 'toRules' | 'toScreen', percent: number) =>
    percentile(
      times.map((time) => time[way]),
      percent,
    )
  const figures = {
    traffic,
    toScreen: of(drawn, 'toScreen', 50),
    toRules: of(undrawn, 'toRules', 99),
    toRulesWhileDrawing: of(drawn, 'toRules', 99),
  }
  console.error(figures)
  return figures
}

/** From the reload until the field is drawn, with her seat. */
async function timeReload(arcade: Arcade, mai: Phone) {
  await arcade.fastForward(400)
  await reachTick(arcade, HALF_HOUR_TICKS)
  await arcade.fastForward(1)
  const seconds = []
  for (const _ of range(3)) {
    await mai.playing()
    const start = now()
    await mai.page.reload({ waitUntil: 'commit' })
    await mai.page.waitForFunction(
      (tick) => (window.freeplayStage?.session?.run.tick ?? 0) >= tick,
      HALF_HOUR_TICKS,
    )
    seconds.push((now() - start) / 1000)
  }
  return Math.max(...seconds)
}

export function dragWithoutRest({ page }: Phone) {
  return page.evaluate(async () => {
    const field = document.querySelector('.field')!
    const finger = (type: string, clientX: number) =>
      field.dispatchEvent(
        new PointerEvent(type, { clientX, buttons: 1, bubbles: true, pointerType: 'touch' }),
      )
    finger('pointerdown', 180)
    for (const start = performance.now(); performance.now() - start < 8000;)
      finger('pointermove', 180 + 140 * Math.sin((await new Promise<number>(requestAnimationFrame)) / 300))
  })
}

/** The guests are bare sockets here: their pages would be on other machines. */
async function frameRateWithTwelve(arcade: Arcade) {
  const { host, origin, hash } = new URL(await partyLink(arcade))
  const sockets: WebSocket[] = []
  for (const number of range(12)) {
    const socket = new WebSocket(`ws://${host}/socket`, { origin })
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'join', key: hash.slice(1), name: `Guest ${number}` }))
    await once(socket, 'message')
    sockets.push(socket)
  }
  let turn = 0
  const steering = setInterval(() => {
    const control = ['UP', 'RIGHT', 'DOWN', 'LEFT'][turn++ % 4]
    for (const socket of sockets.slice(0, 3))
      for (const type of ['press', 'release']) socket.send(JSON.stringify({ type, control }))
  }, 400)
  try {
    await openSetup(arcade, arcade.keyboard, 'bisc')
    await arcade.keyboard.act('play')
    await reachTick(arcade, 200)
    const gaps = await frameGaps(arcade)
    if (sockets.some(({ readyState }) => readyState !== WebSocket.OPEN))
      throw new Error('A guest was dropped')
    return (1000 * gaps.length) / sum(gaps)
  } finally {
    clearInterval(steering)
    for (const socket of sockets) socket.terminate()
  }
}

async function simulate(): Promise<Row> {
  const total = { ended: 0, cuts: 0, drifts: 0, astray: 0 }
  for (const match of range(MATCHES)) {
    const [game, seed] = [GAMES[match % GAMES.length]!, freshSeed()]
    const isLong = Math.floor(match / GAMES.length) % 10 === 0
    const result = await simulateMatch(game, seed, MATCH_SECONDS[isLong ? 'long' : 'short'])
    if (result.run.isOver) total.ended++
    if (result.astray + result.drifts > 0) console.error(`A guest differed in ${game.id}, seed ${seed}`)
    for (const key of ['cuts', 'drifts', 'astray'] as const) total[key] += result[key]
  }
  return {
    what: 'Guests who end in another state, in 1,000 simulated matches',
    result: `${total.astray} (${total.cuts.toLocaleString('en')} cuts, ${total.drifts} wrong checksums, ${total.ended} played to the end)`,
    target: '0',
    isMet: total.astray + total.drifts === 0,
  }
}

async function measureLink(): Promise<Row[]> {
  const pacman = await inScene('pacman', async (arcade, mai) => {
    const page = mai.link.bytes.down / 1000
    return { page, ...(await measurePresses(arcade, mai)) }
  })
  const turf = await inScene('bisc', measurePresses)
  const dragging = await inScene('arkanoid', (_, mai) => trafficDuring(mai, () => dragWithoutRest(mai)))
  const cases = (key: keyof typeof turf) => ({ 'Pac-Man': pacman[key], Turf: turf[key] })
  return [
    worstOf(
      under,
      "A guest's press to the rules, beyond the link and a tick, 99th percentile",
      cases('toRules'),
      10,
      'ms',
    ),
    worstOf(
      under,
      "A guest's press to their screen, beyond the round trip, median",
      cases('toScreen'),
      80,
      'ms',
    ),
    worstOf(under, 'Traffic for each guest, both ways', { ...cases('traffic'), Deluxe: dragging }, 5, 'kB/s'),
    under("The guest's page, compressed", pacman.page, 600, 'kB'),
  ]
}

async function measureReload(): Promise<Row> {
  return under(
    'A guest is back in a 30-minute game after a reload',
    await inScene('pacman', timeReload),
    2,
    's',
  )
}

async function measureFrames(): Promise<Row> {
  const settings = { setups: { bisc: { options: SCENES.bisc, seats: [] } } }
  const rate = await atParty({ args: ['--party'], size: [1920, 1080], settings }, frameRateWithTwelve)
  return atLeast('Frame rate with 3 guests playing and 9 watching', rate, FULL_RATE, 'frames/s')
}

/** PART=link, reload, frames or matches measures only that. */
export async function measure(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [name, part] of Object.entries({
    link: measureLink,
    reload: measureReload,
    frames: measureFrames,
    matches: simulate,
  }))
    if (name.includes(process.env.PART ?? '')) rows.push(...[await part()].flat())
  return rows
}
