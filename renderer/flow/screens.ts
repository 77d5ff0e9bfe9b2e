import { flushSync } from 'react-dom'
import { create } from 'zustand'
import type { Cabinet } from '#renderer/cabinet.ts'
import type { Play } from '#renderer/play/play.ts'
import type { ReplaySession } from '#renderer/play/replay-session.ts'
import type { Placing } from '#shared/data/ranking.ts'

/** What High scores shows. */
export interface ScoresFilter {
  cabinet: Cabinet
  /** With none, the one last played on. */
  leaderboard?: Placing
  /** With none, each player's best. Otherwise all runs: everybody's if it is empty, or else that player's. */
  runsOf?: string
  page?: number
}

export type Screen =
  | { name: 'shelf' }
  | { name: 'attract' }
  | { name: 'setup'; cabinet: Cabinet }
  | { name: 'page'; cabinet: Cabinet; page: string }
  | { name: 'play'; play: Play }
  | { name: 'results'; play: Play }
  | { name: 'replay'; session: ReplaySession }
  | ({ name: 'scores' } & ScoresFilter)
  | { name: 'players'; cabinet: Cabinet }
  | { name: 'player'; cabinet: Cabinet; player: string; showsGame?: boolean }
  | { name: 'cup'; shows: 'round' | 'standings' }
  | { name: 'party' }
  | { name: 'settings' }
  | { name: 'controls' }
  | { name: 'about' }
  | { name: 'halted'; reason: 'superseded' | 'quit' | 'failed'; detail?: string }

const SHELF: Screen = { name: 'shelf' }

interface Screens {
  current: Screen
  /** Those that Back returns to. */
  behind: Screen[]
  /** Counts every change, so that each visit to a screen starts afresh. */
  visit: number
}

export const useScreens = create<Screens>(() => ({ current: SHELF, behind: [], visit: 0 }))

function show(current: Screen, behind: Screen[]): void {
  useScreens.setState(({ visit }) => ({ current, behind, visit: visit + 1 }))
}

/** Which of its controls had the focus, for each screen that is behind another. */
const focusedOn = new WeakMap<Screen, number>()
const controls = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>('button, [tabindex="0"]')].filter(
    // A dialog is gone by the time that its screen comes back.
    (control) => control.tabIndex >= 0 && !control.closest('[role=dialog]'),
  )

export function openScreen(screen: Screen): void {
  const { current, behind } = useScreens.getState()
  focusedOn.set(
    current,
    controls().findIndex((control) => control === document.activeElement),
  )
  show(screen, [...behind, current])
}

/** Changes what the present screen shows, so that Back returns to it as it was left. */
export function updateScreen(current: Screen): void {
  useScreens.setState({ current })
}

export function goBack(): void {
  const { behind } = useScreens.getState()
  const screen = behind.at(-1)
  if (!screen) return goToShelf()
  flushSync(() => show(screen, behind.slice(0, -1)))
  controls()[focusedOn.get(screen) ?? -1]?.focus()
}

/** Goes to a screen with only the shelf behind it. */
export function jumpTo(screen: Screen): void {
  show(screen, [])
}

export function goToShelf(): void {
  jumpTo(SHELF)
}
