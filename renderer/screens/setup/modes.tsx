import { useRef, type MouseEvent, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { Cabinet, Mode } from '#renderer/cabinet.ts'
import { isInForce, type Plan } from '#renderer/play/plan.ts'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at } from '#shared/engine/basics.ts'
import { seatCounts } from '#shared/engine/game.ts'
import { remember, setKind } from './selection.ts'
import { t } from './texts.ts'

function describePlayers({ game }: Cabinet, { options }: Mode): string {
  const counts = seatCounts(game, game.schemas.options.parse(options))
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)]
  return fewest === most ? t('playerCount', { count: most }) : t('playerRange', { fewest, most })
}

/** The game's modes as a row of cards. It is one control: left and right step through it. */
export function ModeCards({ plan }: { plan: Plan }): ReactNode {
  const { cabinet, options, marks } = plan
  const row = useRef<HTMLDivElement>(null)
  const modes = cabinet.setup.modes?.(options) ?? []
  const index = modes.findIndex((mode) => isInForce(mode, options))

  const choose = (next: number): void => {
    if (next === index) return
    // The daily challenge has a mode of its own.
    if (marks.daily) setKind(cabinet.game.id, 'ranked')
    remember(cabinet.game.id, { options: at(modes, next).options })
    playSound(MENU_SOUNDS.change)
  }
  const onClick = ({ target }: MouseEvent): void => {
    const card = target instanceof Element ? target.closest<HTMLElement>('[data-mode]') : null
    if (card) choose(Number(card.dataset.mode))
    else if (target === row.current) document.querySelector<HTMLElement>('[data-action=play]')?.focus()
  }
  useMenuInput((action) => {
    const isStep = document.activeElement === row.current && (action === 'LEFT' || action === 'RIGHT')
    if (isStep) choose((index + (action === 'LEFT' ? modes.length - 1 : 1)) % modes.length)
    return isStep
  })

  if (modes.length === 0) return null
  return (
    <div
      ref={row}
      className="modes"
      role="spinbutton"
      tabIndex={0}
      aria-label={t('mode')}
      aria-valuenow={index}
      aria-valuetext={modes[index]?.name}
      data-choice="mode"
      onClick={onClick}
    >
      {modes.map((mode, place) => (
        <div key={mode.name} className={`mode ${place === index ? 'chosen' : ''}`} data-mode={place}>
          <span className="mode-picture">
            <Painting paint={mode.picture} />
          </span>
          <strong>{mode.name}</strong>
          <span className="mode-line">{mode.line}</span>
          <small>
            <span>{describePlayers(cabinet, mode)}</span>{' '}
            <span>{t('minutes', { minutes: mode.minutes })}</span>
          </small>
        </div>
      ))}
    </div>
  )
}
