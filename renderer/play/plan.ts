import type { Cabinet } from '#renderer/cabinet.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { currentParty } from '#renderer/state/party.ts'
import { dailyChallenge, localDate } from '#shared/data/daily.ts'
import { nameKey } from '#shared/data/names.ts'
import { ownersOf, type SaveSummary } from '#shared/data/saves.ts'
import type { Marks } from '#shared/data/scores.ts'
import { at, range } from '#shared/engine/basics.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { KEY_WORDS, MAX_SEED } from '#shared/engine/random.ts'
import type { Run, RunSetup } from '#shared/engine/run.ts'
import { isGuest, isPerson } from '#shared/engine/seat.ts'

type SaveKind = Pick<SaveSummary, 'game' | 'mode' | 'board' | 'isPractice' | 'marks' | 'owners'>
type Exit = () => void | Promise<void>

/** Where a run leads, when that is not to its results and then the shelf. */
export interface Exits {
  afterEnd(needsName: boolean): Exit | undefined
  afterLeave: Exit | undefined
  isLeftByEscape: boolean
}

/** A run that is about to start, and what becomes of it. */
export interface Plan extends RunSetup {
  cabinet: Cabinet
  purpose: 'play' | 'practice' | 'test'
  marks: Marks
  /** The save that it takes the place of. */
  slot?: string
  /** The cabinet's page that a test-play returns to. */
  page?: string
  /** In place of the game's own pace, and the player's game speed. */
  ticksPerSecond?: number
  maxTicks?: number
  /** In place of the player's setting. */
  writesLog?: boolean
  /** The host keeps a twin of the run, even with no bot to ask and no log to write. */
  isWatched?: boolean
  exits?: Exits
  /** Called once when the run is over, before its save goes. */
  onStored?(this: void, run: Run, runId: string, marks: Marks): void
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? MAX_SEED
}

/** Before guests, a game with secrets gets a fresh key, unless its seed was the point. */
export function keyed(plan: Plan): Plan {
  const { cabinet, options, seats, marks } = plan
  const { secrets } = modeOf(cabinet.game, options)
  if (!secrets) return plan
  const hasGuests = currentParty() !== null || seats.some(isGuest)
  const needsKey = hasGuests && !marks.hasTypedSeed && marks.daily === undefined
  return { ...plan, options: secrets.withKey(options, needsKey ? range(KEY_WORDS).map(freshSeed) : null) }
}

export function leaderboardOf({ cabinet, options, seats }: Plan): string | null {
  return writeLeaderboard(cabinet.game, options, seats) ?? null
}

/** Whether the run leaves anything in the data folder. */
export function isStored(plan: Plan): boolean {
  return plan.purpose !== 'test' && !useArcade.getState().host.isCommandWindow
}

/** Whether the run is saved as it goes. Outside bots could not be put back as they were. */
export function isSaved(plan: Plan): boolean {
  return isStored(plan) && plan.seats.some(isPerson) && plan.seats.every(({ kind }) => kind !== 'outside')
}

/** A player has one save for each leaderboard and the daily challenge, and for each mode's Practice and unranked play. The cup has its own. */
function kindOf({ game, mode, board, isPractice, marks }: SaveKind): string {
  if (marks.cupRound) return 'cup'
  return `${game}-${isPractice ? `${mode}-practice` : marks.daily ? 'daily' : (board ?? `${mode}-unranked`)}`
}

export function saveKindOf(plan: Plan): SaveKind {
  const { cabinet, options, purpose, marks, seats } = plan
  const { game } = cabinet
  const [mode, board] = [modeOf(game, options).id, leaderboardOf(plan)]
  return { game: game.id, mode, board, marks, isPractice: purpose === 'practice', owners: ownersOf(seats) }
}

/** The save that this run would replace: the one of the same kind that belongs to just these people. */
export function replacedSave(plan: Plan): SaveSummary | undefined {
  const keyOf = (save: SaveKind): string =>
    [kindOf(save), ...(save.owners ?? []).map(nameKey).sort()].join('\n')
  const own = keyOf(saveKindOf(plan))
  return isSaved(plan) ? useArcade.getState().saves.find((save) => keyOf(save) === own) : undefined
}

export function freeSlot(plan: Plan): string {
  const taken = useArcade.getState().saves.map(({ slot }) => slot)
  const stem = kindOf(saveKindOf(plan)).slice(0, 70)
  let slot = stem
  for (let copy = 2; taken.includes(slot); copy++) slot = `${stem}-${copy}`
  return slot
}

/** The plan for another go: a new seed, unless the seed was the point. A daily challenge is always today's. */
export function again(plan: Plan, today = localDate(new Date())): Plan {
  const { slowedTo: _, helpedSeats: _helped, ...marks } = plan.marks
  const next = { ...plan, marks, rulesVersion: undefined, slot: undefined }
  if (marks.daily === undefined) return marks.hasTypedSeed ? next : { ...next, seed: freshSeed() }
  const challenge = dailyChallenge(plan.cabinet.game, today, at(plan.seats, 0))
  const seats = challenge.seats.map((seat, index) => plan.seats[index] ?? seat)
  return { ...next, ...challenge, seats, marks: { daily: today } }
}

/** The plan for Restart. Where nothing ranks, the point is another try at the same boards. */
export function restarted(plan: Plan): Plan {
  return plan.purpose === 'play' ? again(plan) : { ...again(plan), seed: plan.seed }
}
