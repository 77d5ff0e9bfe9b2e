import { useMemo } from 'react'
import { call } from '#renderer/host/bridge.ts'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import type { Score } from '#shared/data/scores.ts'
import { scoresBy } from '#shared/data/trophies.ts'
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

export function renameScore(id: string, name: string): void {
  useArcade.setState(({ scores }) => ({
    scores: scores.map((score) => (score.id === id ? { ...score, name } : score)),
  }))
  call('renameScore', { id, name }).catch(report)
}

/** The scores of a name, or else of who is playing. */
export function useOwnScores(name?: string): Score[] {
  const scores = useScores()
  const player = playerName(useSettings())
  return useMemo(() => scoresBy(scores, name ?? player), [scores, name, player])
}
