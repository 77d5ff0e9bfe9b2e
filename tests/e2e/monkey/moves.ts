// What the monkey can do. A move notes each thing before it does it, so that a crash shows its cause.
import { setTimeout as sleep } from 'node:timers/promises'
import { minBy, range } from '#shared/engine/basics.ts'
import { chance, pick, randomInt, shuffled, type Random } from '#shared/engine/random.ts'
import type { Arcade } from '../support/arcade.ts'
import type { Pad } from '../support/pad.ts'
import { dropFile } from '../support/steps.ts'
import { FILES, PADS, SIZES, TEXTS } from './belongings.ts'
import { pointOf, type Sight, type Target } from './sight.ts'
import { finishRun } from './tour.ts'

export interface Monkey {
  arcade: Arcade
  random: Random
  /** Those that are plugged in, by index. */
  pads: Map<number, Pad>
  /** How often it has pressed each target. */
  tries: Map<string, number>
  /** The steps since it came to this screen, and since it left the shelf. */
  stay: { here: number; away: number }
  note(this: void, step: string): void
}

type Move = (monkey: Monkey, sight: Sight) => Promise<unknown>

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
const PLAY_KEYS = [...ARROWS, 'Enter', 'Enter', 'Enter', 'Space', 'KeyA', 'KeyD']
const OTHER_KEYS = [
  ...'Escape Tab Backspace Delete ShiftLeft ControlLeft Digit1 Digit2 Digit3'.split(' '),
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
]
const PAD_INPUTS = ['up', 'down', 'left', 'right', 'confirm', 'confirm', 'back', 'pause'] as const
/** What leads to the company's menus, the players' pages and "That wasn't me". */
const ABOUT_PEOPLE = /^(member=|player=|guest=|action=(players|join|same-people|turn|not-me)$)/
const HURRIED_SPEED = 60

export function pickByWeight<Item>(random: Random, items: Item[], weightOf: (item: Item) => number) {
  const total = items.reduce((sum, item) => sum + weightOf(item), 0)
  let left = (total * randomInt(random, 0, 999_999)) / 1_000_000
  return items.find((item) => (left -= weightOf(item)) < 0)
}

/** What it has seldom pressed draws it most, and a screen's main button always does, since that leads on. */
function chooseTarget({ random, tries }: Monkey, { screen, targets }: Sight) {
  const keyOf = ({ name }: Target) => `${screen} ${name}`
  const curiosity = (target: Target) =>
    Math.min(1, 5 / target.peers) / Math.sqrt(1 + (tries.get(keyOf(target)) ?? 0))
  const main = targets.filter(({ isPrimary }) => isPrimary)
  const target = pickByWeight(random, main.length > 0 && chance(random, 25) ? main : targets, curiosity)
  if (target) tries.set(keyOf(target), (tries.get(keyOf(target)) ?? 0) + 1)
  return target
}

async function takePad({ arcade, random, pads, note }: Monkey) {
  const index = chance(random, 70) ? 0 : randomInt(random, 1, PADS.length - 1)
  if (!pads.has(index)) {
    note(`plug in pad ${index}`)
    pads.set(index, await arcade.plugPad(PADS[index]))
  }
  return { index, pad: pads.get(index)! }
}

const pressTarget: Move = async (monkey, sight) => {
  const { arcade, random, note } = monkey
  const { mouse, keyboard } = arcade.page
  const target = chooseTarget(monkey, sight)
  const point = target && (await pointOf(arcade.page, target, randomInt(random, 10, 90) / 100))
  if (!point) return
  const way = pick(random, ['click', 'click', 'Enter', 'Enter', 'pad'] as const)
  const count = chance(random, 20) ? 2 : 1
  note(`${way}${count > 1 ? ' twice' : ''} on ${target.name}`)
  // Pointing gives it the focus.
  await mouse.move(point.x, point.y, { steps: 2 })
  if (way === 'click') return mouse.click(point.x, point.y, { clickCount: count })
  if (way === 'pad') return (await takePad(monkey)).pad.mash(...range(count).map(() => 'confirm' as const))
  for (const _ of range(count)) await keyboard.press('Enter')
}

const aboutPeople = ({ targets }: Sight) => targets.filter(({ name }) => ABOUT_PEOPLE.test(name))

const pressPerson: Move = (monkey, sight) => pressTarget(monkey, { ...sight, targets: aboutPeople(sight) })

/** Start opens a pad's face picker. It is left open, so that other moves meet it too. */
const pickFace: Move = async (monkey) => {
  const { index, pad } = await takePad(monkey)
  const turns = range(randomInt(monkey.random, 0, 3)).map(() =>
    pick(monkey.random, ['left', 'right'] as const),
  )
  monkey.note(`pad ${index}: Start ${turns.join(' ')}`)
  await pad.mash('pause', ...turns)
}

/** Takes the games in turn, so that a short walk sees them all. */
const openGame: Move = async (monkey, sight) => {
  const { random, tries } = monkey
  const games = sight.targets.filter(({ name }) => name.startsWith('game='))
  const game = minBy(shuffled(random, games), ({ name }) => tries.get(name) ?? 0)
  tries.set(game.name, (tries.get(game.name) ?? 0) + 1)
  monkey.note(`open ${game.name}`)
  await monkey.arcade.page.evaluate(
    (id) => document.querySelector<HTMLElement>(`[data-game="${id}"]`)?.focus(),
    game.name.slice('game='.length),
  )
  await monkey.arcade.keyboard.press('confirm')
}

const tapKeys: Move = async ({ arcade, random, note }) => {
  const keys = range(randomInt(random, 1, 4)).flatMap(() => {
    const key = pick(random, chance(random, 65) ? PLAY_KEYS : OTHER_KEYS)
    return chance(random, 20) ? [key, key] : [key]
  })
  note(`keys ${keys.join(' ')}`)
  for (const key of keys) await arcade.page.keyboard.press(key)
}

const holdKey: Move = async ({ arcade, random, note }) => {
  const { keyboard } = arcade.page
  const [held, tapped] = [pick(random, [...PLAY_KEYS, 'Backspace']), pick(random, [...ARROWS, 'Escape'])]
  note(`hold ${held} through ${tapped}`)
  await keyboard.down(held)
  await keyboard.press(tapped)
  for (const _ of range(3)) await keyboard.down(held)
  await keyboard.up(held)
}

const goBack: Move = ({ arcade, note }) => {
  note('Escape')
  return arcade.keyboard.press('back')
}

const typeText: Move = async ({ arcade, random, note }) => {
  const text = pick(random, TEXTS)
  const isDone = chance(random, 70)
  note(`type "${text}"${isDone ? ' and Enter' : ''}`)
  await arcade.keyboard.type(text)
  if (isDone) await arcade.keyboard.press('confirm')
}

const tapPad: Move = async (monkey) => {
  const { random, note } = monkey
  const { index, pad } = await takePad(monkey)
  if (chance(random, 30)) {
    const button = randomInt(random, 0, 11)
    note(`pad ${index}: button ${button}`)
    return pad.pressButton(button)
  }
  const inputs = range(randomInt(random, 1, 3)).map(() => pick(random, PAD_INPUTS))
  note(`pad ${index}: ${inputs.join(' ')}`)
  await pad.mash(...inputs)
}

const unplugPad: Move = async ({ random, pads, note }) => {
  if (pads.size === 0) return
  const [index, pad] = pick(random, [...pads])
  note(`unplug pad ${index}`)
  pads.delete(index)
  await pad.unplug()
}

const dragAnywhere: Move = async ({ arcade: { page }, random, note }) => {
  const { width, height } = page.viewportSize()!
  const [x, y] = [randomInt(random, 0, width - 1), randomInt(random, 0, height - 1)]
  const down = pick(random, [0, 0, 60])
  note(`drag from ${x},${y} down by ${down}`)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x, Math.min(height - 1, y + down))
  await page.mouse.up()
}

/** Games end only if time flies, and a board game only if somebody keeps rolling. */
const playOn: Move = async ({ arcade: { page }, random, note }) => {
  const keys = range(40).map(() => pick(random, PLAY_KEYS))
  note('play on in a hurry')
  for (const [index, key] of keys.entries()) {
    if (index % 4 === 0) {
      const isPlaying = await page.evaluate((speed) => {
        const session = window.freeplayStage?.session
        if (!session || !document.querySelector('[data-screen=play]')) return false
        session.forcedSpeed = speed
        return true
      }, HURRIED_SPEED)
      if (!isPlaying) return
    }
    await page.keyboard.press(key, { delay: 10 })
  }
}

const handOver: Move = async ({ arcade, note }) => {
  note('let the game be played to its end')
  await finishRun(arcade)
  await sleep(1000)
}

const watch: Move = ({ random, note }, { screen }) => {
  // The shelf's demo needs a while to get going.
  const ms = randomInt(random, 200, screen === 'shelf' ? 2500 : 700)
  note(`wait ${ms} ms`)
  return sleep(ms)
}

/** The timer of the attract screen, which starts anew when the mouse moves, runs out at once. */
const walkAway: Move = async ({ arcade: { page }, note }) => {
  note('walk away')
  await page.evaluate(() => {
    const wait = setTimeout
    Object.assign(window, { setTimeout: (work: () => void) => wait(work) })
    window.dispatchEvent(new PointerEvent('pointermove'))
    Object.assign(window, { setTimeout: wait })
  })
  await sleep(500)
}

const switchWindows: Move = ({ arcade: { page }, note }) => {
  note('switch to another window and back')
  return page.evaluate(() => ['blur', 'focus'].forEach((type) => window.dispatchEvent(new Event(type))))
}

const resize: Move = ({ arcade: { page }, random, note }) => {
  const [width, height] = pick(random, SIZES)
  note(`resize to ${width}×${height}`)
  return page.setViewportSize({ width, height })
}

const dropAnyFile: Move = ({ arcade: { page }, random, note }) => {
  const { name, buffer } = pick(random, FILES)
  note(`drop ${name}`)
  return dropFile(page, name, buffer)
}

const reload: Move = async ({ arcade: { page }, pads, note }) => {
  note('reload')
  pads.clear()
  await page.reload()
  await page.waitForSelector('main')
}

/** Each move with how likely it is there. The longer it stays in a menu, the more it wants to leave. */
function movesFor({ stay }: Monkey, sight: Sight): [Move, number][] {
  const { screen, dialog, typed } = sight
  const isOnShelf = screen === 'shelf' && dialog === undefined
  const isPlaying = screen === 'play' && dialog === undefined
  return [
    [pressTarget, isPlaying ? 8 : 60],
    [playOn, isPlaying ? 70 : 0],
    [handOver, isPlaying ? 15 : 0],
    [typeText, typed === undefined ? 0 : 70],
    [openGame, isOnShelf ? 70 : 0],
    [pressPerson, aboutPeople(sight).length > 0 ? 30 : 0],
    [pickFace, isOnShelf ? 20 : screen === 'setup' ? 5 : 0],
    [walkAway, isOnShelf ? 5 : 0],
    [watch, isOnShelf ? 12 : 2],
    [tapKeys, 12],
    [tapPad, 8],
    [goBack, isOnShelf ? 1 : 4 + (isPlaying ? 0 : stay.here)],
    [dragAnywhere, 3],
    [holdKey, 2],
    [resize, 2],
    [dropAnyFile, 1.5],
    [unplugPad, 1],
    [switchWindows, 1],
    [reload, 0.5 + (isPlaying ? 0 : Math.max(0, stay.away - 25) / 2)],
  ]
}

export async function makeMove(monkey: Monkey, sight: Sight) {
  const [move] = pickByWeight(monkey.random, movesFor(monkey, sight), ([, weight]) => weight)!
  await move(monkey, sight)
}
