// What the other screens show of somebody's goals.
import { useEffect, useMemo, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { Cabinet } from '#renderer/cabinet.ts'
import { describeFeat, describeMark } from '#renderer/play/describe.ts'
import { leaderboardOf, type Plan } from '#renderer/play/plan.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useCareer } from '#renderer/state/players.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import type { Award } from '#shared/data/awards.ts'
import { settingOf } from '#shared/data/medals.ts'
import type { Score } from '#shared/data/scores.ts'
import { medalsOf, nextAfter, nextMedal, standingOn, trophiesOf } from '#shared/data/trophies.ts'
import { at } from '#shared/engine/basics.ts'
import { isEarly } from '#shared/engine/feats.ts'
import { MEDALS } from '#shared/engine/goals.ts'
import type { Run } from '#shared/engine/run.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { MarkText, MedalIcon } from './medal.tsx'
import { t } from './texts.ts'

/** On a cabinet: the best medal of each mode, and how many feats are done. */
export function MedalRack({ cabinet: { game }, name }: { cabinet: Cabinet; name: string }): ReactNode {
  const { medals, feats } = trophiesOf(game, useCareer(name))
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

/** In play: the next medal that this run can reach. */
export function NextMedal({ plan, run }: { plan: Plan; run: Run }): ReactNode {
  const { cabinet, purpose, seats } = plan
  const { game } = cabinet
  const person = seats.find(isPerson)
  const own = useCareer(person?.name ?? '')
  const standing = useMemo(() => standingOn(game, leaderboardOf(plan), own), [game, plan, own])
  const setting = useMemo(() => settingOf(game, plan), [game, plan])
  const { scores, level } = run.standing
  // In a match, what ranks is not the score in play.
  const soFar = run.isSolo ? { score: scores[0], earlyScore: scores[0], level } : {}
  const next = standing && nextMedal(game, standing, { ...setting, ...soFar })
  if (!next || !person || purpose !== 'play' || ('earlyScore' in next.mark && !isEarly(run))) return null
  return (
    <Stat name="medal" label={t('next')}>
      <span key={next.medal} className="medal-target next-medal">
        <MedalIcon medal={next.medal} />
        <span className="mark-text">{describeMark(cabinet, standing.id, next.mark).task}</span>
      </span>
    </Stat>
  )
}

const MOST_AWARDS = 4

function badgeOf(
  cabinet: Cabinet,
  { kind, what = '', level }: Award,
): { key: string; icon: ReactNode; text: string } {
  if (kind === 'feat')
    return { key: what, icon: <Icon name="star" />, text: describeFeat(cabinet, what).name }
  const medal = at(MEDALS, Math.min(level, MEDALS.length) - 1)
  const mark = medalsOf(cabinet.game)[what]?.marks[MEDALS.indexOf(medal)]
  const task = mark ? describeMark(cabinet, what, mark).task : t(medal)
  return { key: medal, icon: <MedalIcon medal={medal} />, text: t('reached', { task }) }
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
  const stored = useArcade((arcade) => arcade.awards)
  const awards = earned.flatMap(({ id, name }) =>
    stored
      .filter(({ scoreId, kind }) => scoreId === id && (kind === 'medal' || kind === 'feat'))
      .sort((first, second) => Number(second.kind === 'medal') - Number(first.kind === 'medal'))
      .map((award) => ({ ...badgeOf(cabinet, award), name })),
  )
  const hasAwards = awards.length > 0
  useEffect(() => {
    if (hasAwards && isNews) playSound(MENU_SOUNDS.trophy)
  }, [hasAwards, isNews])

  const [lone] = earned.length === 1 ? earned : []
  const career = useCareer(lone?.name ?? '')
  const standing = lone && standingOn(cabinet.game, lone.board, career)
  const next = standing && nextAfter(cabinet.game, standing, lone)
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
          {t('next')}:
          <MarkText cabinet={cabinet} id={standing.id} line={next} />
        </li>
      )}
    </ul>
  )
}
