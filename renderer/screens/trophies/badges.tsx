// What the other screens show of somebody's goals.
import { useEffect, useMemo, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { Cabinet } from '#renderer/cabinet.ts'
import { isDefaultName } from '#renderer/i18n/seat-names.ts'
import { describeFeat, describeMedals, describeScore } from '#renderer/play/describe.ts'
import { leaderboardOf, type Plan } from '#renderer/play/plan.ts'
import { useOwnScores, useScores } from '#renderer/state/scores.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import type { Score } from '#shared/data/scores.ts'
import { nextMedal, scoresBy, standingOn, trophiesOf, trophiesThrough } from '#shared/data/trophies.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { MedalIcon } from './medal.tsx'
import { t } from './texts.ts'

/** On a cabinet: the best medal of each mode, and how many feats are done. */
export function MedalRack({ cabinet: { game } }: { cabinet: Cabinet }): ReactNode {
  const { medals, feats } = trophiesOf(game, useOwnScores())
  return (
    <span className="medal-rack">
      {medals.map(({ id, held }) => (
        <MedalIcon key={id} medal={held} />
      ))}
      {feats.length > 0 && (
        <span className="feat-count" role="img" aria-label={`${t('feats')}: ${feats.length}`}>
          <Icon name="star" />
          {feats.length}
        </span>
      )}
    </span>
  )
}

/** In play. `score` is the ranked score so far, where there is one before the end. */
export function NextMedal({ plan, score }: { plan: Plan; score?: number }): ReactNode {
  const { cabinet, purpose, seats } = plan
  const person = seats.find(isPerson)
  const own = useOwnScores(person && !isDefaultName(person.name) ? person.name : undefined)
  const standing = useMemo(() => standingOn(plan.cabinet.game, leaderboardOf(plan), own), [plan, own])
  const next = standing && nextMedal(standing, score)
  if (!next || !person || purpose !== 'play') return null
  // In a match, what ranks is not the score in play, so the medal says what it is for.
  const label =
    score === undefined ? [t('next'), describeMedals(cabinet, standing.id)].join(' · ') : t('next')
  return (
    <Stat name="medal" label={label}>
      <span key={next.medal} className="medal-target next-medal">
        <MedalIcon medal={next.medal} />
        {describeScore(cabinet, next.score)}
      </span>
    </Stat>
  )
}

const MOST_AWARDS = 4

interface Award {
  key: string
  icon: ReactNode
  text: string
  name: string
}

function awardsOf(cabinet: Cabinet, score: Score, scores: readonly Score[]): Award[] {
  const { medal, feats } = trophiesThrough(cabinet.game, score, scores)
  const awards = feats.map((feat) => ({
    key: feat,
    icon: <Icon name="star" />,
    text: describeFeat(cabinet, feat).name,
  }))
  if (medal)
    awards.unshift({ key: medal, icon: <MedalIcon medal={medal} />, text: t('won', { medal: t(medal) }) })
  return awards.map((award) => ({ ...award, name: score.name }))
}

/** On the results: what a run's scores have just won, or else the medal to try for next. */
export function Awards({
  cabinet,
  earned,
  isNews,
}: {
  cabinet: Cabinet
  earned: readonly Score[]
  isNews: boolean
}): ReactNode {
  const scores = useScores()
  const awards = earned.flatMap((score) => awardsOf(cabinet, score, scores))
  const hasAwards = awards.length > 0
  useEffect(() => {
    if (hasAwards && isNews) playSound(MENU_SOUNDS.trophy)
  }, [hasAwards, isNews])

  const [lone] = earned.length === 1 ? earned : []
  const standing = lone && standingOn(cabinet.game, lone.board, scoresBy(scores, lone.name))
  const next = standing && nextMedal(standing)
  if (!hasAwards && !next) return null
  return (
    <ul className="awards" aria-live="polite">
      {awards.slice(0, MOST_AWARDS).map(({ key, icon, text, name }, index) => (
        <li
          key={`${name} ${key}`}
          className="award"
          data-award={key}
          style={{ animationDelay: `${0.15 * index}s` }}
        >
          {icon}
          {!lone && <bdi>{name}:</bdi>}
          {text}
        </li>
      ))}
      {awards.length > MOST_AWARDS && <li>{t('more', { count: awards.length - MOST_AWARDS })}</li>}
      {next && awards.length < MOST_AWARDS && (
        <li className="muted">
          <MedalIcon medal={next.medal} isHeld={false} />
          {t('nextAt', { medal: t(next.medal), score: describeScore(cabinet, next.score) })}
        </li>
      )}
    </ul>
  )
}

/** A sentence for each name that would lose a medal or a feat with these scores. */
export function describeLosses(
  cabinet: Cabinet,
  doomed: readonly Score[],
  scores: readonly Score[],
): string[] {
  const ids = new Set(doomed.map(({ id }) => id))
  const summary = (held: readonly Score[]): string => {
    const { medals, feats } = trophiesOf(cabinet.game, held)
    return [...medals.map((standing) => standing.held), ...feats].join()
  }
  return [...new Set(doomed.map(({ name }) => name))].flatMap((name) => {
    const own = scoresBy(scores, name)
    return summary(own) === summary(own.filter(({ id }) => !ids.has(id))) ? [] : t('loss', { name })
  })
}
