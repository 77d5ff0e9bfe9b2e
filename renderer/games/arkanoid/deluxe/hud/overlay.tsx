import type { ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Banner } from '#renderer/ui/hud.tsx'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import { at } from '#shared/engine/basics.ts'
import { isLocal } from '#shared/engine/seat.ts'
import type { Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { firstLevelOf, WORLDS } from '#shared/games/arkanoid/deluxe/field.ts'
import { pointsForLevel, pointsForWinning } from '#shared/games/arkanoid/deluxe/scoring.ts'
import { firstLevel, type State } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { t as gameText } from '../../texts.ts'
import { SCHEME } from '../controls.ts'
import { levelName, worldName } from '../names.ts'
import { lookOfWorld } from '../sprites/worlds.ts'
import { t } from '../texts.ts'

type Props = HudProps<Options, State, Action>

interface Message {
  title: string
  children?: string
}

/** Under the lowest bricks, and above the serve's aim. */
const BANNER_TOP = 66

function welcomeTo({ level, world, guardian }: State): Message {
  if (guardian) return { title: t('guardian', { name: levelName(level) }), children: t('guardianTip') }
  if (level > firstLevelOf(world))
    return { title: gameText('levelNumber', { number: level }), children: levelName(level) }
  return {
    title: t('worldNumber', { number: world, name: worldName(world) }),
    children: t(`${at(WORLDS, world - 1)}Tip`),
  }
}

/** There is none while a ball flies. */
function messageOf(state: State): Message | undefined {
  const { phase, lives, isFlawless } = state
  if (phase === 'lost')
    return {
      title: gameText('ballLost'),
      children: lives > 0 ? gameText('ballsLeft', { count: lives }) : undefined,
    }
  if (phase === 'serving') return isFlawless && !state.isOwnLevel ? welcomeTo(state) : undefined
  if (phase !== 'cleared') return undefined
  const isJourneyOver = state.status === 'GAME_PASS' && !state.isOwnLevel
  const points = `+${formatNumber(pointsForLevel(state) + (isJourneyOver ? pointsForWinning(state) : 0))}`
  return {
    title: state.guardian ? t('worldCleared') : gameText('cleared'),
    children: isFlawless ? t('flawless', { points }) : points,
  }
}

export function Overlay({ state, options, seats, purpose }: Props): ReactNode {
  const hasPad = useDevices(({ lastPad }) => lastPad !== undefined)
  const message = messageOf(state)
  const isFirstServe = state.phase === 'serving' && state.level === firstLevel(options)
  return (
    <div className="arkanoid-overlay" style={accentStyle(lookOfWorld(state.world).accent)}>
      {message && <Banner top={BANNER_TOP} {...message} />}
      {isFirstServe && purpose !== 'replay' && seats.some(isLocal) && (
        <div className="deluxe-controls">
          <Legend lines={linesOf(SCHEME)} />
          {!hasPad && t('orMouse')}
        </div>
      )}
    </div>
  )
}
