import './style.css'
import type { ReactNode } from 'react'
import { PAD } from '#renderer/input/controls.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { listNames } from '#renderer/party/texts.ts'
import {
  bringBackLastCompany,
  freeVisitorName,
  hasRoom,
  lastCompany,
  leave,
  members,
  memberWith,
  replaceMember,
  turnHolder,
  useCompany,
  useMembers,
  useTonight,
} from '#renderer/state/company.ts'
import { ensurePlayer, knownPlayer } from '#renderer/state/players.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { Face, Person } from '#renderer/ui/face.tsx'
import { ButtonGlyph } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { playerNamed } from '#shared/data/players.ts'
import { isGuest, type Seat } from '#shared/engine/seat.ts'
import { CupButton } from '../cup/button.tsx'
import { t } from './texts.ts'
import { deviceInUse, passTurnTo } from './turn.tsx'
import { askInstead, askToJoin, askToRename } from './who.ts'

const MOST_OFFERED_NAMES = 4
const MOST_SIDE_BY_SIDE = 4

/** All that can be done with somebody who is in. */
export async function editMember(member: Seat, openPage?: (name: string) => void): Promise<void> {
  const { name } = member
  const [isKnown, isAlone] = [knownPlayer(name) !== undefined, members().length === 1]
  if (isAlone && !isKnown) return askInstead(name)
  const isHere = !isGuest(member)
  const isLastHere = useCompany.getState().locals.length === 1
  const actions = [
    isHere && { label: t(isKnown ? 'someoneElse' : 'sayWho'), act: () => askInstead(name) },
    !isHere && !isKnown && { label: t('keep'), act: () => ensurePlayer(name) },
    openPage && !isAlone && { label: t('takeTurn'), act: () => passTurnTo(name) },
    openPage && { label: t('page'), act: () => openPage(name) },
    isHere && isKnown && { label: t('rename'), act: () => askToRename(name) },
    isHere && !isLastHere && { label: t('leave'), act: () => leave(name) },
    isHere &&
      isLastHere &&
      isKnown && { label: t('beVisitor'), act: () => replaceMember(name, freeVisitorName()) },
  ]
  const answers = actions.flatMap((action) => (action ? { value: action.act, label: action.label } : []))
  await (
    await choose<() => unknown>({ title: name, answers })
  )?.()
}

/** Adds somebody by name. Whoever is in already stays, and keeps the device that is in use. */
async function addMember(): Promise<string | undefined> {
  const { locals, isGuessed } = useCompany.getState()
  const [guess] = isGuessed ? locals : []
  if (guess && !isDefaultName(guess.name)) replaceMember(guess.name, guess.name)
  const device = deviceInUse()
  return askToJoin(memberWith(device) ? undefined : device)
}

export function JoinButton({ isCompact }: { isCompact: boolean }): ReactNode {
  const pad = useDevices(({ pads }) => pads[0])
  if (!hasRoom()) return null
  return (
    <Button tone="quiet" data-action="join" onPress={addMember}>
      +<span className={isCompact ? 'unseen' : ''}>{t('join')}</span>
      {pad && !isCompact && <ButtonGlyph button={PAD.start} padId={pad.id} />}
    </Button>
  )
}

function LastCompanyButton(): ReactNode {
  const names = lastCompany().map(({ name }) => name)
  const { isGuessed } = useCompany()
  if (names.length === 0) return null
  return (
    <Button tone="primary" data-action="same-people" isDefault={isGuessed} onPress={bringBackLastCompany}>
      <span className="faces">
        {names.map((name) => (
          <Face key={name} name={name} />
        ))}
      </span>
      <span className="clipped">
        {names.length > MOST_OFFERED_NAMES
          ? t('allAgain', { count: names.length })
          : t('again', { names: listNames(names) })}
      </span>
    </Button>
  )
}

/** On the shelf: who is in, whose turn it is, and their wins tonight. */
export function CompanyBar({ openPage }: { openPage(this: void, name: string): void }): ReactNode {
  const company = useMembers()
  const wins = useTonight()
  const isCrowded = company.length > MOST_SIDE_BY_SIDE
  return (
    <div
      className="company lrud-container"
      data-block-exit="left right"
      data-crowded={isCrowded || undefined}
    >
      <LastCompanyButton />
      <CupButton isCompact={isCrowded} />
      {wins.length > 0 && <span className="stat-label">{t('tonight')}</span>}
      {company.map((member) => {
        const count = playerNamed(wins, member.name)?.wins
        return (
          <Button
            key={member.name}
            className="member"
            data-member={member.name}
            aria-pressed={company.length > 1 && member.name === turnHolder().name}
            onPress={() => editMember(member, openPage)}
          >
            <Person name={member.name} />
            {isGuest(member) && <Icon name="phone" />}
            {count !== undefined && (
              <strong className="wins" role="img" aria-label={t('wins', { count })}>
                <Icon name="trophy" />
                {count}
              </strong>
            )}
          </Button>
        )
      })}
      <JoinButton isCompact={company.length >= MOST_SIDE_BY_SIDE} />
    </div>
  )
}
