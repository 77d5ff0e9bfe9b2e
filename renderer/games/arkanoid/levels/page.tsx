import type { ReactNode } from 'react'
import type { PageProps } from '#renderer/cabinet.ts'
import { pickFiles } from '#renderer/host/files.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Page } from '#renderer/ui/page.tsx'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { followFile } from '../editor/store.ts'
import { Gallery, type Picked } from './gallery.tsx'
import { importLevels } from './import.tsx'
import { deleteLevel, renameLevel } from './library.ts'
import { t } from './texts.ts'
import './style.css'

async function importByDialog(): Promise<void> {
  await importLevels(await pickFiles('.dat,.txt,.csv,.tsv', { multiple: true }))
}

export function LevelsPage({ options, change, close, openPage }: PageProps<Options>): ReactNode {
  const pick = ({ id, bricks, isOwn }: Picked): void => {
    change({ mode: 'classic', level: id, bricks: isOwn ? bricks : null })
    close()
  }
  const isChosen = (id: string): boolean => options.bricks !== null && options.level === id
  const rename = async (id: string): Promise<void> => {
    const name = await renameLevel(id)
    if (name === undefined) return
    followFile(id, name)
    if (isChosen(id)) change({ level: name })
  }
  const remove = async (id: string): Promise<void> => {
    if (!(await deleteLevel(id))) return
    followFile(id, undefined)
    if (isChosen(id)) change({ level: '1', bricks: null })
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
      subtitle={t('levelsHint')}
      aside={actions}
      className="arkanoid-levels"
      onBack={close}
    >
      <Gallery
        current={{ id: options.level, isOwn: options.bricks !== null }}
        onPick={pick}
        fileActions={{ rename, remove }}
      />
    </Page>
  )
}
