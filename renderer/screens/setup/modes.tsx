import { useRef, type MouseEvent, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { cardFor, cardOf } from '#renderer/cabinet.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at } from '#shared/engine/basics.ts'
import { rememberMode, setKind } from './memory.ts'
import { t } from './texts.ts'

/** The game's modes as a row of cards. It is one control: left and right step through it. */
export function ModeCards({ plan }: { plan: Plan }): ReactNode {
  const { cabinet, options, marks } = plan
  const row = useRef<HTMLDivElement>(null)
  const { cards } = cabinet
  const chosen = cardOf(cabinet, options)
  const index = cards.indexOf(cardFor(cabinet, chosen.mode.lane ?? chosen.mode))

  const choose = (next: number): void => {
    if (next === index) return
    // The daily challenge has a mode of its own.
    if (marks.daily) setKind(cabinet.game.id, 'ranked')
    rememberMode(cabinet, at(cards, next).mode)
    playSound(MENU_SOUNDS.change)
  }
  const onClick = ({ target }: MouseEvent): void => {
    const card = target instanceof Element ? target.closest<HTMLElement>('[data-mode]') : null
    if (card) choose(Number(card.dataset.mode))
    else if (target === row.current) document.querySelector<HTMLElement>('[data-action=play]')?.focus()
  }
  useMenuInput((action) => {
    const isStep = document.activeElement === row.current && (action === 'LEFT' || action === 'RIGHT')
    if (isStep) choose((index + (action === 'LEFT' ? cards.length - 1 : 1)) % cards.length)
    return isStep
  })

  if (cards.length === 1) return null
  return (
    <div
      ref={row}
      className="modes"
      role="spinbutton"
      tabIndex={0}
      aria-label={t('mode')}
      aria-valuenow={index}
      aria-valuetext={cards[index]?.name()}
      data-choice="mode"
      onClick={onClick}
    >
      {cards.map((card, place) => (
        <div key={card.mode.id} className={`mode ${place === index ? 'chosen' : ''}`} data-mode={place}>
          <span className="mode-picture">
            <Painting paint={card.picture} />
          </span>
          <span>
            <strong>{card.name()}</strong>
            {place === index && <small>{t('minutes', { minutes: chosen.minutes(options) })}</small>}
          </span>
        </div>
      ))}
    </div>
  )
}
