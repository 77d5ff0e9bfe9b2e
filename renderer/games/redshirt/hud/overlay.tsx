import type { ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { Banner } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { VOYAGE_LENGTH, type Options } from '#shared/games/redshirt/options.ts'
import type { Action, State } from '#shared/games/redshirt/state.ts'
import { shipName } from '../names.ts'
import { paintCaptain } from '../sprites/captain.ts'
import { picture } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { diaryLine } from './diary.ts'

type Props = HudProps<Options, State, Action>

const CAPTAIN = picture({ width: 2, height: 2 }, (_pen, extras) => extras.prop([1, 1], paintCaptain))

function shipNumber({ mode, ship }: State): string {
  if (mode === 'classic') return t('aboard')
  return mode === 'voyage' ? t('shipOf', { ship, count: VOYAGE_LENGTH }) : t('shipNumber', { ship })
}

/** Between the ship and the away mission. */
function Message({ state, seats, purpose }: Props): ReactNode {
  const canSkip = seats[0]?.kind === 'person' && purpose !== 'replay'
  return (
    <div className="redshirt-message" role="status">
      <strong>{t(state.isAway ? 'lifeLost' : 'sentAway')}</strong>
      <p>{state.isAway ? t('livesLeft', { count: state.lives }) : t('noLifeLost')}</p>
      <figure>
        <span className="redshirt-captain">
          <Painting paint={CAPTAIN} />
        </span>
        <figcaption className="stat-label">{t('log')}</figcaption>
        <blockquote>{diaryLine(state)}</blockquote>
      </figure>
      {canSkip && <p className="muted">{t('skip')}</p>}
    </div>
  )
}

export function Overlay(props: Props): ReactNode {
  const { state } = props
  const { phase, isAway } = state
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
