import type { ReactNode } from 'react'
import { describePause, t as common } from '#renderer/party/texts.ts'
import type { Play } from '#renderer/play/play.ts'
import { guestIn, useParty } from '#renderer/state/party.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Dialog } from '#renderer/ui/dialogs.tsx'
import { isGuest } from '#shared/engine/seat.ts'
import type { Pause } from '#shared/party/protocol.ts'
import { Invitation } from './invitation.tsx'
import { PartyButton } from './party-button.tsx'
import { t } from './texts.ts'

/** Says for whom the game stands still. It goes by itself when they are back. */
export function HoldDialog({ play, hold }: { play: Play; hold: Pause }): ReactNode {
  const party = useParty()
  const isAway = hold.cause === 'away'
  const needsInvitation = isAway && play.plan.seats.some((seat) => isGuest(seat) && !guestIn(seat))
  return (
    <Dialog title={describePause(hold)} depth={1} guard="unasked" onBack={() => play.pause()}>
      {isAway && <p>{t(needsInvitation ? 'joinByName' : 'backSoon')}</p>}
      {needsInvitation && party && <Invitation party={party} />}
      <div className="rows party-hold">
        {hold.cause === 'guest' && (
          <Button tone="primary" data-action="resume" onPress={() => play.resume()}>
            {common('resume')}
          </Button>
        )}
        {/* First, so that a stray press costs nobody their rank. */}
        {isAway && <PartyButton />}
        {isAway && (
          <Button icon="bot" data-action="bot" onPress={() => play.seatBots()}>
            {t('letBotPlay')}
          </Button>
        )}
        <Button icon="pause" data-action="menu" onPress={() => play.pause()}>
          {t('menu')}
        </Button>
      </div>
      {isAway && <p className="muted">{t('botUnranked')}</p>}
    </Dialog>
  )
}
