// What the monkey sees. It knows no screen, mode or button by name, so it finds new ones by itself.
import type { Page } from 'playwright-core'

const PRESSABLE = 'button:not(:disabled), input, [tabindex="0"]'

export interface Target {
  /** Its place among all that can be pressed. */
  index: number
  name: string
  isPrimary: boolean
  /** How many of its kind stand beside it, like the keys of the on-screen keyboard. */
  peers: number
}

export interface Sight {
  screen: string
  dialog: string | undefined
  /** The game and mode on the stage, unless that is a demo. */
  mode: string | undefined
  renderer: string | undefined
  /** What the text field holds, if there is one. */
  typed: string | undefined
  targets: Target[]
}

export function look(page: Page): Promise<Sight> {
  return page.evaluate((pressable) => {
    const onTop = <Found extends Element>(selector: string) =>
      [...document.querySelectorAll<Found>(selector)].findLast((each) => !each.closest('[inert]'))
    const nameOf = (element: HTMLElement) => {
      const { autofocus: _, ...data } = element.dataset
      const [key, value] = Object.entries(data)[0] ?? []
      return key ? `${key}=${value}` : `"${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`
    }
    const targets = [...document.querySelectorAll<HTMLElement>(pressable)].flatMap((element, index) => {
      if (element.closest('[inert]') || !element.checkVisibility({ visibilityProperty: true })) return []
      const peers = [...element.parentElement!.children].filter(
        (other) => other.className === element.className,
      )
      return { index, name: nameOf(element), isPrimary: element.matches('.primary'), peers: peers.length }
    })

    const session = window.freeplayStage?.session
    const modeOf = ({ game, mode }: NonNullable<typeof session>['run']) => `${game.id} ${mode.id}`
    return {
      screen: document.querySelector('main')?.dataset.screen ?? 'nothing',
      dialog: onTop('[role=dialog] > h2')?.textContent,
      mode: session && session.purpose !== 'demo' ? modeOf(session.run) : undefined,
      renderer: window.freeplayStage?.renderer,
      typed: onTop<HTMLInputElement>('input[type=text]')?.value,
      targets,
    }
  }, PRESSABLE)
}

/** Scrolls a target into view, and gives a point of it. `across` is from 0 to 1. Undefined if it has gone. */
export function pointOf(page: Page, { index }: Target, across: number) {
  return page.evaluate(
    ([pressable, place, share]) => {
      const element = document.querySelectorAll(pressable)[place]
      if (!element) return undefined
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
      const { x, y, width, height } = element.getBoundingClientRect()
      return { x: x + width * share, y: y + height / 2 }
    },
    [PRESSABLE, index, across] as const,
  )
}
