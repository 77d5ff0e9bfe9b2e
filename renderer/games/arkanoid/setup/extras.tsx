import { useEffect, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { toast } from '#renderer/state/toasts.ts'
import { RowButton } from '#renderer/ui/button.tsx'
import { isSameLevelName } from '#shared/data/levels.ts'
import { classicLevel } from '#shared/games/arkanoid/modes.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { useHasDraft } from '../editor/draft.ts'
import { NO_OWN_LEVEL, playing, playsDeluxeLevels, useOwnLevels } from '../levels/library.ts'
import { builtInName, ownLevelName } from '../levels/names.ts'
import { t as levelText } from '../levels/texts.ts'
import { t } from '../texts.ts'
import { captionOf, isMissing } from './preview.tsx'

/** The options hold a copy of the chosen file, which may have been edited, broken or removed since. */
function useChosenFile({ mode, options, change }: SetupProps<Options>): void {
  const { levels, isFresh } = useOwnLevels()
  useEffect(() => {
    const name = ownLevelName(options)
    if (name === undefined || !isFresh) return
    const file = levels?.find(({ id }) => id === name) ?? levels?.find(({ id }) => isSameLevelName(id, name))
    if (file && 'level' in file) {
      const copy = options.ownLevel ?? options.bricks
      if (JSON.stringify(file.level) !== JSON.stringify(copy)) change(...playing(name, file.level, mode))
      return
    }
    change(NO_OWN_LEVEL)
    toast(levelText(file ? 'chosenBroken' : 'chosenGone', { name, problem: file?.problem ?? '' }), 'bad')
  }, [mode, options, levels, isFresh, change])
}

function LevelsRow({ mode, openPage, level }: SetupProps<Options> & { level?: string }): ReactNode {
  return (
    <RowButton
      label={level ? t('level') : levelText('levels')}
      aria-description={levelText(playsDeluxeLevels(mode) ? 'deluxeHint' : 'levelsHint')}
      data-page="levels"
      onPress={() => openPage('levels')}
    >
      {level}
    </RowButton>
  )
}

/** Names the level, where just one is played. */
export function Extras(props: SetupProps<Options> & { level?: string }): ReactNode {
  const { options, level = ownLevelName(options) } = props
  useChosenFile(props)
  return level !== undefined && <LevelsRow {...props} level={level} />
}

/** Under Options. */
export function LevelPages(props: SetupProps<Options>): ReactNode {
  const hasDraft = useHasDraft()
  return (
    <>
      <LevelsRow {...props} />
      <RowButton
        label={levelText('editor')}
        aria-description={levelText('editorHint')}
        data-page="editor"
        onPress={() => props.openPage('editor')}
      >
        {hasDraft && levelText('hasDraft')}
      </RowButton>
    </>
  )
}

/** Classic always plays one level, so its row names it. */
export function ClassicExtras(props: SetupProps<Options>): ReactNode {
  const { options, change } = props
  useEffect(() => {
    if (isMissing(options)) change({ level: '1' })
  }, [options, change])
  const number = classicLevel(options)
  return <Extras {...props} level={captionOf(options, builtInName(number), number)} />
}
