import './style.css'
import { useEffect, useState, type ReactNode } from 'react'
import { allCards, type Cabinet } from '#renderer/cabinet.ts'
import { quitUnlessParty } from '#renderer/flow/quitting.ts'
import { openScreen, type Screen } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { onDeviceEvent } from '#renderer/input/devices.ts'
import { turnHolder } from '#renderer/state/company.ts'
import { currentParty, useParty } from '#renderer/state/party.ts'
import { isMotionReduced, settings, updateSettings } from '#renderer/state/settings.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { confirm, useHasDialog } from '#renderer/ui/dialogs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Layer, useMenuInput } from '#renderer/ui/layer.tsx'
import { at } from '#shared/engine/basics.ts'
import { CompanyBar } from '../company/bar.tsx'
import { closePickers, Pickers } from '../company/pickers.tsx'
import { useTurn } from '../company/turn.tsx'
import { PartyButton, PartyCorner } from '../party/party-button.tsx'
import { openFor } from '../setup/memory.ts'
import { ContinueButton } from './continue.tsx'
import { ShelfCabinet } from './shelf-cabinet.tsx'
import { t } from './texts.ts'
import { TodayButton } from './today.tsx'

const IDLE_MS = 45_000
/** From the top down: each row, and what takes the focus in it. */
const ROWS = [
  { row: '.shelf-top', first: 'button' },
  { row: '.company', first: 'button' },
  { row: '.cabinets', first: '.chosen' },
  { row: '.shelf-menu', first: 'button' },
]

/** Back returns to the shelf with the same cabinet chosen. */
function leaveFor(screen: Screen, chosen: Cabinet): void {
  if (settings().lastGame !== chosen.game.id) updateSettings({ lastGame: chosen.game.id })
  openScreen(screen)
}

function openSetup(cabinet: Cabinet): void {
  closePickers()
  openFor(cabinet, turnHolder().name)
  leaveFor({ name: 'setup', cabinet }, cabinet)
}

function useAttractWhenIdle(chosen: Cabinet): void {
  // A party's QR code must stay in sight.
  const isInUse = [useHasDialog(), useParty()].some(Boolean)
  useEffect(() => {
    if (isInUse || isMotionReduced(settings())) return undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    const wait = (): void => {
      clearTimeout(timer)
      timer = setTimeout(() => document.hasFocus() && leaveFor({ name: 'attract' }, chosen), IDLE_MS)
    }
    const stopListening = onDeviceEvent(wait)
    window.addEventListener('pointermove', wait)
    window.addEventListener('focus', wait)
    wait()
    return () => {
      clearTimeout(timer)
      stopListening()
      window.removeEventListener('pointermove', wait)
      window.removeEventListener('focus', wait)
    }
  }, [isInUse, chosen])
}

async function askToQuit(): Promise<void> {
  if (currentParty() || (await confirm({ title: t('quitTitle'), yes: t('quit') }))) await quitUnlessParty()
}

function Cabinets({
  chosen,
  onChoose,
}: {
  chosen: Cabinet
  onChoose(this: void, cabinet: Cabinet): void
}): ReactNode {
  useTurn()
  // Up and down go by meaning, not by distance: else passing between the rows would choose another game.
  useMenuInput((action) => {
    if (action !== 'UP' && action !== 'DOWN') return false
    const index = ROWS.findIndex(({ row }) => document.activeElement?.closest(row))
    const next = ROWS[index + (action === 'UP' ? -1 : 1)]
    if (next) document.querySelector<HTMLElement>(`${next.row} ${next.first}`)?.focus()
    return true
  })
  return (
    <div className="cabinets lrud-container" data-block-exit="left right">
      {CABINETS.map((cabinet) => (
        <ShelfCabinet
          key={cabinet.game.id}
          cabinet={cabinet}
          isChosen={cabinet === chosen}
          onChoose={onChoose}
          onOpen={() => openSetup(cabinet)}
        />
      ))}
      <PartyCorner />
    </div>
  )
}

export function ShelfScreen(): ReactNode {
  const [chosen, setChosen] = useState(
    () => CABINETS.find(({ game }) => game.id === settings().lastGame) ?? at(CABINETS, 0),
  )
  const most = Math.max(...allCards(chosen).flatMap(({ mode }) => mode.seating.counts))
  useAttractWhenIdle(chosen)

  return (
    <Layer className="shelf" style={accentStyle(chosen.accent)} onBack={() => void askToQuit()}>
      <header className="shelf-top lrud-container" data-block-exit="left right">
        <Button
          icon="medal"
          data-action="players"
          onPress={() => leaveFor({ name: 'players', cabinet: chosen }, chosen)}
        >
          {t('players')}
        </Button>
        <h1 className="logo">Freeplay</h1>
        <TodayButton chosen={chosen} />
      </header>
      <CompanyBar openPage={(player) => leaveFor({ name: 'player', cabinet: chosen, player }, chosen)} />
      <Cabinets chosen={chosen} onChoose={setChosen} />
      <p className="shelf-about">
        {chosen.tagline()}
        <span>
          <Icon name="person" />
          {most > 1 ? t('playersUpTo', { most }) : t('onePlayer')}
        </span>
      </p>
      <nav className="shelf-menu" data-block-exit="left right">
        <ContinueButton cabinet={chosen} />
        <PartyButton onPress={() => leaveFor({ name: 'party' }, chosen)} />
        <Button
          icon="trophy"
          data-action="scores"
          onPress={() => leaveFor({ name: 'scores', cabinet: chosen }, chosen)}
        >
          {t('scores')}
        </Button>
        <Button icon="sliders" data-action="settings" onPress={() => leaveFor({ name: 'settings' }, chosen)}>
          {t('settings')}
        </Button>
        <Button icon="power" data-action="quit" onPress={askToQuit}>
          {t('quit')}
        </Button>
      </nav>
      <Pickers />
    </Layer>
  )
}
