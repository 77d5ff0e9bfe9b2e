import type { ReactNode } from 'react'
import type { HudProps, RunProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import { Stat, Tally } from '#renderer/ui/hud.tsx'
import { clamp, range } from '#shared/engine/basics.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { MAX_MULTIPLIER } from '#shared/games/arkanoid/scoring.ts'
import type { Action, State } from '#shared/games/arkanoid/state.ts'
import { Thumbnail } from '../levels/gallery.tsx'
import { levelName } from '../levels/names.ts'
import { paintSphere } from '../sprites/pieces.ts'
import { t } from '../texts.ts'

type Props = HudProps<Options, State, Action>

const MOST_BRICK_LAMPS = 10

export const ballPicture: Painter = (pen, { width, hues }) =>
  paintSphere(pen, width / 2, width / 2, width / 3, hues.blue)

/** A row of lamps, of which the first few are lit. */
export function Lamps({ lit, count, name }: { lit: number; count: number; name: string }): ReactNode {
  return (
    <span className={`arkanoid-lamps arkanoid-${name}`} aria-hidden>
      {range(count).map((index) => (
        <i key={index} data-lit={index < lit} />
      ))}
    </span>
  )
}

export function Panel({ state, options }: Props): ReactNode {
  const { level, bricks, levelSize, combo } = state
  const name = levelName(options, state)
  const brickLamps = Math.min(levelSize, MOST_BRICK_LAMPS)
  const next = state.course.lastLevel ? CAMPAIGN[level] : undefined
  return (
    <>
      {name && <span className="arkanoid-level-name clipped">{name}</span>}
      <Tally label={t('balls')} count={state.balls} paint={ballPicture} />
      <Stat label={t('bricks')} name="bricks">
        {formatNumber(bricks.length)}
        <Lamps name="bricks" lit={Math.ceil((brickLamps * bricks.length) / levelSize)} count={brickLamps} />
      </Stat>
      <Stat label={t('combo')} name="combo">
        ×{clamp(combo, 1, MAX_MULTIPLIER)}
        <Lamps name="combo" lit={combo} count={MAX_MULTIPLIER} />
      </Stat>
      {next && (
        <div className="arkanoid-next">
          <span className="stat-label">{t('next', { number: level + 1, total: CAMPAIGN.length })}</span>
          <Thumbnail bricks={next.bricks} number={level + 1} />
        </div>
      )}
    </>
  )
}

export function Summary({ state }: RunProps<Options, State>): ReactNode {
  return (
    <div className="arkanoid-summary">
      <Stat label={t('bricksBroken')}>{formatNumber(state.bricksBroken)}</Stat>
      <Stat label={t('bestCombo')}>{state.bestCombo}</Stat>
    </div>
  )
}
