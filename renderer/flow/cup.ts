// Runs the cup. It is stored after each round, and a round is saved as any run is, so it goes on after anything.
import { cardOf } from '#renderer/cabinet.ts'
import { cabinetOf, CABINETS } from '#renderer/games/index.ts'
import { connectedDevices } from '#renderer/input/devices.ts'
import { freshSeed, type Plan } from '#renderer/play/plan.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import {
  bringBackLastCompany,
  asEntrant,
  lastCompany,
  members,
  replaceCompany,
  useCompany,
} from '#renderer/state/company.ts'
import { guestIn } from '#renderer/state/party.ts'
import { keepAward, knownPlayer } from '#renderer/state/players.ts'
import { settings, updateSettings } from '#renderer/state/settings.ts'
import {
  drawGames,
  isByTurns,
  isOver,
  nextInLine,
  resultsOf,
  roundOptions,
  seatsInRound,
  tableOf,
  type Cup,
} from '#shared/data/cup.ts'
import { isDefaultName, nameKey } from '#shared/data/names.ts'
import { MAX_COMPANY, playerNamed } from '#shared/data/players.ts'
import type { Marks } from '#shared/data/scores.ts'
import { at } from '#shared/engine/basics.ts'
import type { Run } from '#shared/engine/run.ts'
import { isGuest, isPerson, type Seat } from '#shared/engine/seat.ts'
import { closeCurrentPlay, resumePlay, startNextRun } from './runs.ts'
import { jumpTo } from './screens.ts'
import { t } from './texts.ts'

/** The rounds of every cup share one save. */
const SLOT = 'cup'

/** The cup that is under way, or has just ended. A cup with a game that this release lacks can't go on. */
export function currentCup(): Cup | undefined {
  const { cup } = settings()
  return cup?.games.every((id) => CABINETS.some(({ game }) => game.id === id)) ? cup : undefined
}

function gamesLeft(played: readonly string[]): string[] {
  const { cupLeavesOut } = settings()
  const games = CABINETS.map(({ game }) => game).filter(
    ({ id }) => !played.includes(id) && !cupLeavesOut.includes(id),
  )
  return drawGames(games, freshSeed())
}

export function startCup(): void {
  const games = gamesLeft([])
  updateSettings({
    cup: {
      id: crypto.randomUUID(),
      games: games.length > 0 ? games : CABINETS.map(({ game }) => game.id),
      rounds: [],
    },
  })
  jumpTo({ name: 'cup', shows: 'round' })
}

/** Goes on with the cup that is under way, or else starts one. */
export function openCup(): void {
  const cup = currentCup()
  if (!cup || isOver(cup)) return startCup()
  // A cup that goes on another day belongs to the people who left it.
  const isBegun =
    cup.rounds.length > 0 ||
    useArcade.getState().saves.some(({ marks }) => marks.cupRound?.startsWith(cup.id))
  if (isBegun && lastCompany().length > 0) bringBackLastCompany()
  // Only the cup remembers its visitors.
  const { locals, runs } = useCompany.getState()
  const missing = tableOf(cup).filter(
    ({ name, isBot }) => !isBot && isDefaultName(name) && !playerNamed(locals, name),
  )
  if (runs.length === 0 && missing.length > 0)
    replaceCompany([...locals, ...missing].slice(0, MAX_COMPANY).map(({ name }) => name))
  jumpTo({ name: 'cup', shows: 'round' })
}

/** Leaves a game out of the rounds that are still to come, and of later cups, or takes it back in. One round always stays. */
export function setLeftOut(cup: Cup, game: string, isLeftOut: boolean): void {
  const played = cup.games.slice(0, cup.rounds.length)
  if (isLeftOut && cup.games.length === played.length + 1 && cup.games.at(-1) === game) return
  const others = settings().cupLeavesOut.filter((id) => id !== game)
  updateSettings({ cupLeavesOut: isLeftOut ? [...others, game] : others })
  const drawn = gamesLeft(played)
  const next = cup.games[played.length]
  // The round that is on show stays the next, unless that would put a turn-based game last.
  const rest =
    next && drawn.includes(next) && drawn.at(-1) !== next
      ? [next, ...drawn.filter((id) => id !== next)]
      : drawn
  if (rest.length > 0) updateSettings({ cup: { ...cup, games: [...played, ...rest] } })
}

/** The one person at a party's computer. They can't leave the company, but may be there only to work the menus. */
export function partyHost(): Seat | undefined {
  const locals = members().filter((member) => !isGuest(member))
  return locals.length === 1 && members().length > 1 ? locals[0] : undefined
}

/** Up to four of those who are in, each with a device if all move at once. Whoever sits out lends theirs. */
function peopleFor(cup: Cup, needsDevices: boolean): Seat[] {
  const all = members().filter(
    (member) => member.name !== partyHost()?.name || !useCompany.getState().isHostOut,
  )
  const awake = all.filter((member) => !guestIn(member)?.isAway)
  const connected = connectedDevices()
  const line = nextInLine(cup, awake.length > 0 ? awake : all)
  const locals = line
    .filter((person) => !isGuest(person))
    .slice(0, needsDevices ? connected.length : undefined)
  const chosen = line
    .filter((person) => isGuest(person) || locals.includes(person))
    .slice(0, seatsInRound(cup, line))
  // Pads are handed out before the keyboard is shared.
  const free = [...connected.slice(2), ...connected.slice(0, 2)].filter(
    (device) => !chosen.some((each) => each.device === device),
  )
  return all
    .filter((person) => chosen.includes(person))
    .map((person) => {
      const hasOwn = isGuest(person) || connected.includes(person.device ?? '')
      return hasOwn ? person : { ...person, device: free.shift() }
    })
}

function noteRound({ id, rounds }: Cup, run: Run, runId: string, { helpedSeats }: Marks): void {
  const before = currentCup()
  // A round that is played again after its end has had its points.
  if (before?.id !== id || before.rounds.length !== rounds.length) return
  const cup = { ...before, rounds: [...before.rounds, { runId, results: resultsOf(run, helpedSeats) }] }
  updateSettings({ cup })
  if (!isOver(cup)) return
  for (const { name, results } of tableOf(cup).filter(({ place, isBot }) => place === 1 && !isBot)) {
    // With a score of theirs, so that it goes along if a visitor says who they are.
    const round = at(cup.rounds, results.findLastIndex(Boolean))
    const scoreId = `${round.runId}-${round.results.findIndex((each) => each === results.findLast(Boolean))}`
    keepAward({ name, game: SLOT, kind: 'cup', what: cup.id, level: 1, scoreId })
  }
}

function leaveFor(shows: 'round' | 'standings'): void {
  void closeCurrentPlay()
  jumpTo({ name: 'cup', shows })
}

function partOf(cup: Cup): Pick<Plan, 'slot' | 'exits' | 'onStored'> {
  const leave = (): void =>
    leaveFor((currentCup()?.rounds.length ?? 0) > cup.rounds.length ? 'standings' : 'round')
  return {
    slot: SLOT,
    onStored: (...ended) => noteRound(cup, ...ended),
    exits: { afterEnd: () => leave, afterLeave: leave, isLeftByEscape: false },
  }
}

/** The next round, as it would start now. A bot joins somebody who is alone. */
export function nextRound(cup: Cup): Plan {
  const cabinet = cabinetOf(at(cup.games, cup.rounds.length))
  const { game } = cabinet
  const takesTurns = isByTurns(game)
  const people = peopleFor(cup, !takesTurns).map((person) => (takesTurns ? person : asEntrant(person)))
  const usual = roundOptions(game, Math.max(2, people.length))
  const { setup } = cardOf(cabinet, usual)
  const bot = setup.firstOpponent ?? at(game.botNames, 0)
  const seats: Seat[] = people.length > 1 ? people : [...people, { kind: 'builtin', name: t('cupBot'), bot }]
  const hues = setup.takeHues?.(
    usual,
    seats.map((seat) => (isPerson(seat) ? knownPlayer(seat.name)?.colour : undefined)),
  )
  const options = { ...(usual as object), ...hues }
  const marks = { cupRound: [cup.id, game.id, ...people.map(({ name }) => nameKey(name)).sort()].join(' ') }
  return { ...partOf(cup), cabinet, options, seats, seed: freshSeed(), purpose: 'play', marks }
}

/** If this round was broken off, and the same people sit down to it, it goes on from there. */
export async function playRound(cup: Cup): Promise<void> {
  const plan = nextRound(cup)
  const save = useArcade.getState().saves.find(({ marks }) => marks.cupRound === plan.marks.cupRound)
  if (save) await resumePlay(save, plan)
  else startNextRun(plan)
}
