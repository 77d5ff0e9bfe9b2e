import { explain, toast } from '#renderer/state/toasts.ts'
import { Button } from '#renderer/ui/button.tsx'
import { openDialog } from '#renderer/ui/dialogs.tsx'
import { t as uiText } from '#renderer/ui/texts.ts'
import { MAX_LEVEL_BYTES } from '#shared/data/levels.ts'
import { levelIdOf } from '#shared/games/arkanoid/level-file.ts'
import { parseLevel, storeLevel, type OwnLevel } from './library.ts'
import { problemText } from './problems.ts'
import { t } from './texts.ts'

async function read(file: File): Promise<OwnLevel> {
  const id = levelIdOf(file.name)
  // One byte over the limit is enough for the reader to refuse it.
  const start = file.slice(0, MAX_LEVEL_BYTES + 1)
  const bytes = await start.arrayBuffer().catch(() => undefined)
  return bytes
    ? parseLevel(id, new Uint8Array(bytes), file.name)
    : { id, problem: problemText('level-unreadable') }
}

/** Stores each file in its plain form. Those that fail are listed at the end, with the cause. Gives how many were stored. */
export async function importLevels(files: readonly File[]): Promise<number> {
  const names: string[] = []
  const failures: { file: string; problem: string }[] = []
  for (const file of files) {
    try {
      const own = await read(file)
      if ('problem' in own) failures.push({ file: file.name, problem: own.problem })
      const name = 'level' in own ? await storeLevel(own.level, own.id) : undefined
      if (name !== undefined) names.push(name)
    } catch (error) {
      failures.push({ file: file.name, problem: explain(error) })
    }
  }

  const imported = names.length > 0 && t('imported', { count: names.length, name: names[0] ?? '' })
  if (failures.length === 0) {
    if (imported) toast(imported)
    return names.length
  }
  await openDialog({ title: t('notImported', { count: failures.length }) }, (close) => (
    <>
      <div className="rows arkanoid-failures">
        {/* Each takes the focus, so that keys and pads can scroll a long list. */}
        {failures.map(({ file, problem }, index) => (
          <p key={index} tabIndex={0}>
            <strong>{file}</strong>
            {problem}
          </p>
        ))}
      </div>
      {imported && <p>{imported}</p>}
      <Button isDefault onPress={() => close()}>
        {uiText('close')}
      </Button>
    </>
  ))
  return names.length
}
