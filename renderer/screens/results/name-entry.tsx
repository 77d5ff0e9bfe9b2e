// A result goes to whoever sat there. Only a visitor is asked who they are, and only once.
import type { ReactNode } from 'react'
import { cardOf } from '#renderer/cabinet.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { members, replaceMember, setAsked } from '#renderer/state/company.ts'
import { report } from '#renderer/state/toasts.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { choose } from '#renderer/ui/dialogs.tsx'
import { TextEntry } from '#renderer/ui/text-entry.tsx'
import { isDefaultName, isSameName } from '#shared/data/names.ts'
import { playerNamed } from '#shared/data/players.ts'
import { seatOf, type Score } from '#shared/data/scores.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { passTurnTo } from '../company/turn.tsx'
import { askWho, become, moveResults, whoQuestion } from '../company/who.ts'
import { t } from './texts.ts'

const othersAt = (seats: readonly Seat[], score: Score): string[] =>
  seats.toSpliced(seatOf(score), 1).map(({ name }) => name)

export function NameEntry({
  plan: { cabinet, options },
  seats,
  score,
}: {
  plan: Plan
  seats: readonly Seat[]
  score: Score
}): ReactNode {
  const title = seats.filter(isPerson).length === 1 ? t('whoAreYou') : t('whoIs', { name: score.name })
  const hue = cardOf(cabinet, options).setup.seatHue?.(options, seatOf(score), seats)
  const take = (typed: string): void => {
    if (isSameName(typed, score.name)) setAsked(score.name, true)
    else become(score.name, typed).catch(report)
  }
  return (
    <div className="results-name" style={hue && accentStyle(`var(--${hue})`)}>
      <h2>{title}</h2>
      <TextEntry {...whoQuestion(title, score.name, othersAt(seats, score))} onDone={take} />
    </div>
  )
}

/** "That wasn't me": moves one of a run's scores to whoever did play. */
export async function askWhoPlayed(seats: readonly Seat[], scores: readonly Score[]): Promise<void> {
  const answers = scores.map((value) => ({ value, label: value.name }))
  const score = scores.length > 1 ? await choose({ title: t('whichSeat'), answers }) : scores[0]
  if (!score) return
  const isVisitor = isDefaultName(score.name)
  const others = othersAt(seats, score)
  const name = await askWho(
    t('whoPlayed'),
    isVisitor ? score.name : '',
    isVisitor ? others : [...others, score.name],
  )
  if (name === undefined) return
  if (isVisitor) return become(score.name, name)
  // Whether they were in or not, it is they who hold that device.
  if (playerNamed(members(), name)) passTurnTo(name)
  else replaceMember(score.name, name)
  await moveResults([score.id], name)
}
