import type { FocusEvent, ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { at, type Point } from '#shared/engine/basics.ts'
import { horsesOf, isMove, judge, pipsOf } from '#shared/games/horsechess/moves.ts'
import { NO_DIE, USES, moveAction, type State, type Use } from '#shared/games/horsechess/state.ts'
import { callOut, describeVerdict } from '../names.ts'
import { cssPosition, namePoint, piecePoint, trayPoint } from '../sprites/layout.ts'
import { t } from '../texts.ts'
import { hueStyle } from './emblem.tsx'
import { NamePlates } from './name-plates.tsx'
import { Reasons } from './reasons.tsx'
import { chooseDie, focusDie, focusHorse, play, taskOf, type Hud } from './turn.ts'
import { aimAt, aimedUse, useAim, useShown } from './ui-store.ts'

function horsesFromLeft(state: State): number[] {
  const pointOf = (horse: number): Point => piecePoint(state, { seat: state.seat, horse })
  return horsesOf(state).sort(
    (first, second) => pointOf(first).x - pointOf(second).x || pointOf(first).y - pointOf(second).y,
  )
}

/** Among the horses, left and right go round them all. Up, down and back return to the dice. */
function useHorseKeys({ state, uiStore }: Hud, use: Use | undefined): void {
  useMenuInput((action) => {
    const { horse } = uiStore.getState().aim
    if (!use || horse === undefined || action === 'confirm') return false
    const order = horsesFromLeft(state)
    const turn = action === 'LEFT' ? order.length - 1 : 1
    if (action === 'LEFT' || action === 'RIGHT')
      focusHorse(at(order, (order.indexOf(horse) + turn) % order.length))
    else {
      aimAt(uiStore, { chosen: undefined })
      focusDie(use)
    }
    playSound(MENU_SOUNDS.move)
    return true
  })
}

function HorseButton({ hud, horse, use }: { hud: Hud; horse: number; use: Use }): ReactNode {
  const { state, seats, uiStore } = hud
  const verdict = judge(state, horse, use)
  const isAimed = useAim(uiStore).horse === horse
  // A dialog or another window only borrows the focus, so the aim stays for its return.
  const onBlur = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget?.closest('.play-layout') && !uiStore.getState().shown)
      aimAt(uiStore, { horse: undefined })
  }
  return (
    <button
      type="button"
      className="horsechess-control horsechess-horse"
      data-horse={horse + 1}
      data-autofocus={isAimed || undefined}
      style={cssPosition(piecePoint(state, { seat: state.seat, horse }))}
      aria-label={`${t('horse', { number: horse + 1 })}: ${describeVerdict(verdict, state, seats)}`}
      aria-disabled={!isMove(verdict)}
      onFocus={() => aimAt(uiStore, { horse })}
      onBlur={onBlur}
      onClick={() => (isMove(verdict) ? play(hud, moveAction(verdict)) : playSound(MENU_SOUNDS.refuse))}
    />
  )
}

/** For the mouse, so that it can stay on the board. Keys and pads use the panel's buttons. */
function TrayButtons(hud: Hud): ReactNode {
  const { state } = hud
  const task = taskOf(hud)
  const colour = at(state.colours, state.seat)
  const unplayed = task === 'move' ? USES.filter((use) => pipsOf(state.unplayed, use) !== NO_DIE) : []
  return (
    <div aria-hidden>
      {task === 'roll' && (
        <span
          className="horsechess-tray-roll"
          style={cssPosition(trayPoint(colour))}
          onClick={() => play(hud, 'ROLL')}
        >
          {t('roll')}
        </span>
      )}
      {unplayed.map((use) => (
        <span
          key={use}
          className="horsechess-tray-die"
          style={cssPosition(trayPoint(colour, use, state.rules.dice))}
          onClick={() => {
            focusDie(use)
            chooseDie(hud, use)
          }}
        />
      ))}
    </div>
  )
}

/** Names, buttons on the horses, and a few words over the nest of the player to act. */
export function Overlay(hud: Hud): ReactNode {
  const { state, seats, isBusy } = hud
  const shown = useShown(hud)
  const aim = useAim(hud.uiStore)
  const use = taskOf(hud) === 'move' ? aimedUse(state, aim) : undefined
  useHorseKeys(hud, use)

  const verdict = use && aim.horse !== undefined ? judge(state, aim.horse, use) : undefined
  const latest = shown.log.at(-1)
  const news = isBusy && latest?.seat === shown.seat && callOut(latest)
  const words = verdict ? describeVerdict(verdict, state, seats) : news
  const colour = at(shown.colours, shown.seat)
  return (
    <div className="horsechess-overlay" style={hueStyle(colour)}>
      <NamePlates colours={shown.colours} seats={seats} />
      <TrayButtons {...hud} />
      <Reasons state={shown} seats={seats} use={use} />
      {use && horsesOf(state).map((horse) => <HorseButton key={horse} hud={hud} horse={horse} use={use} />)}
      {words && (
        <span
          className="horsechess-callout"
          data-refusal={(verdict && !isMove(verdict)) || undefined}
          style={cssPosition(namePoint(colour))}
          aria-hidden
        >
          {words}
        </span>
      )}
    </div>
  )
}
