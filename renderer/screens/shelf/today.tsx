import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { startPlay } from '#renderer/flow/runs.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { turnHolder, useTurnHolder } from '#renderer/state/company.ts'
import { useCareer } from '#renderer/state/players.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { useToday } from '#renderer/ui/use-today.ts'
import { dailyStreak } from '#shared/data/daily.ts'
import { dailyPlan } from '../setup/selection.ts'
import { t } from './texts.ts'

/** Today's challenges. It plays the chosen cabinet's, or else one that is still to do. */
export function TodayButton({ chosen }: { chosen: Cabinet }): ReactNode {
  const today = useToday()
  const { scores } = useCareer(useTurnHolder().name)
  const isDone = ({ game }: Cabinet): boolean =>
    scores.some((score) => score.daily === today && score.game === game.id)
  const next = [chosen, ...CABINETS].find((cabinet) => !isDone(cabinet)) ?? chosen
  const streak = dailyStreak(scores, today)
  const doneCount = CABINETS.filter(isDone).length
  return (
    <Button
      className="today"
      data-action="today"
      onPress={() => startPlay(dailyPlan(next, today, turnHolder()))}
    >
      <span className="today-title">{t('today', { game: next.title() })}</span>
      <span
        className="today-pips"
        role="img"
        aria-label={t('todayDone', { done: doneCount, all: CABINETS.length })}
      >
        {CABINETS.map((cabinet) => (
          <span
            key={cabinet.game.id}
            style={accentStyle(cabinet.accent)}
            data-done={isDone(cabinet) || undefined}
          >
            {isDone(cabinet) && <Icon name="check" />}
          </span>
        ))}
      </span>
      {streak > 0 && <small>{t('streak', { count: streak })}</small>}
    </Button>
  )
}
