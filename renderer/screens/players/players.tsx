import './style.css'
import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { goBack, openScreen } from '#renderer/flow/screens.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useMembers, useTurnHolder } from '#renderer/state/company.ts'
import { spelled, usePlayers } from '#renderer/state/players.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Face } from '#renderer/ui/face.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { isDefaultName, nameKey } from '#shared/data/names.ts'
import { playerNamed } from '#shared/data/players.ts'
import { askWho } from '../company/who.ts'
import { t } from './texts.ts'

/** Every player, and after them each other name that has results: a visitor's, or a guest's. */
export function PlayersScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const players = usePlayers()
  const company = useMembers()
  const holder = useTurnHolder()
  const scores = useArcade((arcade) => arcade.scores)
  const awards = useArcade((arcade) => arcade.awards)
  const sorted = (records: readonly { name: string }[]): string[] =>
    [...new Map(records.map(({ name }) => [nameKey(name), name])).values()]
      .map(spelled)
      .sort((a, b) => a.localeCompare(b))
  const known = sorted(players)
  const others = sorted([...company, ...scores, ...awards.filter(({ scoreId }) => scoreId)]).filter(
    (name) => !known.includes(name),
  )
  const open = (player: string): void => openScreen({ name: 'player', cabinet, player })
  const add = async (): Promise<void> => {
    const name = await askWho(t('newPlayer'), '', known)
    if (name !== undefined) open(name)
  }
  const noteOn = (name: string): string => {
    if (known.includes(name)) return playerNamed(company, name) ? t('isIn') : ''
    return t(isDefaultName(name) ? 'unclaimed' : 'guest')
  }
  return (
    <Page title={t('title')} className="players" onBack={goBack}>
      {[...known, ...others].map((name) => (
        <Button key={name} data-player={name} isDefault={name === holder.name} onPress={() => open(name)}>
          <Face name={name} />
          <bdi className="clipped">{name}</bdi>
          <small>{noteOn(name)}</small>
        </Button>
      ))}
      <Button data-action="new-player" onPress={add}>
        <span className="players-new">+</span>
        {t('newPlayer')}
        <small />
      </Button>
    </Page>
  )
}
