import { useMemo, type CSSProperties, type ReactNode } from 'react'
import { cardOf, type Cabinet } from '#renderer/cabinet.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { WinTally } from '#renderer/party/tally.tsx'
import { t as common } from '#renderer/party/texts.ts'
import { describeHelp, headline } from '#renderer/screens/results/headline.ts'
import { accentStyle, COLOURS } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Layer } from '#renderer/ui/layer.tsx'
import { Lessons } from '#renderer/ui/lessons.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { isSameName } from '#shared/data/names.ts'
import { winnersOf } from '#shared/engine/game.ts'
import { withHelp } from '#shared/engine/race.ts'
import type { RunSetup } from '#shared/engine/run.ts'
import { isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { runAt } from '#shared/party/follower.ts'
import type { CupShown, Results } from '#shared/party/protocol.ts'
import { seatsSeenBy } from './guest-session.ts'
import { Posters } from './join.tsx'
import { MenuButton } from './menu.tsx'
import { t } from './texts.ts'
import { sendToParty, useVisit } from './visit.ts'

type Table = Pick<RunSetup, 'options' | 'seats'>

export function seatStyle(cabinet: Cabinet, { options, seats }: Table, seat: number): CSSProperties {
  const hue = cardOf(cabinet, options).setup.seatHue?.(options, seat, seats)
  return accentStyle(hue ? `var(--${hue})` : cabinet.accent)
}

function useSeen(seats: readonly Seat[]): Seat[] {
  return shownSeats(
    seatsSeenBy(
      useVisit(({ me }) => me?.device ?? ''),
      seats,
    ),
  )
}

interface SeatListProps {
  cabinet: Cabinet
  options: unknown
  seats: readonly Seat[]
  scores?: readonly string[]
  winners?: readonly number[]
}

function SeatList({ cabinet, options, seats, scores, winners }: SeatListProps): ReactNode {
  return (
    <ol className="guest-seats">
      {seats.map((seat, index) => (
        <li
          key={index}
          data-own={isLocal(seat) || undefined}
          style={seatStyle(cabinet, { options, seats }, index)}
        >
          <Icon name={winners?.includes(index) ? 'trophy' : isPerson(seat) ? 'person' : 'bot'} />
          <span className="clipped">{seat.name}</span>
          {isLocal(seat) && <span className="tag">{t('you')}</span>}
          {scores && <strong>{scores[index]}</strong>}
        </li>
      ))}
    </ol>
  )
}

function UpNext({
  game,
  options,
  seats,
  children,
}: Table & { game: string; children?: ReactNode }): ReactNode {
  const cabinet = cabinetOf(game)
  const seen = useSeen(seats)
  const card = cardOf(cabinet, options)
  return (
    <>
      <section className="card guest-next" style={accentStyle(cabinet.accent)}>
        <header>
          <span className="guest-picture">
            <Painting paint={card.picture} />
          </span>
          <span className="stat-label">{t('upNext')}</span>
          <h1>{cabinet.title()}</h1>
          <b>{card.name()}</b>
        </header>
        {children || <p role="status">{t(seen.some(isLocal) ? 'youPlay' : 'youWatch')}</p>}
        <SeatList cabinet={cabinet} options={options} seats={seen} />
      </section>
      <section>
        <h2>{t('howToPlay')}</h2>
        <Lessons lessons={card.setup.lessons(options)} />
      </section>
    </>
  )
}

function Result({ run: snapshot, helpedSeats }: Results): ReactNode {
  const cabinet = cabinetOf(snapshot.game)
  const run = useMemo(() => runAt(cabinet.game, snapshot), [cabinet, snapshot])
  const seats = useSeen(run.setup.seats)
  const winners = winnersOf(withHelp(run.standing, seats))
  const { results } = cardOf(cabinet, run.setup.options)
  const scores = run.standing.scores.map(
    (score, seat) => results?.describeSeat?.(run.state, seat, seats) ?? formatNumber(score),
  )
  const help = describeHelp(seats, helpedSeats)
  return (
    <section className="card guest-result" style={accentStyle(cabinet.accent)}>
      <span className="stat-label">{cabinet.title()}</span>
      <h1>{headline(run, seats)}</h1>
      <SeatList
        cabinet={cabinet}
        options={run.setup.options}
        seats={seats}
        scores={scores}
        winners={winners}
      />
      {help && <p className="muted">{help}</p>}
    </section>
  )
}

/** The cup's next round, for which a guest says that they are ready, and its standings. */
function Cup({ table, round, isOver }: CupShown): ReactNode {
  const me = useVisit((visit) => visit.me)
  const isReady = round?.isReady[round.seats.findIndex(({ device }) => device === me?.device)]
  return (
    <>
      {round && (
        <UpNext {...round}>
          {isReady === true && <p role="status">{t('waitingForOthers')}</p>}
          {isReady === false && (
            <Button
              tone="primary"
              icon="play"
              className="large"
              data-action="ready"
              onPress={() => sendToParty({ type: 'resume' })}
            >
              {t('imReady')}
            </Button>
          )}
          {isReady === undefined && <p role="status">{t('youWatch')}</p>}
        </UpNext>
      )}
      {table.length > 0 && (
        <section className="card guest-result" style={accentStyle(COLOURS.gold)}>
          <h1>{t(isOver ? 'cupOver' : 'cup')}</h1>
          <ol className="guest-seats">
            {table.map(({ name, points, place }, index) => (
              <li key={index} data-own={isSameName(name, me?.name ?? '') || undefined}>
                {place === 1 && isOver ? <Icon name="trophy" /> : <b>{place}</b>}
                <span className="clipped">{name}</span>
                <strong>{points}</strong>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  )
}

/** Between games: what is next, how the last one ended, and who is here. */
export function LobbyScreen(): ReactNode {
  const { me, isOnline, outage, showing, lastResult, guests, tally } = useVisit()
  return (
    <Layer className="guest-page guest-lobby">
      <header>
        <h2 className="clipped">{isOnline ? t('hello', { name: me?.name ?? '' }) : t('reconnecting')}</h2>
        <MenuButton />
      </header>
      {outage && <p className="fault">{t(outage === 'blocked' ? outage : 'seatKept')}</p>}
      {showing.screen === 'setup' && <UpNext {...showing} />}
      {showing.screen === 'cup' && <Cup {...showing} />}
      {lastResult && showing.screen !== 'cup' && <Result {...lastResult} />}
      {isOnline && showing.screen === 'menus' && (
        <section className="card guest-waiting">
          <Posters />
          <p role="status">{t('choosing')}</p>
        </section>
      )}
      <div className="guest-company">
        <WinTally tally={tally} />
        <section>
          <h2>{t('here')}</h2>
          <ul className="guest-names">
            {guests.map(({ device, name, isAway }) => (
              <li key={device} className={isAway ? 'muted' : ''}>
                {name}
                {isAway && ` · ${common('away')}`}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </Layer>
  )
}
