import { useMemo } from 'react'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { nameKey } from '#shared/data/names.ts'
import { seatOf, type Score } from '#shared/data/scores.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { useArcade } from './arcade.ts'
import { usePlayers } from './players.ts'

/** All scores as they are shown: in their player's spelling, and with default names in the present language. */
export function useScores(): Score[] {
  const scores = useArcade((arcade) => arcade.scores)
  const players = usePlayers()
  const language = currentLanguage()
  return useMemo(() => {
    const spellings = new Map(players.map(({ name }) => [nameKey(name), name]))
    return scores.map((score) => {
      const name = spellings.get(nameKey(score.name)) ?? shownName(score.name, language)
      return name === score.name ? score : { ...score, name }
    })
  }, [scores, players, language])
}

/** A finished run's seats, under the names that its scores have now. */
export function seatsAsScored(scores: readonly Score[], runId: string, seats: readonly Seat[]): Seat[] {
  const own = scores.filter((score) => score.runId === runId)
  return seats.map((seat, index) => ({
    ...seat,
    name: own.find((score) => seatOf(score) === index)?.name ?? seat.name,
  }))
}
