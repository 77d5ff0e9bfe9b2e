import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'

interface GameTabsProps {
  shown: Cabinet | undefined
  show(this: void, cabinet: Cabinet): void
  /** Whether moving to a tab shows it, without a press. */
  followsFocus?: boolean
  /** Tabs that come before the games'. */
  children?: ReactNode
}

export function GameTabs({ shown, show, followsFocus, children }: GameTabsProps): ReactNode {
  return (
    <div className="tabs">
      {children}
      {CABINETS.map((cabinet) => (
        <Button
          key={cabinet.game.id}
          data-tab={cabinet.game.id}
          style={accentStyle(cabinet.accent)}
          aria-pressed={cabinet === shown}
          isDefault={cabinet === shown}
          onFocus={followsFocus ? () => show(cabinet) : undefined}
          onPress={() => show(cabinet)}
        >
          {cabinet.title()}
        </Button>
      ))}
    </div>
  )
}
