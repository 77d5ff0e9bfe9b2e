import { useEffect, useState, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/games/cabinet.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { bestScore, describeScore, describeTable } from '#renderer/play/describe.ts'
import { useDemo } from '#renderer/play/use-demo.ts'
import { StageSlot } from '#renderer/stage/stage-slot.tsx'
import { useArcade } from '#renderer/state/arcade.ts'
import { goBack } from '#renderer/state/screens.ts'
import { Layer, useDeviceInput } from '#renderer/ui/layer.tsx'
import { accentStyle } from '#renderer/ui/tokens.ts'
import { rankScores, TOP_COUNT } from '#shared/data/ranking.ts'
import { at } from '#shared/engine/basics.ts'
import { fieldStyle } from '../play/play-layout.tsx'
import { t } from './texts.ts'

const DEMO_MS = 25_000

function TopScores({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const scores = useArcade((arcade) => arcade.scores)
  const best = bestScore(scores, cabinet.game.id)
  if (!best) return <p className="muted">{t('beFirst')}</p>
  const table = rankScores(scores, cabinet.game.id).get(best.board ?? '') ?? []
  return (
    <>
      <h2>{describeTable(cabinet, best)}</h2>
      <ol className="attract-scores">
        {table.slice(0, TOP_COUNT).map(({ id, name, score }) => (
          <li key={id}>
            <span>{name}</span>
            <strong>{describeScore(cabinet, score)}</strong>
          </li>
        ))}
      </ol>
    </>
  )
}

function Show({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const demo = useDemo(cabinet)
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
        <TopScores cabinet={cabinet} />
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
    const timer = setInterval(() => document.hidden || setTurn((before) => before + 1), DEMO_MS)
    return () => clearInterval(timer)
  }, [])
  return (
    <Layer className="attract" style={accentStyle(cabinet.accent)} onClick={goBack}>
      <Show cabinet={cabinet} />
    </Layer>
  )
}
