import { useCallback, useMemo, type ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { optionsFor } from '#shared/engine/game.ts'
import { game } from '#shared/games/pacman/game.ts'
import { algorithmOf } from '#shared/games/pacman/mazes.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { GRADES, type Difficulty } from '#shared/maze/difficulty.ts'
import type { Jobs } from '../maze-worker.ts'
import { levelColour } from '../sprites/walls.ts'
import { t } from '../texts.ts'
import { useJob, type Job } from '../use-job.ts'
import { CARVING_SECONDS, carvingPainter, paintWaiting } from './carving.ts'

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
export function Preview({
  mode,
  options,
  seed,
  isGraded,
}: SetupProps<Options> & { isGraded?: boolean }): ReactNode {
  const { algorithm: chosen, style, size, loops, level } = options
  const carve = useCallback<Job<ReturnType<Jobs['firstMaze']>>>(
    (jobs) => jobs.firstMaze(optionsFor(game, mode, { algorithm: chosen, style, size, loops, level }), seed),
    [mode, chosen, style, size, loops, level, seed],
  )
  const { trace, difficulty } = useJob(carve) ?? {}
  const paint = useMemo(
    () => trace && carvingPainter(trace, levelColour(options.level)),
    [trace, options.level],
  )
  const algorithm = algorithmOf(options, seed, options.level)
  const name = t(`algorithm.${algorithm}`)
  return (
    <figure className="pacman-preview">
      <div>
        {paint ? (
          <Painting key="maze" paint={paint} seconds={CARVING_SECONDS} label={t('carving', { name })} />
        ) : (
          <Painting paint={paintWaiting} />
        )}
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
