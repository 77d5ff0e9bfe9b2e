import { useEffect, useEffectEvent, useState } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { at, maxBy } from '#shared/engine/basics.ts'
import { placeOf } from '#shared/games/horsechess/board.ts'
import { forcedMove } from '#shared/games/horsechess/forced.ts'
import { horsesOf, legalMoves, pipsOf } from '#shared/games/horsechess/moves.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import { moveAction, type Action, type State, type Use } from '#shared/games/horsechess/state.ts'
import { isAutomatic } from '../setup/choices.ts'
import { aimAt, isPersonsTurn, leavingByPair, playableUses, type UiStore } from './ui-store.ts'

export type Hud = HudProps<Options, State, Action, UiStore>

/** What a person has to do now, if anything. */
export function taskOf(hud: Hud): 'roll' | 'move' | undefined {
  if (hud.isBusy || !isPersonsTurn(hud, hud.state)) return undefined
  return hud.state.phase === 'move' ? 'move' : 'roll'
}

/** The buttons are partly in the panel and partly on the board, so they are found by their attributes. */
function focus(attribute: string): void {
  document.querySelector<HTMLElement>(`.horsechess-control[${attribute}]`)?.focus({ preventScroll: true })
}

const focusRoll = (): void => focus('data-action="roll"')
export const focusDie = (use: Use): void => focus(`data-use="${use}"`)
export const focusHorse = (horse: number): void => focus(`data-horse="${horse + 1}"`)

/** Moves the focus to the foremost horse that can use this die. If none can, the horses show why not. */
export function chooseDie({ state, uiStore }: Hud, use: Use): void {
  const movable = legalMoves(state).flatMap((move) => (move.use === use ? [move.horse] : []))
  const horses = movable.length > 0 ? movable : horsesOf(state)
  const foremost = maxBy(horses, (horse) => placeOf(state, { seat: state.seat, horse }))
  const horse = (use === 'SUM' ? leavingByPair(state)?.horse : undefined) ?? foremost
  aimAt(uiStore, { chosen: use, considered: undefined, horse })
  focusHorse(horse)
}

/** Puts the focus on Roll after the move, where an extra press does no harm. */
export function play({ state, submit }: Hud, action: Action): void {
  submit(state.seat, action)
  focusRoll()
}

function automaticAction(hud: Hud): Action | undefined {
  const task = taskOf(hud)
  if (task === 'roll' && isAutomatic('autoRoll')) return 'ROLL'
  const move = task === 'move' && isAutomatic('autoMove') ? forcedMove(hud.state) : undefined
  return move && moveAction(move)
}

function useWasUndone(eventCount: number): boolean {
  const [last, setLast] = useState({ eventCount, wasUndone: false })
  if (last.eventCount === eventCount) return last.wasUndone
  const wasUndone = eventCount < last.eventCount
  setLast({ eventCount, wasUndone })
  return wasUndone
}

function focusTask(hud: Hud): void {
  if (taskOf(hud) === 'roll') return focusRoll()
  const uses = playableUses(hud.state)
  const hasOneNumber = new Set(uses.map((use) => pipsOf(hud.state.unplayed, use))).size === 1
  if (hasOneNumber) chooseDie(hud, at(uses, 0))
  else focusDie(leavingByPair(hud.state)?.use ?? at(uses, 0))
}

/** Call after a button such as Sound, so that the next Enter goes to the game again. */
export function returnFocus(hud: Hud): void {
  const { horse } = hud.uiStore.getState().aim
  if (taskOf(hud) !== 'move') focusRoll()
  else if (horse === undefined) focusTask(hud)
  else focusHorse(horse)
}

/** At each of a person's decisions: plays it if it is automatic, or else moves the focus to where it is made. */
export function useGuidance(hud: Hud): void {
  useSettings()
  const { eventCount } = hud.state
  const task = taskOf(hud)
  // What was just undone must not play itself again, or there would be no going further back.
  const action = useWasUndone(eventCount) ? undefined : automaticAction(hud)
  const guide = useEffectEvent(() => {
    if (action) play(hud, action)
    else if (task) focusTask(hud)
  })
  useEffect(() => guide(), [eventCount, task, action])
}
