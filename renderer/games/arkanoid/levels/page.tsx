import type { ReactNode } from 'react'
import type { PageProps } from '#renderer/games/cabinet.ts'
import { pickFiles } from '#renderer/host/files.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Page } from '#renderer/ui/page.tsx'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { Gallery, type Picked } from './gallery.tsx'
import { importLevel } from './library.ts'
import { t } from './texts.ts'
import './style.css'

async function importByDialog(): Promise<void> {
  for (const file of await pickFiles('.dat,.txt,.csv,.tsv', { multiple: true })) await importLevel(file)
}

export function LevelsPage({ options, change, close, openPage }: PageProps<Options>): ReactNode {
  const pick = ({ id, bricks, isOwn }: Picked): void => {
    change({ mode: 'classic', level: id, bricks: isOwn ? bricks : null })
    close()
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
      <Gallery current={{ id: options.level, isOwn: options.bricks !== null }} onPick={pick} />
    </Page>
  )
}
