import { useCallback, type ReactNode } from 'react'
import { call } from '#renderer/host/bridge.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { useScores } from '#renderer/state/scores.ts'
import { entriesOn } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { at, lerp, span } from '#shared/engine/basics.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import { SAMPLE_TICKS, SPRINT_TICKS, type SprintState } from '#shared/games/pacman/sprint/state.ts'
import { useJob, type Job } from '../use-job.ts'
import { t } from './texts.ts'

const MINUTE_TICKS = 60 * TICKS_PER_SECOND

type History = readonly number[]

/** The player's best Sprint but for this one; or, if they have no other, the best of anyone. */
function useBest({ seed, score }: SprintState, name: string): Score | undefined {
  const ranked = entriesOn(game, useScores(), { board: 'sprint' }).map((entry) => entry.score)
  const others = ranked.filter((other) => other.seed !== seed || other.score !== score)
  return others.find((other) => other.name === name) ?? others[0]
}

/** From a run's replay. Undefined until it has been played through, and for good if the replay is gone. */
function useHistory(runId: string | undefined): History | undefined {
  const job = useCallback<Job<History | undefined>>(
    async (jobs) => {
      const recording = runId && (await call('readReplay', runId).catch(() => undefined))
      return recording ? jobs.history(recording) : undefined
    },
    [runId],
  )
  return useJob(job)
}

function scoreAt(history: History, ticks: number): number {
  const index = Math.min(history.length - 1, Math.floor(ticks / SAMPLE_TICKS))
  return lerp(at(history, index), history[index + 1] ?? at(history, index), ticks / SAMPLE_TICKS - index)
}

/** Three round scores, evenly apart, from nothing to at least the highest. */
export function scaleFor(highest: number): number[] {
  const half = Math.max(50, highest / 2)
  const unit = 10 ** Math.floor(Math.log10(half)) / 2
  return [0, 1, 2].map((steps) => steps * unit * Math.ceil(half / unit))
}

/** The score over the five minutes, with a cross at each death, beside the best run's. */
export function SprintSummary({ state, name }: { state: SprintState; name: string }): ReactNode {
  const { history, deaths, longestChain } = state.sprint
  const best = useBest(state, name)
  const bestHistory = useHistory(best?.runId)
  const scale = scaleFor(Math.max(state.score, best?.score ?? 0))
  const top = Math.max(...scale)
  // In percent of the plot.
  const xOf = (ticks: number): number => (100 * ticks) / SPRINT_TICKS
  const yOf = (score: number): number => 100 - (100 * score) / top
  const line = (scores: History): string =>
    scores.map((score, index) => `${xOf(index * SAMPLE_TICKS)},${yOf(score)}`).join(' ')
  const minutes = span(0, SPRINT_TICKS / MINUTE_TICKS).map((minute) => minute * MINUTE_TICKS)
  return (
    <figure className="pacman-plot card">
      <figcaption>
        <span className="pacman-own">{t('thisRun')}</span>
        {best && (
          <span className="pacman-best">
            {t('best', { name: best.name, score: formatNumber(best.score) })}
          </span>
        )}
      </figcaption>
      <div role="img" aria-label={t('plot')}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {minutes.map((ticks) => (
            <line key={ticks} x1={xOf(ticks)} x2={xOf(ticks)} y2={100} />
          ))}
          {scale.map((score) => (
            <line key={score} x2={100} y1={yOf(score)} y2={yOf(score)} />
          ))}
          <polygon points={`${line(history)} ${xOf((history.length - 1) * SAMPLE_TICKS)},100`} />
          {/* With no replay to say how the best went, its line is level. */}
          {best && (
            <polyline className="pacman-best" points={line(bestHistory ?? history.map(() => best.score))} />
          )}
          <polyline className="pacman-own" points={line(history)} />
        </svg>
        {deaths.map((ticks) => (
          <b key={ticks} style={{ left: `${xOf(ticks)}%`, top: `${yOf(scoreAt(history, ticks))}%` }}>
            ×
          </b>
        ))}
        {scale.map((score) => (
          <data key={score} value={score} style={{ top: `${yOf(score)}%` }}>
            {formatNumber(score)}
          </data>
        ))}
        {minutes.map((ticks) => (
          <time key={ticks} style={{ left: `${xOf(ticks)}%` }}>
            {formatDuration(ticks / TICKS_PER_SECOND)}
          </time>
        ))}
      </div>
      <p>{t('summary', { carved: state.level - 1, chain: longestChain, deaths: deaths.length })}</p>
    </figure>
  )
}
