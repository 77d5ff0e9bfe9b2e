import type { CSSProperties, ReactNode } from 'react'
import type { HudProps, RunProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { Stat, Tally } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, clamp } from '#shared/engine/basics.ts'
import type { Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { POWER_TICKS } from '#shared/games/arkanoid/deluxe/capsules.ts'
import { TICKS_PER_SECOND } from '#shared/games/arkanoid/deluxe/field.ts'
import { deluxe } from '#shared/games/arkanoid/deluxe/mode.ts'
import { MAX_MULTIPLIER, pointsForSpeed, scoreForLife } from '#shared/games/arkanoid/deluxe/scoring.ts'
import { POWERS, type Power, type State } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { ballPicture, Lamps } from '../../hud/panel.tsx'
import { t as gameText } from '../../texts.ts'
import { levelName, worldName } from '../names.ts'
import { CAPSULE_LOOKS, paintCapsule } from '../sprites/capsules.ts'
import { SEAT_HUES } from '../sprites/pieces.ts'
import { t } from '../texts.ts'

const ICONS = POWERS.map((power): [Power, Painter] => [
  power,
  (pen, { width, hues }) =>
    placed(pen, width / 2, width / 2, width / 52, () => paintCapsule(pen, power, hues)),
])

function Powers({ powers }: Pick<State, 'powers'>): ReactNode {
  return (
    <ul className="deluxe-powers">
      {ICONS.filter(([power]) => powers[power] > 0).map(([power, paint]) => (
        <li
          key={power}
          data-power={power}
          style={
            {
              '--accent': `var(--${CAPSULE_LOOKS[power].hue})`,
              '--left': powers[power] / POWER_TICKS[power],
            } as CSSProperties
          }
        >
          <i>
            <Painting paint={paint} />
          </i>
          <strong>{t(power)}</strong>
          {t('seconds', { seconds: Math.ceil(powers[power] / TICKS_PER_SECOND) })}
        </li>
      ))}
    </ul>
  )
}

export function Panel({ state, options, seats }: HudProps<Options, State, Action>): ReactNode {
  const { level, isOwnLevel, combo } = state
  return (
    <>
      <span className="arkanoid-level-name clipped">{isOwnLevel ? options.level : levelName(level)}</span>
      <div>
        <Tally label={gameText('balls')} count={state.lives} paint={ballPicture} />
        <span className="deluxe-note">
          {t('nextBall', { score: formatNumber(scoreForLife(state.livesEarned + 1)) })}
        </span>
      </div>
      <Stat label={gameText('combo')} name="combo">
        ×{clamp(combo, 1, MAX_MULTIPLIER)}
        <Lamps name="combo" lit={combo} count={MAX_MULTIPLIER} />
      </Stat>
      {state.quickTicks !== undefined && (
        <Stat label={t('quickClear')} name="quick">
          +{formatNumber(pointsForSpeed(state))}
        </Stat>
      )}
      {seats.length > 1 && (
        <div className="deluxe-seats">
          {seats.map(({ name }, seat) => (
            <strong key={seat} className="clipped" style={{ color: `var(--${at(SEAT_HUES, seat)})` }}>
              {seat + 1}. {name}
            </strong>
          ))}
        </div>
      )}
      <Powers powers={state.powers} />
    </>
  )
}

export function Summary({ state, options }: RunProps<Options, State>): ReactNode {
  const world = state.status === 'GAME_OVER' ? (deluxe.reached(options, state) ?? 1) : 1
  return (
    <div className="arkanoid-summary">
      <Stat label={gameText('bricksBroken')}>{formatNumber(state.bricksBroken)}</Stat>
      <Stat label={gameText('bestCombo')}>{state.bestCombo}</Stat>
      <Stat label={t('capsules')}>{state.capsulesCaught}</Stat>
      {world > 1 && <p>{t('goOn', { number: world, name: worldName(world) })}</p>}
    </div>
  )
}
