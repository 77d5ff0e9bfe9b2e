import type { ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { ControlGlyph, Prompt } from '#renderer/ui/glyphs.tsx'
import { Banner } from '#renderer/ui/hud.tsx'
import { isPerson } from '#shared/engine/seat.ts'
import { FRAMES_PER_SECOND } from '#shared/games/arkanoid/field.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { isFast } from '#shared/games/arkanoid/physics.ts'
import { pointsForLevel } from '#shared/games/arkanoid/scoring.ts'
import { isFreeServeOffered, SERVE_FRAMES } from '#shared/games/arkanoid/serve.ts'
import type { Action, State } from '#shared/games/arkanoid/state.ts'
import { SCHEME } from '../controls.ts'
import { levelName, ownLevelName } from '../levels/names.ts'
import { t } from '../texts.ts'
import { Room } from './room.tsx'

type Props = HudProps<Options, State, Action>

/** Between the lowest bricks and the serve's arrows. */
const BANNER_TOP = 61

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
  return { title: t('levelNumber', { number: level }), children: levelName(options, state) }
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
