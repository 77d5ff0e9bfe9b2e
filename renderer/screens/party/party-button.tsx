import type { ReactNode } from 'react'
import { openScreen } from '#renderer/flow/screens.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useParty } from '#renderer/state/party.ts'
import { Button } from '#renderer/ui/button.tsx'
import { QrCode } from './invitation.tsx'
import { t } from './texts.ts'

interface Props {
  /** With no room for a word. */
  isCompact?: boolean
  onPress?(this: void): void
}

function openPartyScreen(): void {
  openScreen({ name: 'party' })
}

/** Leads to the party's screen, and counts the guests. */
export function PartyButton({ isCompact = false, onPress = openPartyScreen }: Props): ReactNode {
  const party = useParty()
  if (useArcade(({ host }) => host.isCommandWindow)) return null
  const label = party ? t('badge', { count: party.guests.length }) : t('party')
  return (
    <Button
      icon="phone"
      data-action="party"
      aria-label={label}
      aria-description={t('tagline')}
      onPress={onPress}
    >
      {isCompact ? party?.guests.length : label}
    </Button>
  )
}

/** In a corner of the shelf, so that latecomers need not ask. */
export function PartyCorner(): ReactNode {
  const party = useParty()
  if (!party || party.isLocked) return null
  return (
    <div className="party-corner">
      <p>
        <strong>{t('scan')}</strong>
        {party.address}:{party.port}
        <strong>{party.code}</strong>
      </p>
      <QrCode link={party.link} />
    </div>
  )
}
