// The company is who is here now. It lasts from game to game until the arcade closes, and through a reload.
import { create } from 'zustand'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { withRenamed } from '#shared/data/cup.ts'
import { isDefaultName, isSameName, nameKey, visitorName } from '#shared/data/names.ts'
import { HELP_FACTORS, MAX_COMPANY, newPlayer, playerNamed, type Help } from '#shared/data/players.ts'
import { playerInVersion1 } from '#shared/data/settings.ts'
import { tallyOf, type Tally } from '#shared/data/statistics.ts'
import { at, span } from '#shared/engine/basics.ts'
import { isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { useArcade } from './arcade.ts'
import { currentParty, useParty } from './party.ts'
import { knownPlayer, savePlayer, spelled, usePlayers } from './players.ts'
import { settings, updateSettings } from './settings.ts'

/** An arcade that is left open starts a new evening after a break this long. */
const LONGEST_BREAK_MS = 6 * 3_600_000
const STORAGE_KEY = 'company'

export interface Member {
  /** A visitor, who has not said who they are, has a default name. */
  name: string
  /** With none, they play on whatever is passed round. */
  device?: string
}

interface Company {
  /** The people at this computer. There is always one. A party's guests come on top of them. */
  locals: Member[]
  /** Nobody has joined or played yet, so the one who is in is only a guess, and makes way for the first to join. */
  isGuessed: boolean
  /** Who was in when the arcade was last open. */
  last: Member[]
  /** Who takes a solo game's seat. */
  turn: string
  /** Tonight's runs, oldest first, each with the names in its seats. A bot's is empty. */
  runs: { id: string; names: string[]; at: number }[]
  /** The visitors who have been asked who they are. */
  asked: string[]
  /** The help of those who are no stored players, by the key of their name. */
  help: Record<string, Help>
  /** The one person at a party's computer leaves the cup to the guests. */
  isHostOut: boolean
}

const FIRST_VISITOR: Member = { name: visitorName(1) }

export const useCompany = create<Company>(() => ({
  locals: [FIRST_VISITOR],
  isGuessed: true,
  last: [],
  turn: '',
  runs: [],
  asked: [],
  help: {},
  isHostOut: false,
}))

const isStillThere = ({ name }: Member): boolean => isDefaultName(name) || knownPlayer(name) !== undefined

/** Everybody who is in, as the seats that they would take. A player who is on a phone is not also on the sofa. */
export function members(): Seat[] {
  const guests = currentParty()?.guests ?? []
  const locals = useCompany.getState().locals.filter(({ name }) => !playerNamed(guests, name))
  return [...locals, ...guests].map(({ name, device }) => ({ kind: 'person', name: spelled(name), device }))
}

export function useMembers(): Seat[] {
  useCompany()
  useParty()
  usePlayers()
  return members()
}

export function memberWith(device: string): Seat | undefined {
  return members().find((member) => member.device === device)
}

export function turnHolder(): Seat {
  const all = members()
  return playerNamed(all, useCompany.getState().turn) ?? at(all, 0)
}

export function useTurnHolder(): Seat {
  useMembers()
  return turnHolder()
}

export function giveTurn(name: string): void {
  if (name !== useCompany.getState().turn) useCompany.setState({ turn: name })
}

const hasSat = ({ names }: Company['runs'][number], name: string): boolean =>
  names.some((each) => each !== '' && isSameName(each, name))

/** Lowest for whoever has sat out longest, and among those for whoever has played least tonight. */
export function placeInLine(name: string): number {
  const { runs } = useCompany.getState()
  const played = runs.filter((run) => hasSat(run, name)).length
  return runs.findLastIndex((run) => hasSat(run, name)) + played / (runs.length + 1)
}

export function helpOf(name: string): Help {
  return (knownPlayer(name) ?? { help: useCompany.getState().help[nameKey(name)] }).help ?? 'none'
}

export function setHelp(name: string, help: Help): void {
  const player = knownPlayer(name)
  if (player) savePlayer({ ...player, help })
  else useCompany.setState((company) => ({ help: { ...company.help, [nameKey(name)]: help } }))
}

/** For a race or the cup: a person's seat with their colour, and the factor of their help. */
export function asEntrant(seat: Seat): Seat {
  if (!isPerson(seat)) return seat
  const { name } = seat
  const help = HELP_FACTORS[helpOf(name)]
  const colour = isDefaultName(name) ? undefined : (knownPlayer(name) ?? newPlayer(name)).colour
  return { ...seat, ...(colour && { colour }), ...(help && { help }) }
}

export function renameInCup(name: string, to: string): void {
  const { cup } = settings()
  if (cup) updateSettings({ cup: withRenamed(cup, name, to) })
}

export function freeVisitorName(): string {
  const { locals, isGuessed } = useCompany.getState()
  const names = span(1, MAX_COMPANY).map(visitorName)
  return shownName(names.find((name) => isGuessed || !playerNamed(locals, name)) ?? FIRST_VISITOR.name)
}

export function hasRoom(): boolean {
  return members().length < MAX_COMPANY
}

function setLocals(wanted: Member[]): void {
  const locals = wanted.length > 0 ? wanted : [FIRST_VISITOR]
  useCompany.setState({ locals, isGuessed: false })
  if (lastCompany().length > 0) return
  const company = locals.filter(({ name }) => !isDefaultName(name))
  if (JSON.stringify(company) !== JSON.stringify(settings().company ?? [])) updateSettings({ company })
}

/** Adds somebody to the company, or gives them a device. Whoever had that device stays in, with none. */
export function join(name: string, device?: string): void {
  const { locals, isGuessed } = useCompany.getState()
  const kept = isGuessed
    ? []
    : locals.map((other) => (device && other.device === device ? { name: other.name } : other))
  const own = playerNamed(kept, name)
  if (own) setLocals(kept.map((other) => (other === own ? { name, device: device ?? own.device } : other)))
  else if (isGuessed || hasRoom()) setLocals([...kept, { name, device }])
}

/** Somebody else takes a member's place and device. */
export function replaceMember(name: string, by: string): void {
  const { locals, turn } = useCompany.getState()
  const [old, twice] = [playerNamed(locals, name), playerNamed(locals, by)]
  if (!old) return
  const others = locals.filter((other) => other === old || other !== twice)
  setLocals(
    others.map((other) => (other === old ? { name: by, device: old.device ?? twice?.device } : other)),
  )
  if (isSameName(turn, name)) giveTurn(by)
}

/** A player has a new name, or has become part of the player who has that name. */
export function noteRenamed(name: string, to: string): void {
  noteMoved(idsTonight(name), to)
  renameInCup(name, to)
  const { last } = useCompany.getState()
  if (!playerNamed(last, to))
    useCompany.setState({
      last: last.map((each) => (isSameName(each.name, name) ? { ...each, name: to } : each)),
    })
  replaceMember(name, to)
}

/** Just these are in. Those who were in already keep their devices. */
export function replaceCompany(names: readonly string[]): void {
  const { locals } = useCompany.getState()
  setLocals(names.map((name) => playerNamed(locals, name) ?? { name }))
}

export function leave(name: string): void {
  setLocals(useCompany.getState().locals.filter((other) => !isSameName(other.name, name)))
}

/** The people of the last time, for as long as a visitor is here alone. */
export function lastCompany(): Member[] {
  const { last, locals } = useCompany.getState()
  const present = last.filter(isStillThere)
  return locals.length === 1 && isDefaultName(at(locals, 0).name) && present.length > 1 ? present : []
}

export function bringBackLastCompany(): void {
  setLocals(lastCompany().slice(0, MAX_COMPANY - (currentParty()?.guests.length ?? 0)))
}

/** These people have sat down to a run. */
export function noteRun(id: string, seats: readonly Seat[]): void {
  const { runs, locals } = useCompany.getState()
  if (!seats.some(isPerson)) return
  const isNewEvening = Date.now() - (runs.at(-1)?.at ?? Infinity) >= LONGEST_BREAK_MS
  if (isNewEvening) useCompany.setState({ asked: [] })
  const earlier = isNewEvening ? [] : runs
  const run = { id, names: seats.map((seat) => (isPerson(seat) ? seat.name : '')), at: Date.now() }
  useCompany.setState({ runs: [...earlier.filter((other) => other.id !== id), run] })
  setLocals(locals)
}

/** The ids of the scores, saves and awards that tonight's runs have made, or may make, under this name. */
export function idsTonight(name: string): string[] {
  return useCompany
    .getState()
    .runs.flatMap(({ id, names }) =>
      names.flatMap((each, seat) => (each && isSameName(each, name) ? `${id}-${seat}` : [])),
    )
}

export function noteMoved(ids: readonly string[], to: string): void {
  useCompany.setState(({ runs }) => ({
    runs: runs.map((run) => ({
      ...run,
      names: run.names.map((name, seat) => (ids.includes(`${run.id}-${seat}`) ? to : name)),
    })),
  }))
}

export function wasAsked(name: string): boolean {
  return useCompany.getState().asked.includes(nameKey(name))
}

export function setAsked(name: string, isAsked: boolean): void {
  const others = useCompany.getState().asked.filter((key) => key !== nameKey(name))
  useCompany.setState({ asked: isAsked ? [...others, nameKey(name)] : others })
}

/** Tonight's winners, most wins first. It is read from the scores, so it follows them when they are moved. */
export function tonight(): Tally[] {
  const ids = new Set(useCompany.getState().runs.map(({ id }) => id))
  const wins = useArcade.getState().scores.filter(({ hasWon, runId }) => hasWon && ids.has(runId))
  return tallyOf(wins).map((each) => ({ ...each, name: spelled(each.name) }))
}

export function useTonight(): Tally[] {
  useCompany()
  useArcade(({ scores }) => scores)
  return tonight()
}

/** The players at the table of the game that was last played, or else the one whose medals the shelf showed. */
function companyInVersion1(): Member[] {
  const { setups, lastGame } = settings()
  const seated = (setups[lastGame]?.seats ?? []).filter((seat) => isLocal(seat) && knownPlayer(seat.name))
  return seated.length > 1
    ? seated.map(({ name, device }) => ({ name, device }))
    : [{ name: playerInVersion1(settings()) }]
}

/** Call it once, after loading. Somebody who last played alone is in at once. Several are only offered. */
export function startCompany(): void {
  const kept = sessionStorage.getItem(STORAGE_KEY)
  const last = (settings().company ?? companyInVersion1()).filter(({ name }) => knownPlayer(name))
  useCompany.setState(
    kept ? (JSON.parse(kept) as Company) : { last, ...(last.length === 1 && { locals: last }) },
  )
  useCompany.subscribe((company) => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(company)))
  // Another computer may rename or remove a player who is in.
  const dropGone = (): void => {
    const { locals } = useCompany.getState()
    if (!locals.every(isStillThere)) setLocals(locals.filter(isStillThere))
  }
  useArcade.subscribe(({ players }, before) => players !== before.players && dropGone())
  dropGone()
}
