// A second monkey, on a phone at the first one's party.
import { range } from '#shared/engine/basics.ts'
import { chance, pick, randomInt, type Random } from '#shared/engine/random.ts'
import type { Arcade } from '../support/arcade.ts'
import { partyLink, Phones, SIDEWAYS, UPRIGHT, type Phone } from '../support/phone.ts'
import { TEXTS } from './belongings.ts'
import { pickByWeight } from './moves.ts'
import { look, pointOf, type Sight } from './sight.ts'

interface Hand {
  phone: Phone
  random: Random
  sight: Sight
  note(this: void, step: string): void
}

type Move = (hand: Hand) => Promise<unknown>

const tapTarget: Move = async ({ phone: { page }, random, sight, note }) => {
  const target = sight.targets.length > 0 && pick(random, sight.targets)
  const point = target && (await pointOf(page, target, 0.5))
  if (!point) return
  const count = chance(random, 20) ? 2 : 1
  note(`tap${count > 1 ? ' twice' : ''} on ${target.name}`)
  for (const _ of range(count)) await page.touchscreen.tap(point.x, point.y)
}

const stroke: Move = ({ phone, random, note }) => {
  const points = range(randomInt(random, 1, 3)).map(
    () => [randomInt(random, -160, 160), randomInt(random, -160, 160)] as const,
  )
  note(`stroke ${points.join(' ')}`)
  return phone.stroke('main', ...points)
}

const joinByName: Move = async ({ phone: { page }, random, note }) => {
  const name = pick(random, TEXTS)
  note(`join as "${name}"`)
  await page.evaluate(() => document.querySelector<HTMLInputElement>('[name=name]')?.select())
  await page.keyboard.insertText(name)
  await page.keyboard.press('Enter')
}

const turn: Move = ({ phone: { page }, note }) => {
  note('turn the phone')
  return page.setViewportSize(page.viewportSize()!.width === UPRIGHT.width ? SIDEWAYS : UPRIGHT)
}

const reload: Move = async ({ phone: { page }, note }) => {
  note('reload')
  await page.reload()
  await page.waitForSelector('main')
}

export class Guest {
  private constructor(
    private readonly phones: Phones,
    private readonly phone: Phone,
  ) {}

  static async arrive(arcade: Arcade, locale: string) {
    const phones = await Phones.start()
    return new Guest(phones, await phones.open(await partyLink(arcade), { locale }))
  }

  get page() {
    return this.phone.page
  }

  /** Gives the screen that the move was made on. */
  async makeMove(random: Random, note: (step: string) => void) {
    const sight = await look(this.page)
    const screen = `guest's ${sight.screen}`
    // Once the party has ended, there is no page to load.
    const isServed = await this.isServed()
    const moves: [Move, number][] = [
      [tapTarget, sight.dialog ? 60 : 12],
      [stroke, sight.screen === 'play' && !sight.dialog ? 40 : 3],
      [joinByName, sight.screen === 'join' ? 80 : 0],
      [turn, 6],
      [reload, isServed ? 2 : 0],
    ]
    const [move] = pickByWeight(random, moves, ([, weight]) => weight)!
    await move({ phone: this.phone, random, sight, note: (step) => note(`${screen}: ${step}`) })
    return screen
  }

  private isServed() {
    return fetch(`http://127.0.0.1:${this.phone.link.port}/`).then(
      ({ ok }) => ok,
      () => false,
    )
  }

  takeProblems() {
    return this.phones.problems.splice(0)
  }

  leave() {
    return this.phones.close()
  }
}
