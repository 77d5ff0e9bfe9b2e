import { useEffect, useMemo, useState, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { report } from '#renderer/state/toasts.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { mazeRequest } from '#shared/games/pacman/mazes.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { MazeRequest } from '#shared/maze/generate.ts'
import type { MazeTrace } from '#shared/maze/trace.ts'
import { levelColour } from '../sprites/walls.ts'
import { t } from '../texts.ts'
import { CARVING_SECONDS, carvingPainter } from './carving.ts'

/** Made on another thread. Undefined until that of the latest request has come. */
function useTrace({ algorithm, style, width, height, seed }: MazeRequest): MazeTrace | undefined {
  const [trace, setTrace] = useState<MazeTrace>()
  useEffect(() => {
    const worker = new Worker(new URL('./carving-worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', ({ data }: MessageEvent<MazeTrace>) => setTrace(data))
    worker.addEventListener('error', ({ message }) => report(new Error(message)))
    worker.postMessage({ algorithm, style, width, height, seed })
    return () => {
      worker.terminate()
      setTrace(undefined)
    }
  }, [algorithm, style, width, height, seed])
  return trace
}

/** The first maze of the run that Play would start. */
export function Preview({ options, seed }: SetupProps<Options>): ReactNode {
  const request = mazeRequest(options, seed, options.level)
  const trace = useTrace(request)
  const paint = useMemo(
    () => trace && carvingPainter(trace, levelColour(options.level)),
    [trace, options.level],
  )
  const name = t(`algorithm.${request.algorithm}`)
  return (
    <figure className="pacman-preview">
      <div>
        {paint && <Painting paint={paint} seconds={CARVING_SECONDS} label={t('carving', { name })} />}
      </div>
      <figcaption>
        <strong>{name}</strong> {t(`how.${request.algorithm}`)}
      </figcaption>
    </figure>
  )
}
