import { useMemo } from 'react'
import { call } from '#renderer/host/bridge.ts'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { holdsFeatOf, seatOf, type Score } from '#shared/data/scores.ts'
import { scoresBy } from '#shared/data/trophies.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { useArcade } from './arcade.ts'
import { playerName, useSettings } from './settings.ts'
import { report } from './toasts.ts'

/** All scores as they are shown: with default names in the present language. */
export function shownScores(scores = useArcade.getState().scores, language = currentLanguage()): Score[] {
  return scores.map((score) => ({ ...score, name: shownName(score.name, language) }))
}

export function useScores(): Score[] {
  const scores = useArcade((arcade) => arcade.scores)
  const language = currentLanguage()
  return useMemo(() => shownScores(scores, language), [scores, language])
}

/** A finished run's seats, under the names that its scores have now. */
export function seatsAsScored(scores: readonly Score[], runId: string, seats: readonly Seat[]): Seat[] {
  const own = scores.filter((score) => score.runId === runId)
  return seats.map((seat, index) => ({
    ...seat,
    name: own.find((score) => seatOf(score) === index)?.name ?? seat.name,
  }))
}

export function renameScore(id: string, name: string): void {
  const { scores } = useArcade.getState()
  const renamed = scores.find((score) => score.id === id)
  useArcade.setState({
    scores: scores
      .filter((entry) => !renamed || !holdsFeatOf(renamed, entry))
      .map((score) => (score === renamed ? { ...score, name } : score)),
  })
  call('renameScore', { id, name }).catch(report)
}

/** The scores of a name, or else of who is playing. */
export function useOwnScores(name?: string): Score[] {
  const scores = useScores()
  const player = playerName(useSettings())
  return useMemo(() => scoresBy(scores, name ?? player), [scores, name, player])
}
