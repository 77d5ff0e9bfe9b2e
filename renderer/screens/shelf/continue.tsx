import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { resumePlay } from '#renderer/flow/runs.ts'
import { listNames } from '#renderer/party/texts.ts'
import { describeSave } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { turnHolder, useMembers } from '#renderer/state/company.ts'
import { spelled } from '#renderer/state/players.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { isSameName } from '#shared/data/names.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { closePickers } from '../company/pickers.tsx'
import { t } from './texts.ts'

const isOwner = ({ owners = [] }: SaveSummary, name: string): boolean =>
  owners.some((owner) => isSameName(owner, name))

/** A game's saves that belong to somebody who is in, or to nobody. The latest comes first. */
export function useSaves({ game }: Cabinet): SaveSummary[] {
  const company = useMembers()
  return useArcade((arcade) => arcade.saves)
    .filter(
      (save) =>
        save.game === game.id &&
        !save.marks.cupRound &&
        (!save.owners?.length || company.some(({ name }) => isOwner(save, name))),
    )
    .sort((first, second) => Date.parse(second.date) - Date.parse(first.date))
}

function describeOwned(save: SaveSummary): string {
  return [listNames((save.owners ?? []).map(spelled)), describeSave(save)].filter(Boolean).join(': ')
}

export function ContinueButton({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const saves = useSaves(cabinet)
  const isMine = (save: SaveSummary): boolean => isOwner(save, turnHolder().name)
  const first = saves.find(isMine) ?? saves[0]
  // Its place is kept, so that the other buttons never move under the pointer.
  if (!first) return <span className="shelf-continue vacant">{t('noSave')}</span>
  const resume = async (): Promise<void> => {
    closePickers()
    const answers = saves.map((save) => ({
      value: save,
      label: describeOwned(save),
      isDefault: isMine(save),
    }))
    // Somebody else's game is not entered by a slip of the thumb.
    const isPlain = saves.length === 1 && (!first.owners?.length || isMine(first))
    const save = isPlain ? first : await choose({ title: t('continue'), answers })
    if (save) await resumePlay(save)
  }
  return (
    <Button tone="primary" icon="play" className="shelf-continue" data-action="continue" onPress={resume}>
      {t('continue')}
      <small>{describeOwned(first)}</small>
    </Button>
  )
}
