import { earnedBy, newAwards, type Award } from '#shared/data/awards.ts'
import { isDefaultName, isSameName, nameKey, tidyName } from '#shared/data/names.ts'
import { newPlayer, playerNamed, type Player } from '#shared/data/players.ts'
import type { Score } from '#shared/data/scores.ts'
import { playerInVersion1 } from '#shared/data/settings.ts'
import { recordsOf } from '#shared/data/trophies.ts'
import { at } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { isGuest } from '#shared/engine/seat.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Folder } from './folder.ts'
import {
  dateFor,
  nameSince,
  ownerNow,
  timeOf,
  type People,
  type StoredAward,
  type StoredPlayer,
} from './merge-players.ts'
import { PlayersFile } from './players-file.ts'
import type { Runs } from './runs.ts'
import type { SettingsFile } from './settings.ts'
import { earnedInVersion1, isVersion1, stagesInVersion1 } from './version-1.ts'

/** The date of what version 1's settings say. They have none, and every rename or removal came after them. */
const LONG_AGO = new Date(0).toISOString()

type Dated = Pick<Score, 'name' | 'date'>

function playersName(typed: string): string {
  if (isDefaultName(typed)) throw new InputError(`A player cannot be called "${typed}".`, 'bad-call')
  return tidyName(typed)
}

/** The players, and the rules that tie scores, saves and awards to them. */
export class Players {
  private readonly file: PlayersFile

  constructor(
    folder: Folder,
    private readonly runs: Runs,
    private readonly settings: SettingsFile,
  ) {
    this.file = new PlayersFile(folder)
    this.settle()
  }

  get people(): People {
    return this.file.people
  }

  refresh(): string[] {
    return this.file.refresh()
  }

  /**
   * Makes the files agree: scores and saves follow each rename and removal, each name is a player, and each score has
   * its awards. A second call changes nothing, so whatever a crash leaves half done is finished at the next start.
   */
  settle(): void {
    const { scores, saves } = this.runs
    if (this.people.changes.length > 0) {
      const follow = ({ name, date }: Dated): string | null => ownerNow(this.people, name, date)
      // A new guest may well have a name that somebody gave up.
      this.runs.renameScores((score) => (score.byGuest ? score.name : follow(score)))
      saves.renameOwners(({ date, recording }, name, seat) =>
        isGuest(at(recording.seats, seat)) ? nameSince(this.people, name, date) : follow({ name, date }),
      )
    }
    this.followScores()
    this.takeOverSettings()
    this.noteScores(scores.all)
  }

  noteScores(scores: readonly Score[]): void {
    this.admit(scores.filter(({ byGuest }) => !byGuest))
    const { all } = this.runs.scores
    const isRelated = ({ hasWon, game, name }: Score): boolean =>
      hasWon && scores.some((score) => score.game === game && isSameName(score.name, name))
    const earlier = scores === all ? [] : all.filter(isRelated)
    this.award([...earnedInVersion1(scores), ...earnedBy(GAMES, scores, earlier)])
  }

  /** Stores those that take their player further. */
  award(offered: readonly (Award & { date?: string })[]): void {
    const isGuestsName = (name: string): boolean =>
      !isDefaultName(name) && !playerNamed(this.people.players, name)
    const awards = newAwards(this.people.awards, offered).map((award) => ({
      ...award,
      date: dateFor(this.people, award.name, award.date ? timeOf(award.date) : Date.now()),
      ...(award.scoreId && isGuestsName(award.name) && { byGuest: true }),
    }))
    if (awards.length > 0) this.file.add({ awards })
  }

  /** Makes a player, or changes their spelling, face, colour or speed. */
  save(player: Player): void {
    const known = playerNamed(this.people.players, player.name)
    const edited = new Date(Math.max(this.now(), timeOf(known?.edited) + 1)).toISOString()
    this.file.add({
      players: [{ since: edited, ...known, ...player, name: playersName(player.name), edited }],
    })
  }

  /** If the new name is a player's already, the two become that player. */
  rename(name: string, typed: string): void {
    const { players } = this.people
    const [player, to] = [playerNamed(players, name), playersName(typed)]
    if (!player) throw new InputError('There is no such player.', 'bad-call')
    const { face, colour, speed } = player
    const other = isSameName(name, to) ? undefined : playerNamed(players, to)
    if (!other) this.save({ name: to, face, colour, speed })
    this.change(name, other?.name ?? to)
  }

  /** With their scores, replays, saves and awards. A save that they share stays the others'. */
  remove(name: string): void {
    this.change(name, null)
  }

  /** Gives a player the scores with these ids, and the saves and awards of the same runs and seats. */
  move(ids: readonly string[], typed: string): void {
    const moved = new Set<string | undefined>(ids)
    this.admit([{ name: playersName(typed), date: new Date(this.now()).toISOString() }])
    const to = playerNamed(this.people.players, typed)?.name ?? typed
    const awards = this.people.awards.filter(({ scoreId }) => moved.has(scoreId))
    this.file.add({ awards: awards.map((award) => this.given(award, to)) })
    this.runs.renameScores(({ id, name }) => (moved.has(id) ? to : name))
    this.runs.saves.renameOwners(({ runId }, name, seat) => (moved.has(`${runId}-${seat}`) ? to : name))
    this.settle()
  }

  /** Takes a backup's players, even those who were removed here: that is how a removal is undone. */
  restore({ players, awards, changes }: People, scores: readonly Dated[]): void {
    this.file.add({ changes: changes.filter(({ to }) => to !== null) })
    const isRemoved = ({ name, date }: Dated): boolean => ownerNow(this.people, name, date) === null
    const revived = players.map((player) =>
      isRemoved({ name: player.name, date: player.since })
        ? { ...player, since: dateFor(this.people, player.name, 0) }
        : player,
    )
    const gone = new Set(
      awards.filter(({ name, date }) => ownerNow({ ...this.people, players: [] }, name, date) === null),
    )
    this.file.add({ players: revived })
    this.admit(scores.filter(isRemoved))
    this.file.add({
      awards: awards.map((award) => (gone.has(award) ? this.given(award, award.name) : award)),
    })
  }

  /** Later than all that the file holds, whatever the clock says. */
  private now(): number {
    const { players, awards, changes } = this.people
    const dates = [...players.map(({ since }) => since), ...[...awards, ...changes].map(({ date }) => date)]
    return dates.reduce((latest, date) => Math.max(latest, timeOf(date) + 1), Date.now())
  }

  private given(award: StoredAward, name: string): StoredAward {
    return { ...award, name, date: dateFor(this.people, name, timeOf(award.date) + 1) }
  }

  private change(name: string, to: string | null): void {
    const own = [...recordsOf(this.runs.scores.all, name), ...this.runs.saves.all]
    const time = own.reduce((latest, { date }) => Math.max(latest, timeOf(date)), this.now())
    if (to === null || !isSameName(name, to))
      this.file.add({ changes: [{ name, to, date: new Date(time).toISOString() }] })
    // Among them are those that they made as a guest, and those that differ only in spelling.
    this.runs.renameScores((score) => (isSameName(score.name, name) ? to : score.name))
    this.settle()
  }

  /** Makes a player of each name that is none yet, under its first spelling. */
  private admit(records: readonly Dated[], speed = 100): void {
    const known = new Set(this.people.players.map(({ name }) => nameKey(name)))
    const firsts = new Map<string, Dated>()
    for (const record of records) {
      const key = nameKey(record.name)
      if (known.has(key) || isDefaultName(key)) continue
      const first = firsts.get(key)
      if (!first || timeOf(record.date) < timeOf(first.date)) firsts.set(key, record)
    }
    const players: StoredPlayer[] = []
    for (const { name, date } of firsts.values()) {
      const others = players.length > 0 ? players : this.people.players
      players.push({
        ...newPlayer(tidyName(name), others),
        speed,
        since: dateFor(this.people, name, timeOf(date)),
      })
    }
    if (players.length > 0) this.file.add({ players })
  }

  /** Another computer, or a hand, may have given a score another name. */
  private followScores(): void {
    const wanted = new Set(this.people.awards.map(({ scoreId }) => scoreId))
    const names = new Map(
      this.runs.scores.all.filter(({ id }) => wanted.has(id)).map(({ id, name }) => [id, name]),
    )
    const awards = this.people.awards.flatMap((award) => {
      const name = names.get(award.scoreId ?? '') ?? award.name
      return isSameName(name, award.name) ? [] : this.given(award, name)
    })
    if (awards.length > 0) this.file.add({ awards })
  }

  private takeOverSettings(): void {
    const { current } = this.settings
    const scores = this.runs.scores.all.filter(isVersion1)
    const name = ownerNow(this.people, playerInVersion1(current), LONG_AGO) ?? ''
    const own = recordsOf(scores, name)
    this.admit(own.length > 0 ? own : [{ name, date: LONG_AGO }], current.gameSpeed)
    const names = [...new Set(scores.map((score) => score.name)).add(name)].filter(
      (each) => !isDefaultName(each),
    )
    this.award(stagesInVersion1(current, names).map((award) => ({ ...award, date: LONG_AGO })))
  }
}
