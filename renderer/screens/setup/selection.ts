import { create } from 'zustand'
import { cardOf, type Cabinet, type Card, type Choice } from '#renderer/cabinet.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, type Plan } from '#renderer/play/plan.ts'
import { asEntrant, turnHolder, useMembers } from '#renderer/state/company.ts'
import { reachedAt } from '#renderer/state/players.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { useToday } from '#renderer/ui/use-today.ts'
import { dailyChallenge, localDate } from '#shared/data/daily.ts'
import { optionsFor } from '#shared/engine/game.ts'
import { flagsOf, seatOption } from '#shared/engine/mode.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { chosenCard, chosenKind, remembered, useKinds, without, type RunKind } from './memory.ts'
import { seatsFor, useTables, wishedOptions } from './table.ts'

interface Unstored {
  /** By `seedKey`. */
  typedSeeds: Record<string, number | undefined>
  seed: number
}

/** Choices that last until the arcade closes, so that nobody comes back to an unranked game by accident. */
const useUnstored = create<Unstored>(() => ({ typedSeeds: {}, seed: freshSeed() }))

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

const lastPlans = new Map<Cabinet, Plan>()

/** The run of a game that was last started since the arcade opened. */
export function lastPlayed(cabinet: Cabinet): Plan | undefined {
  return lastPlans.get(cabinet)
}

/** The next run gets another seed. */
export function notePlayed(plan: Plan): void {
  lastPlans.set(plan.cabinet, plan)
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

export function dailyPlan(cabinet: Cabinet, today: string, player: Seat): Plan {
  const challenge = dailyChallenge(cabinet.game, today, player)
  const seats = namedSeats(challenge.seats.map((seat) => (isPerson(seat) ? seat : { ...seat, name: '' })))
  return { ...challenge, cabinet, seats, purpose: 'play', marks: { daily: today } }
}

export function choicesFor({ cabinet, options, seats, purpose }: Plan): Choice[] {
  return cardOf(cabinet, options).setup.choices(
    options,
    purpose === 'practice',
    reachedAt(cabinet.game.id, seats),
  )
}

/**
 * The wanted options, by default the remembered ones, for these seats. Practice and ranked play each get only what their
 * own choices offer to these people, so none is in force unseen.
 */
export function optionsOf(
  cabinet: Cabinet,
  card: Card,
  {
    isPractice = false,
    seats = seatsFor(cabinet, card),
    wanted,
  }: { isPractice?: boolean; seats?: readonly Seat[]; wanted?: object } = {},
): unknown {
  const { setup } = card
  const usual = { ...setup.initial, ...setup.practice, ...remembered(cabinet, card).options }
  const chosen: Record<string, unknown> = {
    ...(wanted ?? { ...usual, ...wishedOptions(cabinet, card) }),
    ...(card.mode.seating.counts.length > 1 && { [seatOption(card.mode)]: seats.length }),
  }
  const parseWithout = (keys: readonly string[]): unknown =>
    parseOptions(cabinet, card, without(chosen, keys))
  const choicesOf = (keys: readonly string[], inPractice: boolean, reached = Infinity): Choice[] =>
    setup.choices(parseWithout(keys), inPractice, reached)
  if (isPractice) {
    const keysOf = (inPractice: boolean): string[] => choicesOf([], inPractice).map(({ key }) => key)
    return parseWithout(keysOf(false).filter((key) => !keysOf(true).includes(key)))
  }
  const practiceKeys = Object.keys(setup.practice ?? {})
  const offeredKeys = (reached?: number): string[] =>
    choicesOf(practiceKeys, false, reached).flatMap(({ key, values }) =>
      values.some(({ value }) => value === chosen[key]) ? key : [],
    )
  const open = offeredKeys(reachedAt(cabinet.game.id, seats))
  return parseWithout([...practiceKeys, ...offeredKeys()].filter((key) => !open.includes(key)))
}

export interface Chosen {
  kind: RunKind
  /** A bot's empty name stands for the usual one in any language. */
  seats: Seat[]
  plan: Plan
}

/** What Play would start now. */
export function chosenFor(cabinet: Cabinet, today = localDate(new Date())): Chosen {
  const { typedSeeds, seed } = useUnstored.getState()
  const kind = chosenKind(cabinet)
  const card = chosenCard(cabinet)
  const seats = seatsFor(cabinet, card)
  const options = optionsOf(cabinet, card, { isPractice: kind === 'practice', seats })
  if (kind === 'daily') return { kind, seats, plan: dailyPlan(cabinet, today, turnHolder()) }
  const typed = typedSeeds[seedKey({ cabinet, options })]
  const marks = typed === undefined ? {} : { hasTypedSeed: true }
  const purpose = kind === 'practice' ? 'practice' : 'play'
  return {
    kind,
    seats,
    plan: {
      cabinet,
      options,
      seats: namedSeats(kind === 'race' ? seats.map(asEntrant) : seats),
      seed: typed ?? seed,
      purpose,
      marks,
    },
  }
}

export function useChosen(cabinet: Cabinet): Chosen {
  useSettings()
  useUnstored()
  useKinds()
  useMembers()
  useTables()
  useDevices(({ pads }) => pads)
  return chosenFor(cabinet, useToday())
}
