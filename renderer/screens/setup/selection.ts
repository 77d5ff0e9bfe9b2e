import { create } from 'zustand'
import { cardOf, type Cabinet, type Card } from '#renderer/cabinet.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, type Plan } from '#renderer/play/plan.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { useToday } from '#renderer/ui/use-today.ts'
import { dailyChallenge, localDate } from '#shared/data/daily.ts'
import { optionsFor } from '#shared/engine/game.ts'
import { flagsOf, type Mode } from '#shared/engine/mode.ts'
import { isGuest, isPerson, type Seat } from '#shared/engine/seat.ts'
import { chosenCard, remember, remembered, rememberMode, without } from './memory.ts'
import { fillSeats, hasSeats, withPeopleOf } from './seating.ts'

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

/** A seed that was typed to get certain boards means nothing in another mode, or where the boards are fixed. */
function seedKey({ cabinet, options }: Pick<Plan, 'cabinet' | 'options'>): string {
  const { mode, setup } = cardOf(cabinet, options)
  return [cabinet.game.id, mode.id, setup.isGenerated?.(options)].join()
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

/** Less any that the mode does not take. */
function parseOptions({ game }: Cabinet, { mode }: Card, wanted: object): unknown {
  const flags = flagsOf(mode)
  const { data, error } = game.schemas.options.safeParse({ ...wanted, ...flags })
  if (!error) return data
  const faulty = error.issues.map((issue) => issue.path[0])
  return (
    game.schemas.options.safeParse({ ...without(wanted, faulty), ...flags }).data ?? optionsFor(game, mode)
  )
}

export function dailyPlan(cabinet: Cabinet, today: string, player?: Seat): Plan {
  const own: Seat = player && isGuest(player) ? player : { kind: 'person', name: player?.name ?? '' }
  const challenge = dailyChallenge(cabinet.game, today, own)
  const seats = namedSeats(challenge.seats.map((seat) => (isPerson(seat) ? seat : { ...seat, name: '' })))
  return { ...challenge, cabinet, seats, purpose: 'play', marks: { daily: today } }
}

/** The remembered options. Practice and ranked play each get only what their own choices offer, so none is in force unseen. */
export function optionsOf(cabinet: Cabinet, card: Card, isPractice: boolean): unknown {
  const { setup } = card
  const chosen: Record<string, unknown> = {
    ...setup.initial,
    ...setup.practice,
    ...remembered(cabinet, card).options,
  }
  const parseWithout = (keys: readonly string[]): unknown =>
    parseOptions(cabinet, card, without(chosen, keys))
  if (isPractice) {
    const keysOf = (inPractice: boolean): string[] =>
      setup.choices(parseWithout([]), inPractice).map(({ key }) => key)
    return parseWithout(keysOf(false).filter((key) => !keysOf(true).includes(key)))
  }
  const practiceKeys = Object.keys(setup.practice ?? {})
  const offered = setup
    .choices(parseWithout(practiceKeys), false)
    .filter(({ key, values }) => values.some(({ value }) => value === chosen[key]))
  return parseWithout(practiceKeys.filter((key) => !offered.some((choice) => choice.key === key)))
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
  const card = chosenCard(cabinet)
  const options = optionsOf(cabinet, card, kind === 'practice')
  const seats = fillSeats(game, options, remembered(cabinet, card).seats, card.setup.firstOpponent)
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
  remember(cabinet, { seats })
}

/** Remembers these seats, and that there are so many. */
export function storeSeats(cabinet: Cabinet, seats: Seat[]): void {
  const added = seats.slice(chosenFor(cabinet).seats.length)
  remember(cabinet, { seats, added, options: { players: seats.length } })
}

/** People who sit at a table stay at it when its mode changes. Each mode keeps its own bots. */
export function chooseMode(cabinet: Cabinet, mode: Mode): void {
  const left = chosenCard(cabinet).mode
  if (mode === left) return rememberMode(cabinet, mode)
  const before = chosenFor(cabinet).seats
  rememberMode(cabinet, mode)
  if (hasSeats(left) && hasSeats(mode)) {
    const { game } = cabinet
    storeSeats(cabinet, withPeopleOf(before, chosenFor(cabinet).seats, mode.seating.counts, game.usualBot))
  }
}
