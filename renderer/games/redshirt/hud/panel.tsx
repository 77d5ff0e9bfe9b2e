import type { ReactNode } from 'react'
import type { HudProps, RunProps } from '#renderer/cabinet.ts'
import { Stat, Tally } from '#renderer/ui/hud.tsx'
import { range } from '#shared/engine/basics.ts'
import { DOOR_RECHARGE_TICKS } from '#shared/games/redshirt/figures.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, Kit, State } from '#shared/games/redshirt/state.ts'
import { TRICORDER_RANGE, tricorderReading } from '#shared/games/redshirt/tricorder.ts'
import { ceremonyTicks } from '../ceremony.ts'
import { paintPhaser } from '../sprites/kit.ts'
import { picture } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

type Props = HudProps<Options, State, Action>

const LIFE = picture({ width: 1.35, height: 1.35 }, (_pen, extras) =>
  extras.crewman([0.675, 0.7], { pose: 'DOWN', frame: 0 }),
)
const CHARGE = picture({ width: 1.1, height: 1.1 }, (_pen, extras) => extras.prop([0.55, 0.55], paintPhaser))

const LAMPS = 6

/** A row of lamps, of which `lit` are on. */
function Gauge({ name, lit, note }: { name: 'door' | 'tricorder'; lit: number; note: string }): ReactNode {
  return (
    <div className="redshirt-gauge" data-gauge={name} data-lit={lit}>
      <span className="stat-label">{t(name)}</span>
      <small>{note}</small>
      <span aria-hidden>
        {range(LAMPS).map((lamp) => (
          <i key={lamp} className={lamp < lit ? 'lit' : undefined} />
        ))}
      </span>
    </div>
  )
}

function KitGauges({ state, kit }: { state: State; kit: Kit }): ReactNode {
  const steps = tricorderReading(state)
  const nearness = steps === null ? 0 : (TRICORDER_RANGE + 1 - Math.max(1, steps)) / TRICORDER_RANGE
  return (
    <>
      {kit.charges > 0 ? (
        <Tally label={t('phaser')} count={kit.charges} paint={CHARGE} />
      ) : (
        <Stat label={t('phaser')}>0</Stat>
      )}
      <Gauge
        name="door"
        lit={Math.floor(LAMPS * (1 - kit.doorWaitTicks / DOOR_RECHARGE_TICKS))}
        note={t(kit.doorWaitTicks === 0 ? 'doorReady' : kit.door ? 'doorShut' : 'doorWaiting')}
      />
      <Gauge
        name="tricorder"
        lit={Math.ceil(LAMPS * nearness)}
        note={steps === null ? t('nothingNear') : t('steps', { count: steps })}
      />
    </>
  )
}

export function Panel({ state }: Props): ReactNode {
  const place = state.isAway ? 'away' : 'aboard'
  const lives = <Tally label={t('lives')} count={state.lives} paint={LIFE} />
  if (ceremonyTicks(state) !== undefined) return lives
  return (
    <>
      {lives}
      <Stat label={t('crystals')} name="dots">
        {state.dots.length}
      </Stat>
      {state.kit && <KitGauges state={state} kit={state.kit} />}
      <p className="redshirt-place" data-place={place}>
        <strong>{t(place)}</strong>
        {t(state.kit ? `${place}Keeps` : `${place}Wipes`)}
      </p>
    </>
  )
}

export function Summary({ state: { phase, kit } }: RunProps<Options, State>): ReactNode {
  if (phase === 'won' && kit) return <p>{t('promoted')}</p>
  return (phase === 'won' || phase === 'lost') && <p>{t(`${phase}Line`)}</p>
}
