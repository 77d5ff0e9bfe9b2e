import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { startCup } from '#renderer/flow/cup.ts'
import { goToShelf } from '#renderer/flow/screens.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { listNames } from '#renderer/party/texts.ts'
import { Racer } from '#renderer/race/hud.tsx'
import { accentStyle, COLOURS } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { praiseAll, tableOf, type Cup, type Praise } from '#shared/data/cup.ts'
import { PLAYER_COLOURS } from '#shared/data/players.ts'
import { at, range } from '#shared/engine/basics.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import { seatOfEntrant, useCupOnPhones } from './standings.tsx'
import { t } from './texts.ts'

const CONFETTI = 40
const ON_STEPS = 3
/** Everybody presses for the podium, and the second press would start another cup over it. */
const SETTLE_MS = 2000

function describePraise({ games }: Cup, praise: Praise): string {
  const game = 'round' in praise ? cabinetOf(at(games, praise.round)).title() : ''
  return t(`praise-${praise.kind}`, { game, number: 'count' in praise ? praise.count : 0 })
}

export function Podium({ cup }: { cup: Cup }): ReactNode {
  const table = tableOf(cup)
  const praises = praiseAll(cup)
  const winners = table.filter(({ place }) => place === 1).map((each) => seatOfEntrant(each).name)
  useCupOnPhones(cup)
  const [hasSettled, setSettled] = useState(false)
  useEffect(() => {
    playSound(MENU_SOUNDS.trophy)
    const timer = setTimeout(() => setSettled(true), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    <div className="fill" style={accentStyle(COLOURS.gold)}>
      <div className="confetti" aria-hidden>
        {range(CONFETTI).map((piece) => (
          <i
            key={piece}
            style={{
              left: `${deriveSeed(1, piece) % 100}%`,
              animationDelay: `${deriveSeed(2, piece) % 3000}ms`,
              background: `var(--${PLAYER_COLOURS[piece % PLAYER_COLOURS.length]})`,
            }}
          />
        ))}
      </div>
      <Page
        title={t('cupWon', { count: winners.length, names: listNames(winners) })}
        className="podium"
        guard="asked"
        onBack={goToShelf}
      >
        <ol className="podium-steps">
          {table
            .filter(({ place }) => place <= ON_STEPS)
            .map((entrant, index) => (
              <li
                key={index}
                data-place={entrant.place}
                style={{ '--place': entrant.place } as CSSProperties}
              >
                {entrant.place === 1 && <Icon name="trophy" />}
                <Racer seat={seatOfEntrant(entrant)} />
                <b>{entrant.place}</b>
              </li>
            ))}
        </ol>
        <ol className="podium-praise" data-crowded={table.length > 6 || undefined}>
          {table.map((entrant, index) => (
            <li key={index} data-entrant={entrant.name}>
              <Racer seat={seatOfEntrant(entrant)} />
              <strong>{entrant.points}</strong>
              <span>{describePraise(cup, at(praises, index))}</span>
            </li>
          ))}
        </ol>
        <div className="cup-buttons">
          <Button
            tone="primary"
            icon="again"
            className="large"
            data-action="again"
            isDefault
            onPress={() => hasSettled && startCup()}
          >
            {t('another')}
          </Button>
          <Button data-action="shelf" onPress={goToShelf}>
            {t('toShelf')}
          </Button>
        </div>
      </Page>
    </div>
  )
}
