import './style.css'
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { HudProps, PlayParts, RunProps } from '#renderer/cabinet.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { accentStyle, type Hue } from '#renderer/theme/tokens.ts'
import { Face } from '#renderer/ui/face.tsx'
import { Banner } from '#renderer/ui/hud.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { usePixelSize } from '#renderer/ui/use-pixel-size.ts'
import { PLAYER_COLOURS } from '#shared/data/players.ts'
import { at } from '#shared/engine/basics.ts'
import { RACE_SECONDS, withHelp, type Lane, type Race, type RaceState } from '#shared/engine/race.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { HEAD, laneBoxes, type LaneBox } from './layout.ts'
import { t } from './texts.ts'

export const HURRY_SECONDS = 15
const COUNTED_SECONDS = 5

type Hud = HudProps<unknown, RaceState, string, unknown[]>

export interface RaceProps {
  race: Race
  solo: PlayParts
}

export function secondsLeft(race: Race, { ticksLeft, options }: RaceState): number {
  return ticksLeft / Number(race.pace(options))
}

/** Each player's own colour, and a free one for whoever has none or shares theirs. */
export function laneHues(seats: readonly Seat[]): Hue[] {
  const wishes = seats.map(({ colour }) => PLAYER_COLOURS.find((each) => each === colour))
  const free = PLAYER_COLOURS.filter((colour) => !wishes.includes(colour))
  return wishes.map((wish, seat) => (wish && wishes.indexOf(wish) === seat ? wish : (free.shift() ?? 'blue')))
}

/** A seat's face and name, and the factor of its help. */
export function Racer({ seat }: { seat: Seat }): ReactNode {
  return (
    <span className="person">
      {isPerson(seat) ? <Face name={seat.name} /> : <Icon name="bot" />}
      <bdi className="clipped">{seat.name}</bdi>
      {seat.help !== undefined && <small className="help-factor">×{formatNumber(seat.help)}</small>}
    </span>
  )
}

export function Lives({ solo, lane }: { solo: PlayParts; lane: Lane }): ReactNode {
  const lives = solo.lives?.(lane.state)
  if (lives === undefined) return null
  return (
    <span className="lane-lives" role="img" aria-label={t('lives', { count: lives })}>
      <Icon name="heart" />
      {lives}
    </span>
  )
}

export function Clock({
  race,
  state,
  children,
}: {
  race: Race
  state: RaceState
  children?: ReactNode
}): ReactNode {
  const exact = secondsLeft(race, state)
  const seconds = Math.ceil(exact)
  useEffect(() => {
    if (seconds <= COUNTED_SECONDS) playSound(seconds === 0 ? MENU_SOUNDS.bell : MENU_SOUNDS.count)
  }, [seconds])
  return (
    <div className="race-clock" data-hurry={seconds <= HURRY_SECONDS || undefined}>
      <strong role="timer">{formatDuration(seconds)}</strong>
      <span style={{ backgroundSize: `${(100 * exact) / RACE_SECONDS}% 100%` }} />
      {children}
    </div>
  )
}

/** Highest first. It is the results' summary, and a phone's view of the other lanes. */
export function RaceTable({ race, state, seats }: { race: Race } & RunProps<unknown, RaceState>): ReactNode {
  const hues = laneHues(seats)
  const { scores } = withHelp(race.standing(state), seats)
  const best = Math.max(1, ...scores)
  return (
    <ol className="race-table">
      {[...seats.keys()]
        .sort((first, second) => at(scores, second) - at(scores, first))
        .map((seat) => (
          <li
            key={seat}
            style={{
              ...accentStyle(`var(--${hues[seat]})`),
              backgroundSize: `${(100 * at(scores, seat)) / best}% 100%`,
            }}
          >
            <b>{1 + scores.filter((score) => score > at(scores, seat)).length}</b>
            <Racer seat={at(seats, seat)} />
            <strong>{formatNumber(at(scores, seat))}</strong>
          </li>
        ))}
    </ol>
  )
}

/** What lies over one lane's field: the solo game's own banners, and the race's. */
export function LaneOverlay({ race, solo, seat, ...hud }: Hud & RaceProps & { seat: number }): ReactNode {
  const { state, seats, uiStore, submit } = hud
  const lane = at(state.lanes, seat)
  const { status } = race.lane.standing(lane.state)
  const { winner } = withHelp(race.standing(state), seats)
  if (state.ticksLeft === 0) return <Banner title={t(winner === seat ? 'winner' : 'bell')} />
  if (status !== 'GAME_ALIVE') return <Banner title={t('again')}>{t('scoreKept')}</Banner>
  const own = {
    state: lane.state,
    options: state.options,
    seats: [at(seats, seat)],
    uiStore: uiStore[seat],
  } as const
  const isReady = race.lane.boards?.awaited(lane.state) === undefined
  return (
    solo.Overlay &&
    isReady && <solo.Overlay {...hud} {...own} submit={(_seat, action) => submit(seat, action)} />
  )
}

function placeOf({ x, y, width, height, headHeight }: LaneBox): CSSProperties {
  const percent = (share: number): string => `${100 * share}%`
  const place = { left: percent(x), top: percent(y), width: percent(width), height: percent(height) }
  return { ...place, '--head': `${100 * headHeight}cqh` } as CSSProperties
}

/** Every lane's frame, with its player, score and lives. */
export function Lanes(props: Hud & RaceProps): ReactNode {
  const { race, solo, state, seats } = props
  const field = useRef<HTMLDivElement>(null)
  const size = usePixelSize(field)
  const hues = laneHues(seats)
  const { scores } = withHelp(race.standing(state), seats)
  const best = Math.max(...scores)
  const boxes = size ? laneBoxes(seats.length, size.width / size.height, solo.aspect) : []
  return (
    <div ref={field} className="lanes" style={{ '--side': `${100 * HEAD.width}cqh` } as CSSProperties}>
      {boxes.map((box, seat) => {
        const isLeading = scores[seat] === best && scores.some((score) => score < best)
        return (
          <section
            key={seat}
            className="lane"
            data-lane={seat}
            data-head={box.head}
            data-leads={isLeading || undefined}
            style={{ ...placeOf(box), ...accentStyle(`var(--${hues[seat]})`) }}
          >
            <header>
              <Racer seat={at(seats, seat)} />
              <Lives solo={solo} lane={at(state.lanes, seat)} />
              <strong>
                {formatNumber(at(scores, seat))}
                {isLeading && <Icon name="crown" />}
              </strong>
            </header>
            <div className="lane-field">
              {/* As in a replay, since a game's prompts would show one player's keys in every lane. */}
              <LaneOverlay {...props} purpose="replay" seat={seat} />
            </div>
          </section>
        )
      })}
    </div>
  )
}
