import type { ReactNode } from 'react'
import { cardOf } from '#renderer/cabinet.ts'
import { isDefaultName } from '#renderer/i18n/seat-names.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { renameScore } from '#renderer/state/scores.ts'
import { playerName, rememberName, setPlayer, settings } from '#renderer/state/settings.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { nameQuestion, TextEntry } from '#renderer/ui/text-entry.tsx'
import { tidyName } from '#shared/data/names.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import type { Entrant } from './standing.ts'
import { t } from './texts.ts'

interface Props {
  plan: Plan
  seats: readonly Seat[]
  entrant: Entrant
  onDone(this: void): void
}

/** Asks one person for the name on their score. The likeliest takes one press, but is never stored unasked. */
export function NameEntry({ plan: { cabinet, options }, seats, entrant, onDone }: Props): ReactNode {
  const { seat, score } = entrant
  const isAlone = seats.filter(isPerson).length === 1
  const title = isAlone ? t('yourName') : t('nameOf', { name: score.name })
  const others = seats.toSpliced(seat, 1).map(({ name }) => name)
  const question = nameQuestion(title, score.name, others)
  const recent = question.suggestions ?? []
  const isUnnamed = isDefaultName(score.name)
  const player = playerName(settings())
  const initial =
    isUnnamed && isAlone && !isDefaultName(player) && !question.fault?.(player) ? player : score.name
  const suggestions = isUnnamed ? recent : [...new Set([score.name, ...recent])].slice(0, recent.length || 1)
  const hue = cardOf(cabinet, options).setup.seatHue?.(options, seat)

  const take = (typed: string): void => {
    const name = tidyName(typed)
    if (name !== score.name) renameScore(score.id, name)
    if (isAlone) setPlayer(name)
    else rememberName(name)
    onDone()
  }
  return (
    <div className="results-name" style={hue && accentStyle(`var(--${hue})`)}>
      <h2>{title}</h2>
      <TextEntry {...question} initial={initial} suggestions={suggestions} onDone={take} />
    </div>
  )
}
