import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { goBack, updateScreen } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { describeFeat, describeMedals, describeScore } from '#renderer/play/describe.ts'
import { useOwnScores } from '#renderer/state/scores.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import { Page } from '#renderer/ui/page.tsx'
import type { Score } from '#shared/data/scores.ts'
import { featsOf, trophiesOf, type MedalStanding } from '#shared/data/trophies.ts'
import { GameTabs } from '../scores/game-tabs.tsx'
import { MedalIcon } from './medal.tsx'
import { PlayerButton } from './player.tsx'
import { t } from './texts.ts'

function describeTotal(scores: readonly Score[]): string {
  const games = CABINETS.map(({ game }) => ({ game, ...trophiesOf(game, scores) }))
  const medals = games.flatMap((each) =>
    each.medals.flatMap(({ lines, best }) => lines.map((line) => line.score <= (best ?? -Infinity))),
  )
  const feats = games.flatMap((each) => featsOf(each.game).map((feat) => each.feats.includes(feat)))
  const all = [...medals, ...feats]
  return t('total', { held: all.filter(Boolean).length, all: all.length })
}

function MedalRow({
  cabinet,
  standing: { id, lines, best },
}: {
  cabinet: Cabinet
  standing: MedalStanding
}): ReactNode {
  return (
    <li data-medals={id}>
      <span>
        <strong>{describeMedals(cabinet, id)}</strong>
        {best !== undefined && (
          <small>
            {t('best')} {describeScore(cabinet, best)}
          </small>
        )}
      </span>
      {lines.map(({ medal, score }) => {
        const isHeld = score <= (best ?? -Infinity)
        return (
          <span key={medal} className={`medal-target ${isHeld ? '' : 'muted'}`}>
            <MedalIcon medal={medal} isHeld={isHeld} />
            {describeScore(cabinet, score)}
            <span className="unseen">{t(isHeld ? 'done' : 'toDo')}</span>
          </span>
        )
      })}
    </li>
  )
}

function FeatRow({ cabinet, feat, isDone }: { cabinet: Cabinet; feat: string; isDone: boolean }): ReactNode {
  const { name, how } = describeFeat(cabinet, feat)
  return (
    <li className={isDone ? 'done' : ''} data-feat={feat}>
      <Icon name="star" />
      <span>
        <strong>{name}</strong>
        <small>{how}</small>
      </span>
      <span className="unseen">{t(isDone ? 'done' : 'toDo')}</span>
    </li>
  )
}

/** One person's medals and feats, game by game, with what is still to get. */
export function TrophiesScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const scores = useOwnScores()
  const { medals, feats } = trophiesOf(cabinet.game, scores)
  return (
    <Page
      title={t('title')}
      subtitle={describeTotal(scores)}
      aside={<PlayerButton />}
      className="trophies"
      onBack={goBack}
    >
      <GameTabs
        shown={cabinet}
        show={(other) => updateScreen({ name: 'trophies', cabinet: other })}
        followsFocus
      />
      <section className="trophy-medals">
        <h2>{t('medals')}</h2>
        <ul>
          {medals.map((standing) => (
            <MedalRow key={standing.id} cabinet={cabinet} standing={standing} />
          ))}
        </ul>
        <p className="muted">{t('rules')}</p>
      </section>
      <section className="trophy-feats">
        <h2>{t('feats')}</h2>
        <ul>
          {featsOf(cabinet.game).map((feat) => (
            <FeatRow key={feat} cabinet={cabinet} feat={feat} isDone={feats.includes(feat)} />
          ))}
        </ul>
      </section>
    </Page>
  )
}
