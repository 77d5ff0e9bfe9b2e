import { useCallback, type ReactNode } from 'react'
import { MENU } from '#renderer/input/schemes.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { ControlGlyph, Prompt } from '#renderer/ui/glyphs.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at } from '#shared/engine/basics.ts'
import { legalMoves, pipsOf } from '#shared/games/horsechess/moves.ts'
import { NO_DIE, USES, type Dice, type State, type Use } from '#shared/games/horsechess/state.ts'
import { placeName } from '../names.ts'
import { paintDie, paintSum } from '../sprites/dice.ts'
import { t } from '../texts.ts'
import { hueStyle } from './emblem.tsx'
import { chooseDie, play, taskOf, type Hud } from './turn.ts'
import { aimAt, aimedUse, leavingByPair, playableUses, useAim, useShown, type Aim } from './ui-store.ts'

function diceOnShow({ phase, dice, orderDice, seat }: State): Dice {
  if (phase === 'order') return [at(orderDice, seat), NO_DIE]
  return phase === 'roll' ? [NO_DIE, NO_DIE] : dice
}

function headline({ finishers, seat }: State, name: string): string {
  const rank = finishers.indexOf(seat) + 1
  if (rank === 0) return t('turnOf', { name })
  return rank === 1 ? t('won', { name }) : t('placed', { name, place: placeName(rank) })
}

function instruction(hud: Hud, aim: Aim): string {
  const { state } = hud
  const task = taskOf(hud)
  if (task === 'roll')
    return state.phase === 'order' ? t('doOrder') : t('doRoll', { count: state.rules.dice })
  const use = task && aimedUse(state, aim)
  if (!use) return ''
  const pips = pipsOf(state.unplayed, use)
  if (state.rules.mustCapture && legalMoves(state).some((move) => move.victim)) return t('doCapture')
  if (!playableUses(state).includes(use)) return t('dieUnplayable', { pips })
  if (use === 'SUM' && leavingByPair(state)) return t('doLeave')
  return aim.horse !== undefined || aim.chosen === use ? t('doChooseHorse', { pips }) : t('doChooseDie')
}

function DieButton({ hud, use }: { hud: Hud; use: Use }): ReactNode {
  const shown = useShown(hud)
  const aim = useAim(hud.uiStore)
  const pips = pipsOf(diceOnShow(shown), use)
  const isUnplayed = pipsOf(shown.unplayed, use) !== NO_DIE
  const isOffered = taskOf(hud) === 'move' && isUnplayed
  const isAimed = use === (isOffered ? aimedUse(shown, aim) : aim.chosen)
  const paint = useCallback<Painter>(
    (pen, { width }) =>
      placed(pen, width / 2, width / 2, width * 0.96, () => (use === 'SUM' ? paintSum : paintDie)(pen, pips)),
    [use, pips],
  )
  const stopConsidering = (): void => aimAt(hud.uiStore, { considered: undefined })
  return (
    <button
      type="button"
      className="horsechess-control horsechess-die"
      data-use={use}
      data-autofocus={(isOffered && isAimed && aim.horse === undefined) || undefined}
      data-spent={(shown.phase === 'order' ? pips === NO_DIE : !isUnplayed) || undefined}
      tabIndex={isOffered ? 0 : -1}
      aria-label={pips === NO_DIE ? t(use) : `${t(use)}: ${pips}`}
      aria-pressed={isAimed}
      aria-disabled={!isOffered || !playableUses(shown).includes(use)}
      onFocus={() => isOffered && aimAt(hud.uiStore, { considered: use, horse: undefined })}
      onBlur={stopConsidering}
      onPointerLeave={stopConsidering}
      onClick={() => isOffered && chooseDie(hud, use)}
    >
      <Painting paint={paint} />
    </button>
  )
}

/** The Roll button. While a horse is being chosen, the keys for choosing are shown instead. */
function RollButton(hud: Hud): ReactNode {
  const aim = useAim(hud.uiStore)
  const task = taskOf(hud)
  return (
    <div className="horsechess-next">
      <button
        type="button"
        className="horsechess-control horsechess-roll"
        data-action="roll"
        data-autofocus={task !== 'move' || undefined}
        tabIndex={task === 'move' ? -1 : 0}
        aria-disabled={task !== 'roll'}
        onClick={() => task === 'roll' && play(hud, 'ROLL')}
      >
        {task === 'roll' && <ControlGlyph scheme={MENU} control="confirm" />}
        {t('roll')}
      </button>
      {task === 'move' && aim.horse !== undefined && (
        <div className="horsechess-prompts">
          <Prompt scheme={MENU} control="LEFT">
            <ControlGlyph scheme={MENU} control="RIGHT" />
            {t('otherHorse')}
          </Prompt>
          <Prompt scheme={MENU} control="DOWN">
            {t('otherDie')}
          </Prompt>
        </div>
      )}
    </div>
  )
}

/** Whose turn it is, the dice, and what to do next. */
export function DiceBox(hud: Hud): ReactNode {
  const shown = useShown(hud)
  const aim = useAim(hud.uiStore)
  const task = taskOf(hud)
  const { name } = at(hud.seats, shown.seat)
  return (
    <div
      className="horsechess-box"
      data-task={task ?? 'none'}
      style={hueStyle(at(shown.colours, shown.seat))}
    >
      <div className="horsechess-status" role="status">
        <strong>{headline(shown, name)}</strong>
        <span>{instruction(hud, aim)}</span>
      </div>
      <div className="horsechess-dice">
        {USES.slice(0, shown.phase === 'order' || shown.rules.dice === 1 ? 1 : undefined).map((use) => (
          <DieButton key={use} hud={hud} use={use} />
        ))}
      </div>
      {hud.purpose !== 'replay' && <RollButton {...hud} />}
    </div>
  )
}
