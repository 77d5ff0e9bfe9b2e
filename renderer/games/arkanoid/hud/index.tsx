import type { ReactNode } from 'react'
import type { HudProps, Painter, RunProps } from '#renderer/games/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { ControlGlyph, Prompt } from '#renderer/ui/glyphs.tsx'
import { Banner, Stat, Tally } from '#renderer/ui/hud.tsx'
import { clamp, range } from '#shared/engine/basics.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { FRAMES_PER_SECOND } from '#shared/games/arkanoid/field.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { isFast } from '#shared/games/arkanoid/physics.ts'
import { MAX_MULTIPLIER, pointsForLevel } from '#shared/games/arkanoid/scoring.ts'
import { isFreeServeOffered, SERVE_FRAMES } from '#shared/games/arkanoid/serve.ts'
import type { Action, State } from '#shared/games/arkanoid/state.ts'
import { SCHEME } from '../controls.ts'
import { Thumbnail } from '../levels/gallery.tsx'
import { levelName, ownLevelName } from '../levels/names.ts'
import { paintSphere } from '../sprites/pieces.ts'
import { t } from '../texts.ts'
import { Room } from './room.tsx'

type Props = HudProps<Options, State, Action>

/** Between the lowest bricks and the serve's arrows. */
const BANNER_TOP = 61
const MOST_BRICK_LAMPS = 10

const ballPicture: Painter = (pen, { width, hues }) =>
  paintSphere(pen, width / 2, width / 2, width / 3, hues.blue)

/** A row of lamps, of which the first few are lit. */
function Lamps({ lit, count, name }: { lit: number; count: number; name: string }): ReactNode {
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
  const name = levelName(options, level)
  const brickLamps = Math.min(levelSize, MOST_BRICK_LAMPS)
  const next = options.mode === 'campaign' ? CAMPAIGN[level] : undefined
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

function ServeClock({ framesLeft, showsKeys }: { framesLeft: number; showsKeys: boolean }): ReactNode {
  return (
    <>
      <div className="arkanoid-serve">
        <span>
          {showsKeys && <ControlGlyph scheme={SCHEME} control="SERVE_TO_LEFT" />}
          {t('left')}
        </span>
        <strong role="timer">
          {Math.ceil(framesLeft / FRAMES_PER_SECOND)}
          <small>{t('serveIn')}</small>
        </strong>
        <span>
          {showsKeys && <ControlGlyph scheme={SCHEME} control="SERVE_TO_RIGHT" />}
          {t('right')}
        </span>
      </div>
      <span className="arkanoid-clock" style={{ scale: `${framesLeft / SERVE_FRAMES} 1` }} />
    </>
  )
}

/** What the floor under the platform says, where it hides nothing. */
function floorOf({ state, seats, purpose }: Props): ReactNode {
  const isPlayed = purpose !== 'replay' && seats.some(isPerson)
  if (state.phase === 'serving')
    return <ServeClock framesLeft={SERVE_FRAMES - state.phaseFrames} showsKeys={isPlayed} />
  if (isPlayed && isFreeServeOffered(state)) {
    return (
      <div className="arkanoid-offer" role="status">
        {t('stuck')}
        <Prompt scheme={SCHEME} control="SERVE">
          {t('freeServe')}
        </Prompt>
      </div>
    )
  }
  const isHot = state.status === 'GAME_ALIVE' && state.phase === 'flying' && isFast(state.ball)
  return isHot && <span className="arkanoid-fast">{t('fastBall')}</span>
}

function bannerOf({ state, options }: Props): { title: string; children?: string } | undefined {
  const { phase, level, status } = state
  if (status === 'GAME_PASS') return { title: t('cleared') }
  if (status === 'GAME_OVER') return { title: t('ballLost') }
  if (phase === 'cleared') return { title: t('cleared'), children: `+${formatNumber(pointsForLevel(level))}` }
  if (phase === 'lost') return { title: t('ballLost'), children: t('ballsLeft', { count: state.balls }) }
  const isUntouched = phase === 'serving' && state.bricks.length === state.levelSize
  if (!isUntouched || ownLevelName(options) !== undefined) return undefined
  return { title: t('levelNumber', { number: level }), children: levelName(options, level) }
}

export function Overlay(props: Props): ReactNode {
  const banner = bannerOf(props)
  return (
    <>
      <Room level={props.state.level} />
      <div className="arkanoid-overlay">
        {banner && <Banner top={BANNER_TOP} {...banner} />}
        <div className="arkanoid-floor">{floorOf(props)}</div>
      </div>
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
