import { useMemo } from 'react'
import { call } from '#renderer/host/bridge.ts'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { levelOf, newAwards, type Award } from '#shared/data/awards.ts'
import { isDefaultName, nameKey, tidyName } from '#shared/data/names.ts'
import { newPlayer, playerNamed, type Player } from '#shared/data/players.ts'
import { recordsOf, type Career } from '#shared/data/trophies.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { useArcade } from './arcade.ts'
import { settings, updateSettings } from './settings.ts'
import { report } from './toasts.ts'

export function usePlayers(): Player[] {
  return useArcade((arcade) => arcade.players)
}

/** Undefined for a visitor, and for a guest whom the arcade has not kept. */
export function knownPlayer(name: string): Player | undefined {
  return playerNamed(useArcade.getState().players, name)
}

/** In its player's spelling, or in the present language if it is a default name. */
export function spelled(name: string): string {
  return knownPlayer(name)?.name ?? shownName(name)
}

export function savePlayer(player: Player): void {
  const known = knownPlayer(player.name)
  useArcade.setState(({ players }) => ({
    players: known ? players.map((other) => (other === known ? player : other)) : [...players, player],
  }))
  call('savePlayer', player).catch(report)
}

/** The player of that name, who is made if there is none. */
export function ensurePlayer(name: string): Player {
  const known = knownPlayer(name)
  const player = known ?? newPlayer(tidyName(name), useArcade.getState().players)
  if (!known) savePlayer(player)
  return player
}

/** Those who have played lately come first, and before them those who have yet to. */
export function playersByRecency(): Player[] {
  const { players, scores } = useArcade.getState()
  const latest = new Map(scores.map(({ name }, index) => [nameKey(name), index]))
  const recency = ({ name }: Player): number => latest.get(nameKey(name)) ?? scores.length
  return players.toSorted((first, second) => recency(second) - recency(first))
}

/** In percent. */
export function speedOf(name: string): number {
  return knownPlayer(name)?.speed ?? (isDefaultName(name) ? settings().gameSpeed : 100)
}

export function setSpeed(name: string, speed: number): void {
  if (isDefaultName(name)) updateSettings({ gameSpeed: speed })
  else savePlayer({ ...ensurePlayer(name), speed })
}

/** A shared game runs at the speed of its slowest player. */
export function speedAt(seats: readonly Seat[]): number {
  return Math.min(100, ...seats.filter(isPerson).map(({ name }) => speedOf(name)))
}

/** The furthest world or ship of a game that any of these people has come to. The first is always open. */
export function reachedAt(game: string, seats: readonly Seat[]): number {
  const { awards } = useArcade.getState()
  return Math.max(
    1,
    ...seats.filter(isPerson).map(({ name }) => levelOf(recordsOf(awards, name), game, 'stage')),
  )
}

/** Stores an award at once, unless its player holds it already. Gives whether it is new. */
export function keepAward(award: Award): boolean {
  const { awards } = useArcade.getState()
  if (newAwards(awards, [award]).length === 0) return false
  useArcade.setState({ awards: [...awards, award] })
  call('keepAward', award).catch(report)
  return true
}

export function useCareer(name: string): Career {
  const scores = useArcade((arcade) => arcade.scores)
  const awards = useArcade((arcade) => arcade.awards)
  return useMemo(
    () => ({ scores: recordsOf(scores, name), awards: recordsOf(awards, name) }),
    [scores, awards, name],
  )
}
