import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { cardOf, type Card } from '#renderer/cabinet.ts'
import { goToShelf, jumpTo } from '#renderer/flow/screens.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { showToGuests } from '#renderer/party/hosting.ts'
import { listNames } from '#renderer/party/texts.ts'
import { Racer } from '#renderer/race/hud.tsx'
import { spelled } from '#renderer/state/players.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { isOver, pointsFor, roundOptions, tableOf, type Cup, type Entrant } from '#shared/data/cup.ts'
import { at } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { CupShown } from '#shared/party/protocol.ts'
import { t } from './texts.ts'

/** How long the table stands as it was before the round. */
const MOVE_AFTER_MS = 1200

function cardOfRound({ games }: Cup, round: number): Card {
  const cabinet = cabinetOf(at(games, round))
  return cardOf(cabinet, roundOptions(cabinet.game, 2))
}

export function seatOfEntrant({ name, isBot }: Pick<Entrant, 'name' | 'isBot'>): Seat {
  return isBot ? { kind: 'builtin', name } : { kind: 'person', name: spelled(name) }
}

/** A picture for each round: those that are over are dim, and the present one is lit. */
export function Rounds({ cup, present }: { cup: Cup; present: number }): ReactNode {
  return (
    <ol className="cup-rounds" aria-hidden>
      {cup.games.map((game, round) => (
        <li
          key={game}
          data-state={round < present ? 'over' : round === present ? 'present' : 'ahead'}
          style={accentStyle(cabinetOf(game).accent)}
        >
          <Painting paint={cardOfRound(cup, round).picture} />
        </li>
      ))}
    </ol>
  )
}

/** Guests see the standings for as long as this is on screen. */
export function useCupOnPhones(cup: Cup, round?: CupShown['round']): void {
  useEffect(() => {
    const table = tableOf(cup).map(({ points, place, ...entrant }) => ({
      name: seatOfEntrant(entrant).name,
      points,
      place,
    }))
    return showToGuests({ screen: 'cup', table, round, isOver: isOver(cup) })
  })
}

const goOn = (): void => jumpTo({ name: 'cup', shows: 'round' })

/** After a round: its places, and the table, which then moves. */
export function Standings({ cup }: { cup: Cup }): ReactNode {
  const round = cup.rounds.length - 1
  const cabinet = cabinetOf(at(cup.games, round))
  const [hasMoved, setMoved] = useState(false)
  useCupOnPhones(cup)
  useEffect(() => {
    const timer = setTimeout(() => {
      setMoved(true)
      playSound(MENU_SOUNDS.feat)
    }, MOVE_AFTER_MS)
    return () => clearTimeout(timer)
  }, [])
  const table = tableOf(cup)
  const shown = hasMoved ? table : tableOf(cup, round)
  const most = Math.max(...table.map(({ points }) => points))
  const winners = at(cup.rounds, round).results.filter(({ place }) => place === 1)
  const names = listNames(winners.map((each) => seatOfEntrant(each).name))
  return (
    <div className="fill" style={accentStyle(cabinet.accent)}>
      <Page
        title={t('roundWon', { count: winners.length, names, game: cabinet.title() })}
        aside={<Rounds cup={cup} present={round} />}
        className="cup-standings"
        guard="unasked"
        // Nothing leads back to a cup that is over, so the way out goes past its podium.
        onBack={isOver(cup) ? goOn : goToShelf}
      >
        <ol style={{ '--rows': table.length } as CSSProperties}>
          {table.map(({ name, isBot, results }) => {
            const row = shown.findIndex((each) => each.name === name && each.isBot === isBot)
            const { points, place } = at(shown, row)
            const result = results[round]
            return (
              <li
                key={`${isBot} ${name}`}
                data-entrant={name}
                data-leads={(place === 1 && points > 0) || undefined}
                style={{ '--row': row, backgroundSize: `${(100 * points) / most}% 100%` } as CSSProperties}
              >
                <b>{points > 0 && place}</b>
                <Racer seat={{ ...seatOfEntrant({ name, isBot }), help: result?.help }} />
                <small>
                  {result?.hadStandIn && `${t('byBot')} · `}
                  {result
                    ? (cabinet.formatScoreSoFar?.(result.score) ?? formatNumber(result.score))
                    : t('satOut')}
                </small>
                <em>{result && `+${pointsFor(cup, round, result)}`}</em>
                <strong>{points}</strong>
              </li>
            )
          })}
        </ol>
        <Button tone="primary" icon="play" className="large" data-action="next" isDefault onPress={goOn}>
          {t(isOver(cup) ? 'toPodium' : 'nextRound')}
        </Button>
      </Page>
    </div>
  )
}
