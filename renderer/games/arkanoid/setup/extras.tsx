import { useEffect, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { toast } from '#renderer/state/toasts.ts'
import { RowButton } from '#renderer/ui/button.tsx'
import { isSameLevelName } from '#shared/data/levels.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { firstLevel } from '#shared/games/arkanoid/state.ts'
import { useHasDraft } from '../editor/draft.ts'
import { NO_OWN_LEVEL, optionsFor, useOwnLevels } from '../levels/library.ts'
import { ownLevelName } from '../levels/names.ts'
import { t as levelText } from '../levels/texts.ts'
import { t } from '../texts.ts'
import { captionOf, isMissing } from './preview.tsx'

/** The options hold a copy of the chosen file, which may have been edited, broken or removed since. */
function useChosenFile({ options, change }: SetupProps<Options>): void {
  const { levels, isFresh } = useOwnLevels()
  useEffect(() => {
    if (isMissing(options)) return change({ level: '1' })
    const name = ownLevelName(options)
    if (name === undefined || !isFresh) return
    const file = levels?.find(({ id }) => id === name) ?? levels?.find(({ id }) => isSameLevelName(id, name))
    if (file && 'level' in file) {
      const copy = options.mode === 'deluxe' ? options.ownLevel : options.bricks
      if (JSON.stringify(file.level) !== JSON.stringify(copy)) change(optionsFor(name, file.level, options))
      return
    }
    change(NO_OWN_LEVEL)
    toast(levelText(file ? 'chosenBroken' : 'chosenGone', { name, problem: file?.problem ?? '' }), 'bad')
  }, [options, levels, isFresh, change])
}

export function Extras(props: SetupProps<Options>): ReactNode {
  const { options, openPage } = props
  const hasDraft = useHasDraft()
  useChosenFile(props)
  const isClassic = options.mode === 'classic'
  return (
    <>
      <RowButton
        label={isClassic ? t('level') : levelText('levels')}
        aria-description={levelText(options.mode === 'deluxe' ? 'deluxeHint' : 'levelsHint')}
        data-page="levels"
        onPress={() => openPage('levels')}
      >
        {isClassic ? captionOf(options, firstLevel(options)) : ownLevelName(options)}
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
