import './attract.css'
import { useEffect, useState, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { goBack } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { StageSlot } from '#renderer/play/stage-slot.tsx'
import { useDemo } from '#renderer/play/use-demo.ts'
import { useScores } from '#renderer/state/scores.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Layer, useDeviceInput } from '#renderer/ui/layer.tsx'
import { TOP_COUNT } from '#shared/data/ranking.ts'
import { at } from '#shared/engine/basics.ts'
import { fieldStyle } from '../play/play-layout.tsx'
import { lastPlayedOn } from '../scores/lists.ts'
import { TopScores } from '../scores/top-scores.tsx'
import { t } from './texts.ts'

const DEMO_MS = 25_000
/** It may run for hours with nobody watching. */
const FRAMES_PER_SECOND = 30

function Show({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const demo = useDemo(cabinet, FRAMES_PER_SECOND)
  const scores = useScores()
  useDeviceInput(({ type }) => {
    if (type === 'press' || type === 'connect') goBack()
    return type === 'press'
  })
  return (
    <>
      <div className="tube">
        {demo && (
          <div className="field" style={fieldStyle(demo)}>
            <StageSlot session={demo} />
          </div>
        )}
      </div>
      <div className="attract-about">
        <h1>{cabinet.title()}</h1>
        <p>{cabinet.tagline()}</p>
        <TopScores cabinet={cabinet} placing={lastPlayedOn(cabinet, scores)} count={TOP_COUNT} />
        <strong className="attract-call">{t('pressAnything')}</strong>
      </div>
    </>
  )
}

/** Left alone, the arcade shows each game in turn, with its high scores. */
export function AttractScreen(): ReactNode {
  const [turn, setTurn] = useState(0)
  const cabinet = at(CABINETS, turn % CABINETS.length)
  useEffect(() => {
    const timer = setInterval(() => document.hasFocus() && setTurn((before) => before + 1), DEMO_MS)
    return () => clearInterval(timer)
  }, [])
  return (
    <Layer className="attract" style={accentStyle(cabinet.accent)} onClick={goBack}>
      <Show cabinet={cabinet} />
    </Layer>
  )
}
