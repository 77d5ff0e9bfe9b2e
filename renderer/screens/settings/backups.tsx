import type { ReactNode } from 'react'
import { call } from '#renderer/host/bridge.ts'
import { offerFile, pickFiles } from '#renderer/host/files.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { applySettings } from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { RowButton } from '#renderer/ui/button.tsx'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { withProgress } from '#renderer/ui/progress.tsx'
import { restoreBackupFile, writeBackupFile, type BackupHost } from '#shared/backup/backup-file.ts'
import { localDate } from '#shared/data/daily.ts'
import { describeRestore } from './restore-report.ts'
import { t } from './texts.ts'

const HOST: BackupHost = {
  makeBackup: () => call('makeBackup', undefined),
  backUpReplays: (ids) => call('backUpReplays', ids),
  restoreBackup: (head) => call('restoreBackup', head),
  restoreReplays: (batch) => call('restoreReplays', batch),
}

async function backUp(): Promise<void> {
  const file = await withProgress(t('backingUp'), (task) => writeBackupFile(HOST, task))
  if (file) offerFile(`freeplay-backup-${localDate(new Date())}.json`, file)
}

async function restore(): Promise<void> {
  const [file] = await pickFiles('backup', t('restore'))
  const report = file && (await withProgress(t('restoring'), (task) => restoreBackupFile(file, HOST, task)))
  if (!report) return
  useArcade.setState(report.stored)
  applySettings(report.stored.settings)
  const { summary, sections } = describeRestore(report)
  if (sections.length === 0 && report.ending === 'whole') return toast(summary)
  void showMessage(
    t(report.ending === 'whole' ? 'restoredTitle' : 'partlyRestoredTitle'),
    <>
      <p>{summary}</p>
      {sections.map(({ heading, lines }) => (
        <section key={heading} className="restore-section">
          <p>{heading}</p>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </>,
  )
}

let work: Promise<void> | undefined

/** A second press may come before the progress dialog is there to take it. */
function backUpOnce(): Promise<void> | undefined {
  return work ? undefined : (work = backUp().finally(() => (work = undefined)))
}

export function DataRows(): ReactNode {
  const { kind, dataDir } = useArcade((arcade) => arcade.host)
  return (
    <>
      <h2>{t('data')}</h2>
      <RowButton
        label={t('backUp')}
        data-action="back-up"
        aria-description={t('backUpHint', { folder: dataDir })}
        onPress={backUpOnce}
      />
      <RowButton
        label={t('restore')}
        data-action="restore"
        aria-description={t('restoreHint')}
        onPress={restore}
      />
      {kind === 'electron' && (
        <RowButton
          label={t('openFolder')}
          data-action="data-folder"
          aria-description={dataDir}
          onPress={() => call('openFolder', 'data')}
        />
      )}
    </>
  )
}
