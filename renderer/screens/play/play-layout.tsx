import './style.css'
import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import type { Session } from '#renderer/play/session.ts'
import { StageSlot } from '#renderer/play/stage-slot.tsx'
import { Person } from '#renderer/ui/face.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { isPerson } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

/** Renders again whenever the session has news. */
export function useSession(session: Session): void {
  useSyncExternalStore(session.subscribe, () => session.version)
}

/** For an element of the class `field`: as large as its container allows, in the game's shape. */
export function fieldStyle({ parts: { aspect } }: Session): CSSProperties {
  return aspect === undefined ? {} : ({ '--aspect': aspect } as CSSProperties)
}

type Hud = HudProps<unknown, unknown, string>
type Actions = Pick<Hud, 'submit' | 'pause' | 'leave'>

export function hudOf({ run, purpose, uiStore, isBusy }: Session, actions: Actions): Hud {
  const { options, seats } = run.setup
  return { ...actions, state: run.state, options, seats: shownSeats(seats), purpose, uiStore, isBusy }
}

interface Props {
  session: Session
  actions: Actions
  /** The score to beat. */
  best?: number
  /** Under the score. */
  goal?: ReactNode
  /** Controls and the like: the other side of a solo game's field, or under a match's panel. */
  aside?: ReactNode
  /** Over the field. */
  children?: ReactNode
}

/** A run's field, with its panels. */
export function PlayLayout({ session, actions, best, goal, aside, children }: Props): ReactNode {
  useSession(session)
  const { cabinet, parts, run, hasStarted } = session
  const hud = hudOf(session, actions)
  const {
    scores: [score = 0],
    level,
  } = run.standing
  const { isSolo } = run
  const people = hud.seats.some(isPerson) && (
    <div className="play-people">
      {hud.seats.filter(isPerson).map(({ name }) => (
        <Person key={name} name={name} />
      ))}
    </div>
  )
  return (
    <div className={`play-layout ${isSolo ? 'solo' : 'match'} ${parts.isWide ? 'wide' : ''}`}>
      {isSolo && (
        <div className="play-panel">
          <h1 className={parts.isWide && people ? 'unseen' : ''}>{cabinet.title()}</h1>
          {parts.isWide && people}
          <Stat name="score" label={t('score')}>
            {formatNumber(score)}
          </Stat>
          {best !== undefined && <Stat label={t('best')}>{formatNumber(Math.max(best, score))}</Stat>}
          {goal}
          {level !== undefined && (
            <Stat name="level" label={t('level')}>
              {level}
            </Stat>
          )}
          {hasStarted && <parts.Panel {...hud} />}
          {parts.isWide && aside}
        </div>
      )}
      <div className="field" style={fieldStyle(session)}>
        <StageSlot session={session} />
        {hasStarted && parts.Overlay && <parts.Overlay {...hud} />}
        {children}
      </div>
      {!(isSolo && parts.isWide) && (
        <div className="play-panel">
          {isSolo ? people : <h1 className="unseen">{cabinet.title()}</h1>}
          {!isSolo && hasStarted && <parts.Panel {...hud} />}
          {aside}
        </div>
      )}
    </div>
  )
}
