import { useEffect, useState, type ReactNode } from 'react'
import { goBack } from '#renderer/flow/screens.ts'
import { call } from '#renderer/host/bridge.ts'
import { WinTally } from '#renderer/party/tally.tsx'
import { t as common } from '#renderer/party/texts.ts'
import { useParty } from '#renderer/state/party.ts'
import { ensurePlayer, knownPlayer, usePlayers } from '#renderer/state/players.ts'
import { explain, report } from '#renderer/state/toasts.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose, confirm } from '#renderer/ui/dialogs.tsx'
import { Person } from '#renderer/ui/face.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { MAX_COMPANY, playerNamed } from '#shared/data/players.ts'
import type { Guest, Party } from '#shared/party/protocol.ts'
import { Invitation } from './invitation.tsx'
import { t } from './texts.ts'

const WORRY_AFTER_MS = 30_000

const STEPS = [
  ['wifi', 'stepNetwork'],
  ['phone', 'stepScan'],
  ['play', 'stepPlay'],
] as const

/** Before anything listens: what a party is, and what the system may ask. */
function Welcome(): ReactNode {
  const [failure, setFailure] = useState<unknown>()
  return (
    <div className="party-welcome">
      <ol>
        {STEPS.map(([icon, text]) => (
          <li key={text} className="card">
            <Icon name={icon} />
            {t(text)}
          </li>
        ))}
      </ol>
      <p className="muted">
        {t('firewall')}
        <br />
        {t('trust')}
      </p>
      <Button
        tone="primary"
        className="large"
        data-action="open"
        isDefault
        onPress={() => call('openParty', {}).catch(setFailure)}
      >
        {t('open')}
      </Button>
      <p className="fault" role="alert">
        {failure !== undefined && explain(failure)}
      </p>
    </div>
  )
}

function NobodyYet({ hasOtherAddress }: { hasOtherAddress: boolean }): ReactNode {
  const [isWorried, setWorried] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setWorried(true), WORRY_AFTER_MS)
    return () => clearTimeout(timer)
  }, [])
  if (!isWorried) return <p className="muted">{t('nobodyYet')}</p>
  return (
    <div className="party-causes" role="status">
      <strong>{t('nobodyCame')}</strong>
      <ul>
        <li>{t('causeNetwork')}</li>
        <li>{t('causeIsolation')}</li>
        <li>{t('causeFirewall')}</li>
        {hasOtherAddress && <li>{t('causeAddress')}</li>}
      </ul>
    </div>
  )
}

async function askToRemove({ name, device }: Guest): Promise<void> {
  const answer = await choose({
    title: t('removeTitle', { name }),
    text: t('removeText'),
    answers: [
      { value: 'remove', label: t('remove'), isDangerous: true },
      { value: 'free', label: t('freeName'), isDangerous: true },
    ],
  })
  if (answer) await call('removeGuest', device)
  if (answer === 'free') await call('readmitGuest', device)
}

async function editGuest(guest: Guest): Promise<void> {
  const answers = [
    { value: 'keep', label: t('keep') },
    { value: 'remove', label: t('removeMore'), isDangerous: true },
  ]
  const question = { title: t('keepTitle', { name: guest.name }), text: t('keepText'), answers }
  const answer = knownPlayer(guest.name) ? 'remove' : await choose(question)
  if (answer === 'keep') ensurePlayer(guest.name)
  if (answer === 'remove') await askToRemove(guest)
}

async function askToMove({ guests }: Party, address: string): Promise<void> {
  const question = { title: t('moveTitle', { address }), text: t('moveText'), yes: t('move') }
  if (guests.length === 0 || (await confirm(question))) await call('openParty', { address })
}

async function askToClose({ guests }: Party): Promise<void> {
  const question = { title: t('closeTitle'), text: t('closeText'), yes: t('close') }
  if (guests.length === 0 || (await confirm(question))) await call('closeParty', undefined)
}

function GuestList({ party: { guests, removed, address, addresses } }: { party: Party }): ReactNode {
  const players = usePlayers()
  return (
    <section className="party-guests card">
      <h2>
        {t('guests')} <small>{t('guestCount', { count: guests.length, most: MAX_COMPANY })}</small>
      </h2>
      {guests.length + removed.length === 0 && (
        <NobodyYet key={address} hasOtherAddress={addresses.length > 1} />
      )}
      <div className="party-names">
        {guests.map((guest) => (
          <Button
            key={guest.device}
            icon={guest.isAway ? 'warning' : undefined}
            data-guest={guest.name}
            data-away={guest.isAway || undefined}
            aria-description={`${guest.isAway ? `${common('away')}. ` : ''}${t('removeHint')}`}
            onPress={() => editGuest(guest)}
          >
            <Person name={guest.name} />
            {playerNamed(players, guest.name) && <Icon name="check" />}
          </Button>
        ))}
      </div>
      {removed.length > 0 && <h3 className="muted">{t('removed')}</h3>}
      <div className="party-names party-removed">
        {removed.map(({ device, name }) => (
          <Button
            key={device}
            data-removed={name}
            aria-description={t('letInHint')}
            onPress={() => call('readmitGuest', device)}
          >
            <span className="clipped">{name}</span>
            <small>{t('letIn')}</small>
          </Button>
        ))}
      </div>
    </section>
  )
}

function OpenParty({ party }: { party: Party }): ReactNode {
  return (
    <>
      <div className="card">
        <Invitation party={party} />
      </div>
      <div className="party-side">
        <GuestList party={party} />
        {party.tally.length > 0 && <WinTally tally={party.tally} />}
        <div className="rows">
          {party.addresses.length > 1 && (
            <Stepper
              name="address"
              label={t('address')}
              values={party.addresses.map((value) => ({ value, label: value, hint: t('addressHint') }))}
              value={party.address}
              onChange={(address) => void askToMove(party, address).catch(report)}
            />
          )}
          <Stepper
            name="door"
            label={t('door')}
            values={[false, true].map((value) => ({
              value,
              label: t(value ? 'locked' : 'unlocked'),
              hint: t('doorHint'),
            }))}
            value={party.isLocked}
            onChange={(isLocked) => void call('lockParty', isLocked).catch(report)}
          />
        </div>
        <Hint />
        <div className="party-go">
          <Button tone="primary" icon="play" className="large" data-action="done" isDefault onPress={goBack}>
            {t('done')}
          </Button>
          <Button tone="danger" icon="power" data-action="end" onPress={() => askToClose(party)}>
            {t('close')}
          </Button>
        </div>
      </div>
    </>
  )
}

export function PartyScreen(): ReactNode {
  const party = useParty()
  return (
    <Page
      key={String(party !== null)}
      title={t('party')}
      subtitle={t('tagline')}
      className={party ? 'party' : ''}
      guard={party ? 'asked' : undefined}
      onBack={goBack}
    >
      {party ? <OpenParty party={party} /> : <Welcome />}
    </Page>
  )
}
