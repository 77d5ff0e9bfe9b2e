import { useCallback, useMemo, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { paintState } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

/** The arena a few seconds into a round, with each seat in the corner that it will start from. */
export function Preview({ options, seats, seed }: SetupProps<Options>): ReactNode {
  const { size, players } = options
  const opening = useMemo(() => openingOf(size, players, seed), [size, players, seed])
  const paint = useCallback<Painter>((pen, box) => paintState(pen, box, opening, seats), [opening, seats])
  return <Painting paint={paint} label={t('preview', { size })} />
}

function openingOf(size: number, players: number, seed: number): State {
  const bots = range(players).map(() => 'normal')
  return playBots(game, { options: { size }, seed, bots, until: (state) => state.steps >= size + 8 }).state
}
