import { useEffect, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/games/cabinet.ts'
import { RowButton } from '#renderer/ui/button.tsx'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { firstLevel } from '#shared/games/arkanoid/state.ts'
import { useHasDraft } from '../editor/draft.ts'
import { useOwnLevels } from '../levels/library.ts'
import { t as levelText } from '../levels/texts.ts'
import { t } from '../texts.ts'
import { captionOf, isMissing } from './preview.tsx'

export function SetupExtras({ options, change, openPage }: SetupProps<Options>): ReactNode {
  const file = useOwnLevels()?.find(({ id }) => id === options.level)
  const hasDraft = useHasDraft()
  // The options hold a copy of the chosen file, which may have been edited since.
  useEffect(() => {
    if (isMissing(options)) change({ level: '1' })
    else if (options.bricks && file && 'bricks' in file && String(file.bricks) !== String(options.bricks)) {
      change({ bricks: file.bricks })
    }
  }, [options, file, change])

  const isClassic = options.mode === 'classic'
  return (
    <>
      <RowButton
        label={isClassic ? t('level') : levelText('levels')}
        aria-description={levelText('levelsHint')}
        data-page="levels"
        onPress={() => openPage('levels')}
      >
        {isClassic && captionOf(options, firstLevel(options))}
      </RowButton>
      <RowButton
        label={levelText('editor')}
        aria-description={levelText('editorHint')}
        data-page="editor"
        onPress={() => openPage('editor')}
      >
        {hasDraft && levelText('hasDraft')}
      </RowButton>
    </>
  )
}
