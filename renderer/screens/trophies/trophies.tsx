import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { describeFeat, describeMedals, describeScore } from '#renderer/play/describe.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import { featsOf, trophiesOf, type Career, type MedalStanding } from '#shared/data/trophies.ts'
import { MarkText, MedalIcon } from './medal.tsx'
import { t } from './texts.ts'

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
      {lines.map((line) => (
        <span key={line.medal} className={`medal-target ${line.isHeld ? '' : 'muted'}`}>
          <MedalIcon medal={line.medal} isHeld={line.isHeld} />
          <MarkText cabinet={cabinet} id={id} line={line} />
          <span className="unseen">{t(line.isHeld ? 'done' : 'toDo')}</span>
        </span>
      ))}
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

/** One player's medals and feats in a game, with what is still to get. */
export function GameTrophies({ cabinet, career }: { cabinet: Cabinet; career: Career }): ReactNode {
  const { medals, feats } = trophiesOf(cabinet.game, career)
  return (
    <>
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
    </>
  )
}
