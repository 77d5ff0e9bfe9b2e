// Each mode remembers its own setup, so that nothing leaks from one card to the next.
import { create } from 'zustand'
import { cardFor, type Cabinet, type Card } from '#renderer/cabinet.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { settings, updateSettings } from '#renderer/state/settings.ts'
import { isDefaultName, nameKey } from '#shared/data/names.ts'
import type { RememberedSetup } from '#shared/data/settings.ts'
import { recordsOf } from '#shared/data/trophies.ts'
import { at } from '#shared/engine/basics.ts'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import { findMode, flagsOf, type Mode } from '#shared/engine/mode.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { hasSeats } from './seating.ts'

export type RunKind = 'ranked' | 'race' | 'practice' | 'daily'

/** By game. They last until the arcade closes, so that nobody comes back to an unranked game by accident. */
export const useKinds = create<Record<string, RunKind | undefined>>(() => ({}))

export function setKind(game: string, kind: RunKind): void {
  useKinds.setState({ [game]: kind })
}

export function without(options: object, keys: readonly unknown[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(options).filter(([key]) => !keys.includes(key)))
}

/** The card that a first visit opens on, or else the one that was chosen before version 1.1. */
function openingCard(cabinet: Cabinet): Card {
  const { game, firstMode = at(game.modes, 0) } = cabinet
  const earlier = settings().setups[game.id]?.options
  return cardFor(cabinet, findMode(game.modes, { ...flagsOf(firstMode), ...earlier }) ?? firstMode)
}

/** The one that is chosen in the row of cards. */
export function cardInRow(cabinet: Cabinet): Card {
  const id = settings().lastModes[cabinet.game.id]
  return cabinet.cards.find(({ mode }) => mode.id === id) ?? openingCard(cabinet)
}

export function raceOnOffer(cabinet: Cabinet): Card | undefined {
  return cabinet.races?.find(({ mode }) => mode.lane === cardInRow(cabinet).mode)
}

export function chosenKind(cabinet: Cabinet): RunKind {
  const kind = useKinds.getState()[cabinet.game.id] ?? 'ranked'
  return kind === 'race' && !raceOnOffer(cabinet) ? 'ranked' : kind
}

export function chosenCard(cabinet: Cabinet): Card {
  return (chosenKind(cabinet) === 'race' && raceOnOffer(cabinet)) || cardInRow(cabinet)
}

/** What they last started. Failing that, what their last score was made in. */
function lastModeOf({ game }: Cabinet, name: string): Mode | undefined {
  const score = recordsOf(useArcade.getState().scores, name).findLast(
    (each) => each.game === game.id && !each.daily,
  )
  const id = settings().lastModes[`${game.id} ${nameKey(name)}`] ?? score?.mode
  return game.modes.find((mode) => mode.id === id) ?? readLeaderboard(game, score?.board ?? '')?.mode
}

/** Chooses the card that the setup screen opens on for this person. A visitor finds it as it was left. */
export function openFor(cabinet: Cabinet, name: string): void {
  const { game, firstMode = at(game.modes, 0) } = cabinet
  const mode = isDefaultName(name) ? undefined : (lastModeOf(cabinet, name) ?? firstMode)
  if (mode && mode !== cardInRow(cabinet).mode) rememberMode(cabinet, mode)
}

export function rememberPlayed(cabinet: Cabinet, names: readonly string[]): void {
  const { id } = cardInRow(cabinet).mode
  const played = names
    .filter((name) => !isDefaultName(name))
    .map((name) => [`${cabinet.game.id} ${nameKey(name)}`, id] as const)
  if (played.length > 0)
    updateSettings({ lastModes: { ...settings().lastModes, ...Object.fromEntries(played) } })
}

export function rememberMode({ game }: Cabinet, { id }: Mode): void {
  updateSettings({ lastModes: { ...settings().lastModes, [game.id]: id } })
}

/** Before version 1.1 a game had one setup. Each mode starts from it, less what suited only the card that it was left on. */
function inherited(cabinet: Cabinet, card: Card): RememberedSetup {
  const { options = {}, seats = [] } = settings().setups[cabinet.game.id] ?? {}
  const left = openingCard(cabinet)
  const usual = ({ mode, setup }: Card): Record<string, unknown> => ({
    ...mode.options.defaults,
    ...setup.initial,
  })
  const differing = Object.keys(options).filter((key) => usual(card)[key] !== usual(left)[key])
  return {
    options: without(options, differing),
    seats: hasSeats(card.mode) || !hasSeats(left.mode) ? seats : [],
  }
}

export function remembered(cabinet: Cabinet, card: Card): RememberedSetup {
  return settings().setups[`${cabinet.game.id}/${card.mode.id}`] ?? inherited(cabinet, card)
}

/** For the chosen mode. */
export function remember(cabinet: Cabinet, changes: { options?: object; seats?: Seat[] }): void {
  const card = chosenCard(cabinet)
  const before = remembered(cabinet, card)
  const setup = { options: { ...before.options, ...changes.options }, seats: changes.seats ?? before.seats }
  updateSettings({ setups: { ...settings().setups, [`${cabinet.game.id}/${card.mode.id}`]: setup } })
}
