import { useSyncExternalStore, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { recoverFrom } from '#renderer/flow/runs.ts'
import { useScreens, type Screen } from '#renderer/flow/screens.ts'
import { useKeepAwake } from '#renderer/host/use-keep-awake.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { AboutScreen } from './screens/about/about.tsx'
import { ControlsScreen } from './screens/controls/controls.tsx'
import { CupScreen } from './screens/cup/cup.tsx'
import { HaltedScreen } from './screens/halted/halted.tsx'
import { PartyScreen } from './screens/party/party.tsx'
import { PlayScreen } from './screens/play/play.tsx'
import { PlayerScreen } from './screens/players/player.tsx'
import { PlayersScreen } from './screens/players/players.tsx'
import { ReplayScreen } from './screens/replay/replay.tsx'
import { ResultsScreen } from './screens/results/results.tsx'
import { ScoresScreen } from './screens/scores/scores.tsx'
import { SettingsScreen } from './screens/settings/settings.tsx'
import { CabinetPage, SetupScreen } from './screens/setup/setup.tsx'
import { AttractScreen } from './screens/shelf/attract.tsx'
import { ShelfScreen } from './screens/shelf/shelf.tsx'
import { useArcade } from './state/arcade.ts'
import { useSettings } from './state/settings.ts'
import { Dialogs } from './ui/dialogs.tsx'
import { ErrorBoundary } from './ui/error-boundary.tsx'
import { Toasts } from './ui/toast-layer.tsx'

function contentOf(screen: Screen): ReactNode {
  switch (screen.name) {
    case 'shelf':
      return <ShelfScreen />
    case 'attract':
      return <AttractScreen />
    case 'setup':
      return <SetupScreen cabinet={screen.cabinet} />
    case 'page':
      return <CabinetPage cabinet={screen.cabinet} page={screen.page} />
    case 'play':
      return <PlayScreen play={screen.play} />
    case 'results':
      return <ResultsScreen play={screen.play} />
    case 'replay':
      return <ReplayScreen session={screen.session} />
    case 'scores':
      return <ScoresScreen filter={screen} />
    case 'players':
      return <PlayersScreen cabinet={screen.cabinet} />
    case 'player':
      return <PlayerScreen screen={screen} />
    case 'cup':
      return <CupScreen shows={screen.shows} />
    case 'party':
      return <PartyScreen />
    case 'settings':
      return <SettingsScreen />
    case 'controls':
      return <ControlsScreen />
    case 'about':
      return <AboutScreen />
    case 'halted':
      return <HaltedScreen reason={screen.reason} detail={screen.detail} />
  }
}

function cabinetShown(screen: Screen): Cabinet | undefined {
  if ('play' in screen) return screen.play.plan.cabinet
  if ('session' in screen) return screen.session.cabinet
  return 'cabinet' in screen ? screen.cabinet : undefined
}

const nothingToFollow = (): (() => void) => () => {}

/** What `data-screen` says. */
function useScreenName(screen: Screen): string {
  const play = screen.name === 'play' ? screen.play : undefined
  const isPaused = useSyncExternalStore(
    play?.session.subscribe ?? nothingToFollow,
    () => play?.standstill?.cause === 'menu',
  )
  if (screen.name === 'page') return screen.page
  return isPaused ? 'pause' : screen.name
}

export function App(): ReactNode {
  // Texts and colours follow the settings, so a change renders everything again.
  useSettings()
  useKeepAwake(useArcade(({ party }) => party !== null))
  const { current, visit } = useScreens()
  return (
    <main data-screen={useScreenName(current)} style={accentStyle(cabinetShown(current)?.accent)}>
      <ErrorBoundary key={visit} onError={recoverFrom}>
        {contentOf(current)}
        <Dialogs />
      </ErrorBoundary>
      <Toasts />
    </main>
  )
}
