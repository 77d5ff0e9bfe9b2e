import { useRef, useState, type ReactNode } from 'react'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import type { ReplaySession } from '#renderer/play/replay-session.ts'
import { Button } from '#renderer/ui/button.tsx'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { t } from './texts.ts'

/** Of the scene's height, for a press of up or down. */
const SCROLL_SHARE = 0.4

function inline(value: unknown): string {
  // A pair is never broken over two lines.
  if (Array.isArray(value))
    return `[${value.map(inline).join(value.length === 2 && typeof value[0] === 'number' ? ',' : ', ')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const fields = Object.entries(value).map(([key, inner]) => `${key}: ${inline(inner)}`)
  return `{${fields.join(', ')}}`
}

/** A maze's rows, and figures such as ghosts, get a line each. */
function linesOf(value: unknown): string[] | undefined {
  if (!Array.isArray(value) || value.length === 0) return undefined
  if (value.length > 1 && value.every((row) => typeof row === 'string')) return value
  return value[0] instanceof Object && !Array.isArray(value[0]) ? value.map(inline) : undefined
}

function SceneFields({ scene }: { scene: object }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useMenuInput((action) => {
    const element = box.current
    if (!element || document.activeElement !== element || (action !== 'UP' && action !== 'DOWN')) return false
    const before = element.scrollTop
    element.scrollTop += (action === 'UP' ? -1 : 1) * SCROLL_SHARE * element.clientHeight
    // At either end, the focus moves on.
    return element.scrollTop !== before
  })
  const fields = Object.entries(scene).map(([key, value]) => ({
    key,
    lines: linesOf(value),
    text: inline(value),
  }))
  // The long ones, such as a maze, would push the rest out of sight.
  const isLong = ({ text }: { text: string }): number => Number(text.length > 600)
  return (
    <div ref={box} className="inspector-scene" role="region" tabIndex={0} aria-label={t('scene')}>
      <dl>
        {fields
          .toSorted((first, second) => isLong(first) - isLong(second))
          .map(({ key, lines, text }) => (
            <div key={key} data-field={key} className={lines && 'lines'}>
              <dt>{key}</dt>
              <dd>{lines?.join('\n') ?? text}</dd>
            </div>
          ))}
      </dl>
    </div>
  )
}

/** What a bot was shown in this frame, and what each seat answered. */
export function Inspector({ session }: { session: ReplaySession }): ReactNode {
  const [shownSeat, showSeat] = useState(0)
  const { run } = session
  const { toAct } = run.standing
  const commands = session.isAtEnd ? [] : run.actionsAt(run.tick)
  return (
    <aside className="inspector" aria-label={t('inspector')}>
      <header>
        <h2>{t('frame', { tick: String(run.tick), length: String(run.length) })}</h2>
        <Button
          icon="left"
          data-action="frame-back"
          aria-label={t('frameBack')}
          onPress={() => session.stepBy(-1)}
        />
        <Button
          icon="right"
          data-action="frame-on"
          aria-label={t('frameOn')}
          onPress={() => session.stepBy(1)}
        />
      </header>
      <h3>{t('commands')}</h3>
      {shownSeats(run.setup.seats).map(({ name }, seat) => (
        <Button
          key={seat}
          className="inspector-seat"
          aria-pressed={seat === shownSeat}
          onPress={() => showSeat(seat)}
        >
          <span>{seat + 1}P</span>
          <span className="clipped">{name}</span>
          {commands[seat] !== undefined && (toAct.includes(seat) || commands[seat] !== 'NONE') ? (
            <code>{commands[seat]}</code>
          ) : (
            <small className="muted">{t(session.isAtEnd ? 'ended' : 'notAsked')}</small>
          )}
        </Button>
      ))}
      <h3>{t('sceneOf', { seat: `${shownSeat + 1}P` })}</h3>
      <SceneFields scene={session.isReady ? run.scene(shownSeat) : {}} />
    </aside>
  )
}
