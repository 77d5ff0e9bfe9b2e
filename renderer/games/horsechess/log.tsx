import { useRef, type ReactNode } from 'react'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { at } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import { Emblem } from './emblem.tsx'
import { t } from './texts.ts'
import { describeEvent } from './words.ts'

/** What has happened, newest first. It begins with the goal of the match. */
export function Log({ state, seats }: { state: State; seats: readonly Seat[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useMenuInput((action) => {
    const log = box.current
    if (!log || document.activeElement !== log || (action !== 'UP' && action !== 'DOWN')) return false
    const before = log.scrollTop
    log.scrollTop += (action === 'UP' ? -0.5 : 0.5) * log.clientHeight
    return log.scrollTop !== before
  })
  return (
    <div ref={box} className="horsechess-log" role="log" aria-label={t('log')} tabIndex={0}>
      {state.log.toReversed().map((event, age) => (
        <p key={state.eventCount - age} data-event={event.type}>
          <Emblem colour={at(state.colours, event.seat)} />
          {describeEvent(event, seats)}
        </p>
      ))}
      {state.eventCount === state.log.length && <p>{t(`${state.match}Hint`)}</p>}
    </div>
  )
}
