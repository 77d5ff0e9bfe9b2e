import type { Debrief } from '#shared/engine/game.ts'
import { layoutOf } from './deck.ts'
import type { State } from './state.ts'

export function debrief({ phase, level, isAway, deck, crewman, dots, pills }: State): Debrief {
  const left = { dots: dots.length }
  const board = `level ${level}${isAway ? "'s away mission" : ''}`
  if (phase !== 'lost') return { cause: `it was still playing ${board}`, left }
  const place = layoutOf(deck).map.pointOf(crewman.cell).join(', ')
  const unused = pills.length > 0 ? `, with ${pills.length} of the pills unused` : ''
  return { cause: `an alien took its last life at (${place}), on ${board}${unused}`, left }
}
