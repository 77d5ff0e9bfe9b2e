import type { ReactNode } from 'react'
import type { PageProps } from '#renderer/cabinet.ts'
import { pickFiles } from '#renderer/host/files.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { LEVELS_PER_WORLD } from '#shared/games/arkanoid/deluxe/field.ts'
import { classic } from '#shared/games/arkanoid/modes.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { Thumbnail } from '../deluxe/setup/preview.tsx'
import { followFile } from '../editor/store.ts'
import { Gallery, type Picked } from './gallery.tsx'
import { importLevels } from './import.tsx'
import { deleteLevel, NO_OWN_LEVEL, playing, playsDeluxeLevels, renameLevel } from './library.ts'
import { t } from './texts.ts'
import './style.css'

async function importByDialog(): Promise<void> {
  await importLevels(await pickFiles('level', t('importTitle')))
}

export function LevelsPage({ mode, options, change, close, openPage }: PageProps<Options>): ReactNode {
  const isDeluxe = playsDeluxeLevels(mode)
  const hasOwnLevel = (options.bricks ?? options.ownLevel) !== null
  const choose = (...changes: Parameters<typeof change>): void => {
    change(...changes)
    close()
  }
  const pick = ({ id, level, isOwn }: Picked): void =>
    isOwn ? choose(...playing(id, level, mode)) : choose({ ...NO_OWN_LEVEL, level: id }, classic)
  const isChosen = (id: string): boolean => hasOwnLevel && options.level === id
  const rename = async (id: string): Promise<void> => {
    const name = await renameLevel(id)
    if (name === undefined) return
    followFile(id, name)
    if (isChosen(id)) change({ level: name })
  }
  const remove = async (id: string): Promise<void> => {
    if (!(await deleteLevel(id))) return
    followFile(id, undefined)
    if (isChosen(id)) change(NO_OWN_LEVEL)
  }
  const actions = (
    <div className="arkanoid-actions">
      <Button icon="open" onPress={importByDialog}>
        {t('import')}
      </Button>
      <Button onPress={() => openPage('editor')}>{t('editor')}</Button>
    </div>
  )
  return (
    <Page
      title={t('levels')}
      subtitle={t(isDeluxe ? 'deluxeHint' : 'levelsHint')}
      aside={actions}
      className="arkanoid-levels"
      onBack={close}
    >
      <Gallery
        current={{ id: options.level, isOwn: hasOwnLevel }}
        builtIn={isDeluxe ? undefined : 'classic'}
        onPick={pick}
        fileActions={{ rename, remove }}
      >
        {isDeluxe && (
          <div className="arkanoid-cards">
            <Button
              className="arkanoid-card"
              data-action="worlds"
              isDefault={!hasOwnLevel}
              aria-current={!hasOwnLevel}
              onPress={() => choose(NO_OWN_LEVEL)}
            >
              <Thumbnail level={LEVELS_PER_WORLD} />
              <strong>{t('allWorlds')}</strong>
            </Button>
          </div>
        )}
      </Gallery>
    </Page>
  )
}
