import './style.css'
import type { ReactNode } from 'react'
import { currentCup } from '#renderer/flow/cup.ts'
import { goToShelf } from '#renderer/flow/screens.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { Layer } from '#renderer/ui/layer.tsx'
import { isOver } from '#shared/data/cup.ts'
import { Podium } from './podium.tsx'
import { Round } from './round.tsx'
import { Standings } from './standings.tsx'

export function CupScreen({ shows }: { shows: 'round' | 'standings' }): ReactNode {
  useSettings()
  const cup = currentCup()
  if (!cup) return <Layer onBack={goToShelf} />
  if (shows === 'standings' && cup.rounds.length > 0) return <Standings cup={cup} />
  return isOver(cup) ? <Podium cup={cup} /> : <Round key={cup.games[cup.rounds.length]} cup={cup} />
}
