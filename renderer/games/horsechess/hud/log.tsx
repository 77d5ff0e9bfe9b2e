import { memo, useRef, type ReactNode } from 'react'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import type { Language } from '#shared/data/settings.ts'
import { at } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import type { Rules } from '#shared/games/horsechess/rules.ts'
import type { Event, State } from '#shared/games/horsechess/state.ts'
import { describeEvent, describeStuck } from '../names.ts'
import { t } from '../texts.ts'
import { Emblem } from './emblem.tsx'

interface LineProps {
  event: Event
  colour: Colour
  dice: Rules['dice']
  leave: Rules['leave']
  seats: readonly Seat[]
  language: Language
}

// Translating the whole log at each event would cost a frame.
const Line = memo(function Line({ event, colour, seats, language, ...rules }: LineProps): ReactNode {
  return (
    <p data-event={event.type} lang={language}>
      <Emblem colour={colour} />
      <span>
        {describeEvent(event, seats)}
        {event.type === 'droppedDice' &&
          describeStuck(event.stuck, { seat: event.seat, rules }, seats).map((line) => (
            <small key={line}>{line}</small>
          ))}
      </span>
    </p>
  )
})

/** What has happened, newest first. */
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
        <Line
          key={state.eventCount - age}
          event={event}
          colour={at(state.colours, event.seat)}
          dice={state.rules.dice}
          leave={state.rules.leave}
          seats={seats}
          language={currentLanguage()}
        />
      ))}
    </div>
  )
}
