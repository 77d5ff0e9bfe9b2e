import type { ReactNode } from 'react'
import { useSettings } from '#renderer/state/settings.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Dialogs } from '#renderer/ui/dialogs.tsx'
import { ErrorBoundary } from '#renderer/ui/error-boundary.tsx'
import { JoinScreen } from './join.tsx'
import { LobbyScreen } from './lobby.tsx'
import { PlayScreen } from './play.tsx'
import { useVisit, viewer } from './visit.ts'

export function GuestApp(): ReactNode {
  useSettings()
  const { me, session, showing } = useVisit()
  const screen = me ? (session ? 'play' : 'lobby') : 'join'
  return (
    <main className="guest" data-screen={screen} style={accentStyle(session?.cabinet.accent)}>
      <ErrorBoundary
        key={`${screen} ${showing.screen} ${session?.id}`}
        onError={(error) => viewer.fail(error)}
      >
        {session ? <PlayScreen session={session} /> : me ? <LobbyScreen /> : <JoinScreen />}
      </ErrorBoundary>
      <Dialogs />
    </main>
  )
}
