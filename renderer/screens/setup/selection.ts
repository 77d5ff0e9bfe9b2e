import { create } from 'zustand'
import type { Cabinet } from '#renderer/cabinet.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, type Plan } from '#renderer/play/plan.ts'
import { settings, updateSettings, useSettings } from '#renderer/state/settings.ts'
import { useToday } from '#renderer/ui/use-today.ts'
import { dailyChallenge, localDate } from '#shared/data/daily.ts'
import type { RememberedSetup } from '#shared/data/settings.ts'
import { isGuest, isPerson, type Seat } from '#shared/engine/seat.ts'
import { fillSeats, withSpareSeats } from './seating.ts'

export type RunKind = 'ranked' | 'practice' | 'daily'

interface Unstored {
  kinds: Record<string, RunKind>
  /** By `seedKey`. */
  typedSeeds: Record<string, number | undefined>
  seed: number
}

/** Choices that last until the arcade closes, so that nobody comes back to an unranked game by accident. */
const useUnstored = create<Unstored>(() => ({ kinds: {}, typedSeeds: {}, seed: freshSeed() }))

export function setKind(game: string, kind: RunKind): void {
  useUnstored.setState(({ kinds }) => ({ kinds: { ...kinds, [game]: kind } }))
}

/** A seed that was typed to get certain boards means nothing in a mode whose boards are fixed. */
function seedKey({ cabinet, options }: Pick<Plan, 'cabinet' | 'options'>): string {
  return `${cabinet.game.id} ${cabinet.setup.isGenerated?.(options) ? 'generated' : 'fixed'}`
}

/** With no seed, a fresh random one. */
export function setSeed(plan: Plan, typed?: number): void {
  useUnstored.setState(({ typedSeeds }) => ({
    typedSeeds: { ...typedSeeds, [seedKey(plan)]: typed },
    seed: freshSeed(),
  }))
}

export function rollSeed(): void {
  useUnstored.setState({ seed: freshSeed() })
}

function remembered(game: string): RememberedSetup {
  return settings().setups[game] ?? { options: {}, seats: [] }
}

export function remember(game: string, changes: { options?: object; seats?: Seat[] }): void {
  const before = remembered(game)
  const seats = changes.seats ? withSpareSeats(changes.seats, before.seats) : before.seats
  const setup = { options: { ...before.options, ...changes.options }, seats }
  updateSettings({ setups: { ...settings().setups, [game]: setup } })
}

function without(options: object, keys: readonly unknown[]): object {
  return Object.fromEntries(Object.entries(options).filter(([key]) => !keys.includes(key)))
}

/** Less any that the game no longer takes. */
function parseOptions({ game }: Cabinet, wanted: object): unknown {
  const { data, error } = game.schemas.options.safeParse(wanted)
  if (!error) return data
  const faulty = error.issues.flatMap((issue) => ('keys' in issue ? issue.keys : [issue.path[0]]))
  return game.schemas.options.safeParse(without(wanted, faulty)).data ?? game.schemas.options.parse({})
}

export function dailyPlan(cabinet: Cabinet, today: string, player?: Seat): Plan {
  const own: Seat = player && isGuest(player) ? player : { kind: 'person', name: player?.name ?? '' }
  const challenge = dailyChallenge(cabinet.game, today, own)
  const seats = namedSeats(challenge.seats.map((seat) => (isPerson(seat) ? seat : { ...seat, name: '' })))
  return { ...challenge, cabinet, seats, purpose: 'play', marks: { daily: today } }
}

/** The defaults of each of a game's modes, with what a first visit offers. */
export function optionsByMode({ game, setup }: Cabinet): unknown[] {
  const defaults = game.schemas.options.parse({})
  const modes = setup.modes?.(defaults) ?? []
  return [
    defaults,
    ...modes.map(
      ({ options }) => game.schemas.options.safeParse({ ...setup.initial, ...options }).data ?? defaults,
    ),
  ]
}

/** The options that are chosen only outside Practice, where they would be in force unseen. */
function hiddenInPractice({ setup }: Cabinet, options: unknown): string[] {
  const keysOf = (isPractice: boolean): string[] => setup.choices(options, isPractice).map(({ key }) => key)
  return keysOf(false).filter((key) => !keysOf(true).includes(key))
}

/** The remembered options. Outside Practice, one of Practice's holds only where a choice offers its value. */
function optionsOf(cabinet: Cabinet, isPractice: boolean): unknown {
  const { game, setup } = cabinet
  const chosen: Record<string, unknown> = {
    ...setup.initial,
    ...setup.practice,
    ...remembered(game.id).options,
  }
  if (isPractice)
    return parseOptions(cabinet, without(chosen, hiddenInPractice(cabinet, parseOptions(cabinet, chosen))))
  const practiceKeys = Object.keys(setup.practice ?? {})
  const offered = setup
    .choices(parseOptions(cabinet, without(chosen, practiceKeys)), false)
    .filter(({ key, values }) => values.some(({ value }) => value === chosen[key]))
  const withheld = practiceKeys.filter((key) => !offered.some((choice) => choice.key === key))
  return parseOptions(cabinet, without(chosen, withheld))
}

export interface Chosen {
  kind: RunKind
  /** As they are remembered: an empty name stands for the usual one in any language. */
  seats: Seat[]
  plan: Plan
}

/** What Play would start now. */
export function chosenFor(cabinet: Cabinet, today = localDate(new Date())): Chosen {
  const { game } = cabinet
  const { kinds, typedSeeds, seed } = useUnstored.getState()
  const kind = kinds[game.id] ?? 'ranked'
  const options = optionsOf(cabinet, kind === 'practice')
  const seats = fillSeats(game, options, remembered(game.id).seats, cabinet.setup.firstOpponent)
  if (kind === 'daily') return { kind, seats, plan: dailyPlan(cabinet, today, seats.find(isPerson)) }
  const typed = typedSeeds[seedKey({ cabinet, options })]
  const marks = typed === undefined ? {} : { hasTypedSeed: true }
  const purpose = kind === 'practice' ? 'practice' : 'play'
  return {
    kind,
    seats,
    plan: { cabinet, options, seats: namedSeats(seats), seed: typed ?? seed, purpose, marks },
  }
}

export function useChosen(cabinet: Cabinet): Chosen {
  useSettings()
  useUnstored()
  return chosenFor(cabinet, useToday())
}

/** Changes a seat as it is now: somebody may have joined while a dialog was open. */
export function changeSeat(cabinet: Cabinet, index: number, change: (seat: Seat) => Seat): void {
  const seats = chosenFor(cabinet).seats.map((seat, other) => (other === index ? change(seat) : seat))
  remember(cabinet.game.id, { seats })
}

/** Remembers these seats, and that there are so many. */
export function storeSeats(cabinet: Cabinet, seats: Seat[]): void {
  const { game } = cabinet
  const options = game.seating?.withCount(chosenFor(cabinet).plan.options, seats.length)
  remember(game.id, { seats, options: Object(options) as object })
}
