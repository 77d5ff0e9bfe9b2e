import { create } from 'zustand'
import type { Cabinet } from '#renderer/games/cabinet.ts'
import type { Play } from '#renderer/play/play.ts'
import type { ReplaySession } from '#renderer/play/replay-session.ts'

export type Screen =
  | { name: 'shelf' }
  | { name: 'attract' }
  | { name: 'setup'; cabinet: Cabinet }
  | { name: 'page'; cabinet: Cabinet; page: string }
  | { name: 'play'; play: Play }
  | { name: 'results'; play: Play }
  | { name: 'replay'; session: ReplaySession }
  | { name: 'scores'; cabinet: Cabinet }
  | { name: 'settings' }
  | { name: 'controls' }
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

export function openScreen(screen: Screen): void {
  const { current, behind } = useScreens.getState()
  show(screen, [...behind, current])
}

export function goBack(): void {
  const { behind } = useScreens.getState()
  show(behind.at(-1) ?? SHELF, behind.slice(0, -1))
}

/** Goes to a screen with only the shelf behind it. */
export function jumpTo(screen: Screen): void {
  show(screen, [])
}

export function goToShelf(): void {
  jumpTo(SHELF)
}
