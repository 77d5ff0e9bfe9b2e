import { create } from 'zustand'
import type { Cabinet } from '#renderer/games/cabinet.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, type Plan } from '#renderer/play/plan.ts'
import { settings, updateSettings, useSettings } from '#renderer/state/settings.ts'
import { useToday } from '#renderer/ui/use-today.ts'
import { dailyChallenge } from '#shared/data/daily.ts'
import type { RememberedSetup } from '#shared/data/settings.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { fillSeats } from './seating.ts'

export type RunKind = 'ranked' | 'practice' | 'daily'

interface Passing {
  kinds: Record<string, RunKind>
  typedSeeds: Record<string, number | undefined>
  seed: number
}

/** Choices that last until the arcade closes, so that nobody comes back to an unranked game by accident. */
const usePassing = create<Passing>(() => ({ kinds: {}, typedSeeds: {}, seed: freshSeed() }))

export function setKind(game: string, kind: RunKind): void {
  usePassing.setState(({ kinds }) => ({ kinds: { ...kinds, [game]: kind } }))
}

/** With no seed, a fresh random one. */
export function setSeed(game: string, typed?: number): void {
  usePassing.setState(({ typedSeeds }) => ({
    typedSeeds: { ...typedSeeds, [game]: typed },
    seed: freshSeed(),
  }))
}

export function rollSeed(): void {
  usePassing.setState({ seed: freshSeed() })
}

function remembered(game: string): RememberedSetup {
  return settings().setups[game] ?? { options: {}, seats: [] }
}

export function remember(game: string, changes: { options?: object; seats?: Seat[] }): void {
  const before = remembered(game)
  const setup = { options: { ...before.options, ...changes.options }, seats: changes.seats ?? before.seats }
  updateSettings({ setups: { ...settings().setups, [game]: setup } })
}

function without(options: object, keys: readonly unknown[]): object {
  return Object.fromEntries(Object.entries(options).filter(([key]) => !keys.includes(key)))
}

/** The remembered options, less those that only Practice offers and any that the game no longer takes. */
function optionsOf({ game, initial, practice = {} }: Cabinet, isPractice: boolean): unknown {
  const chosen = { ...initial, ...practice, ...remembered(game.id).options }
  const wanted = isPractice ? chosen : without(chosen, Object.keys(practice))
  const { data, error } = game.schemas.options.safeParse(wanted)
  if (!error) return data
  const faulty = error.issues.flatMap((issue) => ('keys' in issue ? issue.keys : [issue.path[0]]))
  return game.schemas.options.safeParse(without(wanted, faulty)).data ?? game.schemas.options.parse({})
}

export interface Chosen {
  kind: RunKind
  /** As they are remembered: an empty name stands for the usual one in any language. */
  seats: Seat[]
  plan: Plan
}

/** What Play would start now. */
export function useChosen(cabinet: Cabinet): Chosen {
  useSettings()
  const { game } = cabinet
  const { kinds, typedSeeds, seed } = usePassing()
  const today = useToday()
  const kind = kinds[game.id] ?? 'ranked'
  const options = optionsOf(cabinet, kind === 'practice')
  const seats = fillSeats(game, options, remembered(game.id).seats)
  if (kind === 'daily') {
    const challenge = dailyChallenge(game, today, { kind: 'person', name: seats.find(isPerson)?.name ?? '' })
    const dailySeats = namedSeats(
      challenge.seats.map((seat) => (isPerson(seat) ? seat : { ...seat, name: '' })),
    )
    return {
      kind,
      seats,
      plan: { ...challenge, cabinet, seats: lastNamed(dailySeats), purpose: 'play', marks: { daily: today } },
    }
  }
  const typed = typedSeeds[game.id]
  const marks = typed === undefined ? {} : { hasTypedSeed: true }
  const purpose = kind === 'practice' ? 'practice' : 'play'
  return {
    kind,
    seats,
    plan: { cabinet, options, seats: lastNamed(namedSeats(seats)), seed: typed ?? seed, purpose, marks },
  }
}

/** A lone player's score is stored under the name last typed, until they type another. */
function lastNamed(seats: Seat[]): Seat[] {
  const [name] = settings().recentNames
  return name && seats.length === 1 && isPerson(at(seats, 0)) ? [{ ...at(seats, 0), name }] : seats
}
