import type { ReactNode } from 'react'
import { currentCup, openCup } from '#renderer/flow/cup.ts'
import { useSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { isOver } from '#shared/data/cup.ts'
import { closePickers } from '../company/pickers.tsx'
import { t } from './texts.ts'

/** On the shelf. It starts a cup, or goes on with the one that is under way. */
export function CupButton({ isCompact }: { isCompact: boolean }): ReactNode {
  useSettings()
  const cup = currentCup()
  const played = cup && !isOver(cup) ? cup.rounds.length : 0
  const open = (): void => {
    closePickers()
    openCup()
  }
  return (
    <Button icon="trophy" className="cup-button" data-action="cup" onPress={open}>
      {played > 0 && !isCompact ? t('goOn', { number: played + 1 }) : t('cup')}
    </Button>
  )
}
