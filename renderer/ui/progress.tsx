import './styles/progress.css'
import type { ReactNode } from 'react'
import { createStore, useStore, type StoreApi } from 'zustand'
import type { Task } from '#shared/engine/basics.ts'
import { Button } from './button.tsx'
import { openDialog } from './dialogs.tsx'
import { t } from './texts.ts'

/** Quicker work shows nothing. */
const DELAY_MS = 400

function Bar({ title, progress }: { title: string; progress: StoreApi<number> }): ReactNode {
  const percent = useStore(progress, (fraction) => Math.floor(100 * fraction))
  return (
    <div className="progress">
      <progress aria-label={title} max={100} value={percent} />
      <span>{percent}%</span>
    </div>
  )
}

/** Does work that may take long, behind a dialog with a bar and a Cancel. */
export async function withProgress<Result>(
  title: string,
  work: (task: Task) => Promise<Result>,
): Promise<Result> {
  const progress = createStore(() => 0)
  const cancel = new AbortController()
  let hide: (() => void) | undefined
  const showing = setTimeout(() => {
    void openDialog({ title }, (close) => {
      hide = close
      return (
        <>
          <Bar title={title} progress={progress} />
          <Button data-action="cancel" onPress={() => close()}>
            {t('cancel')}
          </Button>
        </>
      )
    }).then(() => cancel.abort())
  }, DELAY_MS)
  try {
    return await work({ onProgress: (fraction) => progress.setState(fraction), signal: cancel.signal })
  } finally {
    clearTimeout(showing)
    hide?.()
  }
}
