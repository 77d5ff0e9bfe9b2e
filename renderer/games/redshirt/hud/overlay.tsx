import type { ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Banner } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { ENDING_HOLD_TICKS, POINTS } from '#shared/games/redshirt/figures.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, State } from '#shared/games/redshirt/state.ts'
import { CEREMONY, ceremonyTicks } from '../ceremony.ts'
import { shipName } from '../names.ts'
import { paintCaptain } from '../sprites/crewman.ts'
import { picture } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { diaryLine } from './diary.ts'

type Props = HudProps<Options, State, Action>

const CAPTAIN = picture({ width: 2, height: 2 }, (_pen, extras) => extras.prop([1, 1], paintCaptain))

function shipNumber({ course: { winningScore, lastShip }, ship }: State): string {
  if (winningScore !== null) return t('aboard')
  return lastShip ? t('shipOf', { ship, count: lastShip }) : t('shipNumber', { ship })
}

function canSkip({ seats, purpose }: Props): boolean {
  return seats[0]?.kind === 'person' && purpose !== 'replay'
}

/** Between the ship and the away mission. */
function Message(props: Props): ReactNode {
  const { state } = props
  return (
    <div className="redshirt-message" role="status">
      <strong>{t(state.isAway ? 'lifeLost' : 'sentAway')}</strong>
      <p>{state.isAway ? t('livesLeft', { count: state.lives }) : t('noLifeLost')}</p>
      <p>{state.kit ? t('crystalsKept', { count: state.dots.length }) : t('crystalsBack')}</p>
      <figure>
        <span className="redshirt-captain">
          <Painting paint={CAPTAIN} />
        </span>
        <figcaption className="stat-label">{t('log')}</figcaption>
        <blockquote>{diaryLine(state)}</blockquote>
      </figure>
      {canSkip(props) && <p className="muted">{t('skip')}</p>}
    </div>
  )
}

/** The words of a Voyage's ending. The view draws its picture. */
function Ceremony({ ticks, ...props }: Props & { ticks: number }): ReactNode {
  const { lives, phase } = props.state
  const caption = ticks < CEREMONY.arrived ? 'homeLine' : ticks < CEREMONY.promoted ? 'speech' : 'promoted'
  const bonus = t('lifeBonus', { count: lives, points: formatNumber(lives * POINTS.spareLife) })
  const isSkippable = canSkip(props) && phase === 'ending' && ticks > ENDING_HOLD_TICKS
  return (
    <div className="redshirt-ending" role="status">
      <strong>{t('home')}</strong>
      <p key={caption} className="redshirt-caption">
        {t(caption)}
      </p>
      <p className="muted">{isSkippable ? t('skip') : bonus}</p>
    </div>
  )
}

export function Overlay(props: Props): ReactNode {
  const { state } = props
  const { phase, isAway } = state
  const ticks = ceremonyTicks(state)
  if (ticks !== undefined) return <Ceremony {...props} ticks={ticks} />
  switch (phase) {
    case 'arriving':
      // In the half of the board where he is not.
      return (
        <Banner title={isAway ? t('away') : shipName(state)} top={isAway ? 76 : 22}>
          {isAway ? t('awayHint') : shipNumber(state)}
        </Banner>
      )
    case 'message':
      return <Message {...props} />
    case 'cleared':
    case 'won':
    case 'lost':
      return <Banner title={t(phase)}>{t(`${phase}Line`)}</Banner>
    case 'ending':
    case 'running':
    case 'caught':
      return null
  }
}
