import type { Page } from 'playwright-core'

export type Move = 'up' | 'down' | 'left' | 'right'
export type Input = Move | 'confirm' | 'back' | 'pause' | 'rewind'

/**
 * Waits until a dialog or the results that have just appeared take input: any, or that key or button.
 * A player's `press` does so itself, and so does a click. Raw typing needs it.
 */
export async function untilUnguarded(page: Page, id = '') {
  await page.evaluate(async (wanted) => {
    const ignored = () => document.documentElement.dataset.guarded?.split(' ') ?? []
    while (ignored().some((each) => each === 'any' || each.endsWith(wanted)))
      await new Promise((done) => setTimeout(done, 10))
  }, id)
}

/** The selectors of what a setup screen may keep behind Options. */
const IN_OPTIONS = /^\[data-(choice|rule|page|action="?(seed|reroll|help|player|reset-rules)\b)/

/** Somebody with one device. */
export abstract class Player {
  constructor(protected readonly page: Page) {}

  abstract hold(input: Input): Promise<void>
  abstract release(input: Input): Promise<void>

  /** Presses at once, meant or not. */
  abstract mash(...inputs: Input[]): Promise<void>
  /** Presses as somebody who has seen what is on screen. */
  abstract press(...inputs: Input[]): Promise<void>

  /** Moves the focus to an element with the four directions alone, so that what can't be reached fails. */
  async reach(selector: string) {
    await this.uncover(selector)
    const target = this.page.locator(selector).and(this.page.locator(':not([inert] *)')).first()
    await target.waitFor()
    const tried = new Map<string, number>()
    for (let presses = 0; presses < 120; presses++) {
      const way = await target.evaluate((element) => {
        const from = document.activeElement!
        if (from === element) return undefined
        const [here, there] = [from, element].map((each) => each.getBoundingClientRect()) as [
          DOMRect,
          DOMRect,
        ]
        const isLevel = there.top < here.bottom - 4 && there.bottom > here.top + 4
        const [across, back] = there.x > here.x ? ['right', 'left'] : ['left', 'right']
        const [along, away] = there.y > here.y ? ['down', 'up'] : ['up', 'down']
        const takesSideways = from.matches('[role=spinbutton], [role=slider], input')
        const moves = takesSideways
          ? [along, away]
          : isLevel
            ? [across, along, away, back]
            : [along, across, away, back]
        return { place: [...document.querySelectorAll('*')].indexOf(from), moves: moves as Move[] }
      })
      if (!way) return
      const uses = (move: Move) => tried.get(`${way.place} ${move}`) ?? 0
      const move = way.moves.toSorted((first, second) => uses(first) - uses(second))[0]!
      tried.set(`${way.place} ${move}`, uses(move) + 1)
      await this.press(move)
    }
    throw new Error(`The focus never reached ${selector}`)
  }

  /** On a setup screen, opens or closes Options if that is what hides an element. Gives whether it opened them. */
  private async uncover(selector: string) {
    const count = (what: string) => this.page.locator(what).count()
    if (selector.startsWith('.backdrop') || (await count('main[data-screen=setup]')) === 0) return false
    if ((await this.page.locator(selector).and(this.page.locator(':not([inert] *)')).count()) > 0)
      return false
    // Anything else that is missing is on its way, in a dialog or on a screen that waits for the host.
    if ((await count('[role=dialog]')) === 0)
      return IN_OPTIONS.test(selector) && this.act('more').then(() => true)
    const isInOptions = (await count('.backdrop:not([inert]) .setup-options')) > 0
    if (isInOptions && (await count(selector)) > 0) await this.press('back')
    return false
  }

  async choose(selector: string) {
    await this.reach(selector)
    await this.press('confirm')
  }

  /** Presses the button with that `data-action`, in the dialog on top if there is one. */
  async act(action: string) {
    await this.choose(`[data-action="${action}"]`)
  }

  async answer(label: string) {
    await this.choose(`.backdrop:not([inert]) button:text-is("${label}")`)
  }

  /** Steps a row of a menu until it shows that text. */
  async set(name: string, shown: string, direction: Move = 'right') {
    const selector = `[data-choice="${name}"]`
    const hasOpened = await this.uncover(selector)
    await this.reach(selector)
    for (let presses = 0; presses < 40; presses++) {
      if ((await this.page.getAttribute(`${selector}:not([inert] *)`, 'aria-valuetext')) === shown)
        return hasOpened ? this.press('back') : undefined
      await this.press(direction)
    }
    throw new Error(`${name} never showed ${shown}`)
  }
}

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  confirm: 'Enter',
  back: 'Escape',
  pause: 'Escape',
  rewind: 'Backspace',
}

export class Keyboard extends Player {
  async mash(...inputs: Input[]) {
    for (const input of inputs) await this.page.keyboard.press(KEYS[input])
  }

  async press(...inputs: Input[]) {
    for (const input of inputs) await this.pressKey(KEYS[input])
  }

  async pressKey(code: string) {
    await untilUnguarded(this.page, code)
    await this.page.keyboard.press(code)
  }

  async type(text: string) {
    await untilUnguarded(this.page)
    await this.page.keyboard.type(text)
  }

  hold(input: Input) {
    return this.page.keyboard.down(KEYS[input])
  }

  release(input: Input) {
    return this.page.keyboard.up(KEYS[input])
  }
}
