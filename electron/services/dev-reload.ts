import { watchFile } from 'node:fs'
import { join } from 'node:path'

export const IS_DEV = process.env.FREEPLAY_DEV === '1'

/** Under `npm run dev`, calls back whenever the renderer has been built again. */
export function onRebuild(rendererDir: string, reload: () => void): void {
  if (!IS_DEV) return
  watchFile(
    join(rendererDir, 'index.html'),
    { interval: 200, persistent: false },
    ({ size }) => size > 0 && reload(),
  )
}
