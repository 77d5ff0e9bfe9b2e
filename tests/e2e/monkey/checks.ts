// What must hold after every step. Each check gives its faults as sentences.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Score } from '#shared/data/scores.ts'
import type { Arcade } from '../support/arcade.ts'
import type { Guest } from './guest.ts'

/** A name of this length may end in an ellipsis. */
const LONG_NAME = 10
const SMALLEST_TEXT_PIXELS = 11
/** On a television, these screens are read from a sofa. */
const SOFA = { size: '1920,1080', screens: ['shelf', 'setup', 'play', 'pause', 'results'], pixels: 26 }
/** What is still moving into place may be clipped, or be about to get the focus. */
const SETTLING_MS = [150, 350, 700]

declare global {
  interface Window {
    monkeyConfirms(): Promise<void>
    monkeyLastFocus?: Element
  }
}

/** Runs in the page. */
function focusFaults(): string[] {
  const screen = document.querySelector('main')?.dataset.screen
  if (!screen) return ['The page is empty']
  const isMenu = !['play', 'attract', 'halted'].includes(screen) || document.querySelector('[role=dialog]')
  const focused = document.activeElement
  if (!isMenu) return []
  if (!focused?.matches('main *') || focused.closest('[inert]')) return ['Nothing has the focus']
  // A dialog that waits for any key has nothing to choose from.
  if (focused.closest('[role=dialog]')?.querySelector('button:not([tabindex="-1"])') === null) return []

  const name = focused.ariaLabel ?? focused.textContent.slice(0, 40)
  const { outlineStyle, boxShadow } = getComputedStyle(focused.querySelector('.mode.chosen') ?? focused)
  const isMarked = outlineStyle !== 'none' || boxShadow !== 'none'
  if (!isMarked || !focused.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    return [`The focus on "${name}" does not show`]
  // A list may be scrolled away from the focus, but the focus may not move out of sight.
  if (focused === window.monkeyLastFocus) return []
  const box = focused.getBoundingClientRect()
  for (let frame = focused.parentElement; frame; frame = frame.parentElement) {
    if (getComputedStyle(frame).overflow === 'visible') continue
    const { left, right, top, bottom } = frame.getBoundingClientRect()
    if (box.right <= left || box.left >= right || box.bottom <= top || box.top >= bottom)
      return [`The focus on "${name}" is out of sight`]
  }
  window.monkeyLastFocus = focused
  return []
}

/** Runs in the page. Text that can be scrolled to is not clipped. */
function clippedTexts(longNames: string[]): string[] {
  const isClipped = (node: Node): boolean => {
    const range = document.createRange()
    range.selectNodeContents(node)
    const text = range.getBoundingClientRect()
    // A font's box is taller than its letters.
    const slack = text.height / 3
    let [scrollsAcross, scrollsDown] = [false, false]
    for (let frame = node.parentElement; frame; frame = frame.parentElement) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(frame)
      scrollsAcross ||= ['auto', 'scroll'].includes(overflowX)
      scrollsDown ||= ['auto', 'scroll'].includes(overflowY)
      if (overflowX === 'visible' && !frame.matches('.button, .row')) continue
      const { left, right, top, bottom } = frame.getBoundingClientRect()
      // A phone leaves out the figures that don't fit, whole.
      if (frame.matches('[data-solo] > .guest-panel') && text.top >= bottom) return false
      if (!scrollsDown && (text.top + slack < top || text.bottom - slack > bottom)) return true
      if (scrollsAcross || (text.left + 1 >= left && text.right - 1 <= right)) continue
      return textOverflow !== 'ellipsis' || !longNames.some((name) => frame.textContent.includes(name))
    }
    return false
  }

  const faults: string[] = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement!
    const isShown =
      !parent.closest('[inert], .unseen') &&
      parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    if (isShown && node.textContent!.trim() && isClipped(node))
      faults.push(`Clipped text in <${parent.localName} class="${parent.className}">: "${node.textContent}"`)
  }
  return faults
}

/** Runs in the page. */
function smallTexts([anywhere, sofa]: readonly [number, typeof SOFA]): string[] {
  const isSofa =
    [innerWidth, innerHeight].join() === sofa.size &&
    sofa.screens.includes(document.querySelector('main')?.dataset.screen ?? '')
  const smallest = isSofa ? sofa.pixels : anywhere
  return [...document.querySelectorAll('main *:not([inert] *, .unseen, .unseen *)')].flatMap((element) => {
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
    const size = parseFloat(getComputedStyle(element).fontSize)
    if (!hasWords || size >= smallest || !element.checkVisibility()) return []
    return `Text of ${size} px in <${element.localName} class="${element.className}">: "${element.textContent}"`
  })
}

/** Runs in the page. Several toasts at once may find no room. */
function coveredButtons(): string[] {
  const toast = document.querySelector('.toast:only-child')
  if (!toast) return []
  const { left, right, top, bottom } = toast.getBoundingClientRect()
  for (let x = left + 2; x < right; x += 16) {
    for (let y = top + 2; y < bottom; y += 8) {
      const button = document.elementFromPoint(x, y)?.closest('button, input, [tabindex="0"]')
      if (button) return [`A toast covers "${button.ariaLabel ?? button.textContent.slice(0, 40)}"`]
    }
  }
  return []
}

async function lasting(checks: () => Promise<string[]>[]) {
  const find = async () => (await Promise.all(checks())).flat()
  let faults = await find()
  for (const ms of SETTLING_MS) {
    if (faults.length === 0) break
    await sleep(ms)
    const still = await find()
    faults = faults.filter((fault) => still.includes(fault))
  }
  return faults
}

export class Checks {
  private readonly longNames = new Set<string>()
  private scoreIds: string[]
  private mayLoseScores = false
  private logLength = 0

  constructor(private readonly arcade: Arcade) {
    this.scoreIds = this.storedScoreIds()
  }

  /** Once for each start of the app. Scores may go only by a dialog's red button, in High scores or for a player's Remove. */
  async watch() {
    const { page } = this.arcade
    const listen = () => {
      let opener: Element | undefined
      document.addEventListener(
        'click',
        (event) => {
          const target = event.target as Element
          if (!target.closest('[role=dialog]')) opener = target
          else if (
            target.closest('.danger') &&
            opener?.closest('[data-screen=scores], [data-screen=player] [data-action=remove]')
          )
            void window.monkeyConfirms()
        },
        true,
      )
    }
    await page.exposeFunction('monkeyConfirms', () => void (this.mayLoseScores = true))
    await page.addInitScript(listen)
    await page.evaluate(listen)
  }

  /** Notes a text of the player's own. */
  allowEllipsisIn(name: string) {
    if (name.trim().length >= LONG_NAME) this.longNames.add(name.trim())
  }

  async faults() {
    const { page } = this.arcade
    const shown = await lasting(() => [
      page.evaluate(focusFaults),
      page.evaluate(clippedTexts, [...this.longNames]),
      page.evaluate(smallTexts, [SMALLEST_TEXT_PIXELS, SOFA] as const),
      page.evaluate(coveredButtons),
    ])
    return [...shown, ...this.errors(), ...this.lostScores()]
  }

  /** A phone needs no focus. */
  async faultsOf(guest: Guest) {
    const shown = await lasting(() => [
      guest.page.evaluate(clippedTexts, [...this.longNames]),
      guest.page.evaluate(smallTexts, [SMALLEST_TEXT_PIXELS, SOFA] as const),
    ])
    return [...shown, ...guest.takeProblems()].map((fault) => `On the phone: ${fault}`)
  }

  /** The app logs what it catches, as when it says "The game stopped on an error". */
  private errors() {
    const log = this.read('freeplay.log') ?? ''
    const entries = log
      .slice(this.logLength)
      .split(/^\d{4}-\S+ /m)
      .slice(1)
    this.logLength = log.length
    return [
      ...this.arcade.problems.splice(0).map((problem) => `Error in the console: ${problem}`),
      ...entries.map((entry) => `Error in the log: ${entry.trim()}`),
    ]
  }

  private lostScores() {
    const ids = this.storedScoreIds()
    const lost = this.scoreIds.filter((id) => !ids.includes(id))
    this.scoreIds = ids
    if (lost.length === 0) return []
    const wasConfirmed = this.mayLoseScores
    this.mayLoseScores = false
    return wasConfirmed ? [] : [`Scores are gone unasked: ${lost.join(', ')}`]
  }

  private storedScoreIds(): string[] {
    const { scores = [] } = JSON.parse(this.read('scores.json') ?? '{}')
    return scores.map(({ id }: Score) => id)
  }

  private read(name: string) {
    const path = join(this.arcade.dataDir, name)
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined
  }
}
