// Two copies of the players merge by name. Each rename and removal is kept with its date, so that it also reaches
// whatever another computer still has under the old name.
import { z } from 'zod'
import { awardSchema } from '#shared/data/awards.ts'
import { isSameName, nameKey } from '#shared/data/names.ts'
import { playerNamed, playerSchema } from '#shared/data/players.ts'

const date = z.iso.datetime({ offset: true })

/** Keys that a later release adds to an entry are kept. */
export const ENTRY_SCHEMAS = {
  /** `since` is when the name became a player's. `edited` is when their face, colour or speed was last chosen. */
  players: playerSchema.extend({ since: date, edited: date.optional() }).loose(),
  /** `date` is when it came to this name. `byGuest` is set if the name was then no player's, but a guest's. */
  awards: awardSchema.extend({ date, byGuest: z.boolean().optional() }).loose(),
  /** With no `to`, the player was removed. */
  changes: z.looseObject({ name: z.string().max(200), to: z.string().max(200).nullable(), date }),
}

export type People = { [List in keyof typeof ENTRY_SCHEMAS]: z.infer<(typeof ENTRY_SCHEMAS)[List]>[] }
export type StoredPlayer = People['players'][number]
export type StoredAward = People['awards'][number]
type Change = People['changes'][number]

export const timeOf = (text: string | undefined): number =>
  text === undefined ? -Infinity : Date.parse(text)

/** That time as a date, or a later one if the name has been changed since, as when a clock was set back. */
export function dateFor({ changes }: People, name: string, time: number): string {
  const own = changes.filter((change) => isSameName(change.name, name))
  return new Date(Math.max(time, ...own.map((change) => timeOf(change.date) + 1))).toISOString()
}

function followChanges(changes: Change[], name: string, applies: (change: Change) => boolean): string | null {
  return changes.reduce<string | null>(
    (now, change) => (now !== null && isSameName(change.name, now) && applies(change) ? change.to : now),
    name,
  )
}

/**
 * Whose a score or a save of that name and date is now. Null if it went with its player. A name that has become a
 * player's again keeps all that is under it, and a removal takes nothing that is later than itself.
 */
export function ownerNow({ players, changes }: People, name: string, made: string): string | null {
  return followChanges(
    changes,
    name,
    (change) =>
      !playerNamed(players, change.name) && (change.to !== null || timeOf(made) <= timeOf(change.date)),
  )
}

/** The name after the changes made since that date. A guest may well come under a name that somebody gave up before. */
export function nameSince({ changes }: People, name: string, made: string): string | null {
  return followChanges(changes, name, (change) => timeOf(made) <= timeOf(change.date))
}

function awardNow(people: People, award: StoredAward): StoredAward[] {
  const earlier = nameSince(people, award.name, award.date)
  const name = earlier === null || award.byGuest ? earlier : ownerNow(people, earlier, award.date)
  if (name === null) return []
  return [
    name === award.name ? award : { ...award, name, date: dateFor(people, name, timeOf(award.date) + 1) },
  ]
}

function unique<Entry>(
  entries: Entry[],
  keyOf: (entry: Entry) => string,
  pick: (a: Entry, b: Entry) => Entry,
): Entry[] {
  const kept = new Map<string, Entry>()
  for (const entry of entries) {
    const known = kept.get(keyOf(entry))
    kept.set(keyOf(entry), known ? pick(known, entry) : entry)
  }
  return [...kept.values()]
}

/** The later choice of face stands, or else the first spelling. */
function onePlayer(first: StoredPlayer, second: StoredPlayer): StoredPlayer {
  const isEdited = (first.edited ?? second.edited) !== undefined
  const isSecond = isEdited
    ? timeOf(second.edited) > timeOf(first.edited)
    : timeOf(second.since) < timeOf(first.since)
  return isSecond ? second : first
}

/** Applies every change, and keeps one entry for each player and award. In a tie, the first has the last word. */
export function tidyPeople(people: People): People {
  const changes = unique(
    people.changes,
    ({ name, date: when }) => `${timeOf(when)} ${nameKey(name)}`,
    (first) => first,
  ).sort((first, second) => timeOf(first.date) - timeOf(second.date))
  const isCurrent = ({ name, since }: StoredPlayer): boolean =>
    !changes.some((change) => isSameName(change.name, name) && timeOf(since) <= timeOf(change.date))
  const players = unique(people.players.filter(isCurrent), ({ name }) => nameKey(name), onePlayer)
  const awards = unique(
    people.awards.flatMap((award) => awardNow({ players, changes, awards: [] }, award)),
    ({ scoreId, name, game, kind, what, level }) =>
      [scoreId ?? nameKey(name), game, kind, what, level].join(),
    (first, second) => (timeOf(second.date) > timeOf(first.date) ? second : first),
  )
  return { players, awards, changes }
}

export function joinPeople(first: People, second: People): People {
  return tidyPeople({
    players: [...first.players, ...second.players],
    awards: [...first.awards, ...second.awards],
    changes: [...first.changes, ...second.changes],
  })
}
