// The questions about who somebody is, and what follows from their answers.
import { call } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import {
  helpOf,
  idsTonight,
  join,
  members,
  noteMoved,
  noteRenamed,
  renameInCup,
  replaceMember,
  setAsked,
  setHelp,
} from '#renderer/state/company.ts'
import { ensurePlayer, knownPlayer, playersByRecency, setSpeed } from '#renderer/state/players.ts'
import { settings, updateSettings } from '#renderer/state/settings.ts'
import { showStored } from '#renderer/state/stored.ts'
import { confirm } from '#renderer/ui/dialogs.tsx'
import { askText, nameQuestion, type TextQuestion } from '#renderer/ui/text-entry.tsx'
import { isDefaultName, isSameName, tidyName } from '#shared/data/names.ts'
import { recordsOf } from '#shared/data/trophies.ts'
import { t } from './texts.ts'

/** It offers the players' faces, those who are in first, and takes any name but the `others`. */
export function whoQuestion(title: string, initial: string, others: readonly string[]): TextQuestion {
  const { fault, ...question } = nameQuestion(title, initial, others)
  const isFree = (name: string): boolean => !others.some((other) => isSameName(other, name))
  const names = [...members(), ...playersByRecency()].flatMap(({ name }) => knownPlayer(name)?.name ?? [])
  return {
    ...question,
    players: [...new Set(names)].filter((name) => isFree(name) && !isSameName(name, initial)),
    fault(typed) {
      const isAsOffered = initial !== '' && isSameName(typed, initial)
      if (isAsOffered || (knownPlayer(typed) && isFree(typed))) return undefined
      return fault?.(typed) ?? (isDefaultName(typed) ? t('reserved') : undefined)
    },
  }
}

/** A new name makes a new player. Undefined if the question was left, or its answer is the `initial` name. */
export async function askWho(
  title: string,
  initial: string,
  others: readonly string[],
): Promise<string | undefined> {
  const typed = await askText(whoQuestion(title, initial, others))
  return typed === undefined || isSameName(typed, initial) ? undefined : ensurePlayer(typed).name
}

/** The scores with these ids go to a player, with the saves and awards of the same runs and seats. */
export async function moveResults(ids: string[], to: string): Promise<void> {
  if (ids.length === 0) return
  noteMoved(ids, to)
  // At once, so that the next press already meets the new names.
  const moved = new Set<string | undefined>(ids)
  useArcade.setState(({ scores, awards }) => ({
    scores: scores.map((score) => (moved.has(score.id) ? { ...score, name: to } : score)),
    awards: awards.map((award) => (moved.has(award.scoreId) ? { ...award, name: to } : award)),
  }))
  await call('moveResults', { ids, to }).finally(showStored)
}

/** A member turns out to be this player. A visitor brings along all that they did tonight. */
export async function become(member: string, name: string): Promise<void> {
  const player = ensurePlayer(name)
  replaceMember(member, player.name)
  if (!isDefaultName(member)) return
  setAsked(member, false)
  renameInCup(member, player.name)
  if (helpOf(member) !== 'none') setHelp(player.name, helpOf(member))
  setHelp(member, 'none')
  const ids = idsTonight(member)
  const { gameSpeed } = settings()
  if (gameSpeed < 100 && ids.length > 0) {
    // Visitors share one speed, which may have been a child's. So somebody who has played before keeps their own.
    if (recordsOf(useArcade.getState().scores, name).length === 0) setSpeed(player.name, gameSpeed)
    updateSettings({ gameSpeed: 100 })
  }
  await moveResults(ids, player.name)
}

const namesIn = (): string[] => members().map(({ name }) => name)

/** Asks who is in a member's place. */
export async function askInstead(member: string): Promise<void> {
  const others = namesIn().filter((name) => name !== member)
  const name = await askWho(
    t('who'),
    isDefaultName(member) ? member : '',
    others.concat(isDefaultName(member) ? [] : member),
  )
  if (name !== undefined) await become(member, name)
}

/** Asks who else is here, and brings them in. Gives their name. */
export async function askToJoin(device?: string): Promise<string | undefined> {
  const name = await askWho(t('whoJoins'), '', namesIn())
  if (name !== undefined) join(name, device)
  return name
}

/** Gives the player's name afterwards. To another player's name, it offers to merge the two. */
export async function askToRename(name: string): Promise<string> {
  const question = { ...whoQuestion(t('renameTitle', { name }), name, []), players: [] }
  const to = tidyName((await askText(question)) ?? name)
  if (to === name) return name
  const other = isSameName(to, name) ? undefined : knownPlayer(to)?.name
  const merge = {
    title: t('mergeTitle', { name, other: other ?? '' }),
    text: t('mergeText', { name, other: other ?? '' }),
  }
  if (other !== undefined && !(await confirm({ ...merge, yes: t('merge') }))) return name
  const stored = await call('renamePlayer', { name, to })
  // The company first, or it would drop a member whose player is gone.
  noteRenamed(name, other ?? to)
  useArcade.setState({ ...stored, settings: settings() })
  return other ?? to
}

/** Says what would go with a player. True if they were removed. */
export async function askToRemove(name: string): Promise<boolean> {
  const { scores, awards, saves } = useArcade.getState()
  const own = recordsOf(awards, name)
  const kinds = (kind: string): number =>
    new Set(own.flatMap((award) => (award.kind === kind ? `${award.game} ${award.what}` : []))).size
  const text = t('removeText', {
    scores: recordsOf(scores, name).length,
    medals: kinds('medal'),
    feats: kinds('feat'),
    saves: saves.filter(
      ({ owners }) => owners?.length === 1 && owners.some((owner) => isSameName(owner, name)),
    ).length,
  })
  if (!(await confirm({ title: t('removeTitle', { name }), text, yes: t('remove') }))) return false
  const stored = await call('removePlayer', name)
  useArcade.setState({ ...stored, settings: settings() })
  return true
}
