import { useEffect, useMemo, useState, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { report } from '#renderer/state/toasts.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { optionsFor } from '#shared/engine/game.ts'
import { game } from '#shared/games/pacman/game.ts'
import { algorithmOf } from '#shared/games/pacman/mazes.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { GRADES, type Difficulty } from '#shared/maze/difficulty.ts'
import { levelColour } from '../sprites/walls.ts'
import { t } from '../texts.ts'
import type { FirstMaze } from './carving-worker.ts'
import { CARVING_SECONDS, carvingPainter } from './carving.ts'

/** Made on another thread. Undefined until that of the latest choices has come. */
function useFirstMaze({ mode, options, seed }: SetupProps<Options>): FirstMaze | undefined {
  const { algorithm, style, size, loops, level } = options
  const [maze, setMaze] = useState<FirstMaze>()
  useEffect(() => {
    const worker = new Worker(new URL('./carving-worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', ({ data }: MessageEvent<FirstMaze>) => setMaze(data))
    worker.addEventListener('error', ({ message }) => report(new Error(message)))
    worker.postMessage({ options: optionsFor(game, mode, { algorithm, style, size, loops, level }), seed })
    return () => {
      worker.terminate()
      setMaze(undefined)
    }
  }, [mode, algorithm, style, size, loops, level, seed])
  return maze
}

function Grade({ grade, dots, deadEnds }: Difficulty): ReactNode {
  return (
    <>
      <span className="pacman-pips">
        {GRADES.map((other, index) => (
          <span key={other} data-lit={index <= GRADES.indexOf(grade)} />
        ))}
      </span>
      <b>{t(`grade.${grade}`)}</b>
      {t('mazeFigures', { count: deadEnds, dots: formatNumber(dots), number: formatNumber(deadEnds) })}
    </>
  )
}

/** The first maze of the run that Play would start. */
export function Preview(props: SetupProps<Options> & { isGraded?: boolean }): ReactNode {
  const { options, seed, isGraded } = props
  const { trace, difficulty } = useFirstMaze(props) ?? {}
  const paint = useMemo(
    () => trace && carvingPainter(trace, levelColour(options.level)),
    [trace, options.level],
  )
  const algorithm = algorithmOf(options, seed, options.level)
  const name = t(`algorithm.${algorithm}`)
  return (
    <figure className="pacman-preview">
      <div>
        {paint && <Painting paint={paint} seconds={CARVING_SECONDS} label={t('carving', { name })} />}
      </div>
      <figcaption>
        {isGraded && (
          <span className="pacman-grade" data-grade={difficulty?.grade}>
            {difficulty && <Grade {...difficulty} />}
          </span>
        )}
        <strong>{name}</strong> {t(`how.${algorithm}`)}
      </figcaption>
    </figure>
  )
}
