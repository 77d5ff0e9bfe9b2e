import './style.css'
import type { ReactNode } from 'react'
import { goBack, updateScreen, type Screen } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { describeMedals, describeScore } from '#renderer/play/describe.ts'
import { useCareer } from '#renderer/state/players.ts'
import { useScores } from '#renderer/state/scores.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Person } from '#renderer/ui/face.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { rivalriesOf } from '#shared/data/statistics.ts'
import { featsOf, nearestGoal, trophiesOf, type Career } from '#shared/data/trophies.ts'
import { GameTabs } from '../scores/game-tabs.tsx'
import { MedalRack } from '../trophies/badges.tsx'
import { MarkText, MedalIcon } from '../trophies/medal.tsx'
import { GameTrophies } from '../trophies/trophies.tsx'
import { Profile } from './profile.tsx'
import { t } from './texts.ts'

type Shown = Extract<Screen, { name: 'player' }>

const MOST_RIVALS = 11

function describeTotal(career: Career): string {
  const all = CABINETS.flatMap(({ game }) => {
    const { medals, feats } = trophiesOf(game, career)
    const lines = medals.flatMap((standing) => standing.lines)
    return [...lines.map(({ isHeld }) => isHeld), ...featsOf(game).map((feat) => feats.includes(feat))]
  })
  const total = t('total', { held: all.filter(Boolean).length, all: all.length })
  const cups = career.awards.filter(({ kind }) => kind === 'cup').length
  return cups > 0 ? `${t('cups', { count: cups })} · ${total}` : total
}

function NearestGoal({ career }: { career: Career }): ReactNode {
  const goal = nearestGoal(
    CABINETS.map(({ game }) => game),
    career,
  )
  const cabinet = CABINETS.find(({ game }) => game === goal?.game)
  if (!goal || !cabinet) return null
  const { standing, line, share } = goal
  return (
    <section className="player-goal card" style={accentStyle(cabinet.accent)}>
      <h2>{t('nearestGoal')}</h2>
      <MedalIcon medal={line.medal} />
      <p>
        <strong>
          {cabinet.title()} · {describeMedals(cabinet, standing.id)}
        </strong>
        <MarkText cabinet={cabinet} id={standing.id} line={line} />
      </p>
      <progress aria-label={t('nearestGoal')} value={share} />
    </section>
  )
}

/** For each game, the best in the mode that they last played. Its tab has the others. */
function Bests({ name, career }: { name: string; career: Career }): ReactNode {
  return (
    <ul className="player-bests">
      {CABINETS.map((cabinet) => {
        const { game } = cabinet
        const latest = career.scores.findLast((score) => score.game === game.id && score.board !== null)
        const { medals } = trophiesOf(game, career)
        const played = trophiesOf(game, { scores: latest ? [latest] : [], awards: [] }).medals
        const standing = medals[played.findIndex(({ best }) => best !== undefined)]
        return (
          <li key={game.id} style={accentStyle(cabinet.accent)}>
            <strong>{cabinet.title()}</strong>
            <MedalRack cabinet={cabinet} name={name} />
            <small>
              {standing?.best === undefined
                ? t('noBest')
                : t('bestIn', {
                    mode: describeMedals(cabinet, standing.id),
                    score: describeScore(cabinet, standing.best),
                  })}
            </small>
          </li>
        )
      })}
    </ul>
  )
}

function Rivals({ name }: { name: string }): ReactNode {
  const rivals = rivalriesOf(useScores(), name).slice(0, MOST_RIVALS)
  return (
    <section className="player-rivals card">
      <h2>{t('against')}</h2>
      {rivals.length === 0 ? (
        <p className="muted">{t('noRivals')}</p>
      ) : (
        <table className="players-table">
          <thead>
            <tr>
              <th />
              <th>{t('won')}</th>
              <th>{t('lost')}</th>
            </tr>
          </thead>
          <tbody>
            {rivals.map(({ name: rival, wins, losses }) => (
              <tr key={rival} data-rival={rival}>
                <td>
                  <Person name={rival} />
                </td>
                <td data-leads={wins > losses || undefined}>{wins}</td>
                <td>{losses}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  )
}

/** One player: who they are and how they do, and a tab for their medals and feats in each game. */
export function PlayerScreen({ screen }: { screen: Shown }): ReactNode {
  const { player: name, cabinet, showsGame } = screen
  const career = useCareer(name)
  const showOverview = (): void => updateScreen({ ...screen, showsGame: false })
  return (
    <Page
      title={name}
      subtitle={describeTotal(career)}
      className={showsGame ? 'trophies' : 'player'}
      onBack={goBack}
    >
      <GameTabs
        shown={showsGame ? cabinet : undefined}
        show={(other) => updateScreen({ ...screen, cabinet: other, showsGame: true })}
        followsFocus={showsGame}
      >
        <Button
          data-tab="overview"
          aria-pressed={!showsGame}
          isDefault={!showsGame}
          onFocus={showOverview}
          onPress={showOverview}
        >
          {t('overview')}
        </Button>
      </GameTabs>
      {showsGame ? (
        <GameTrophies cabinet={cabinet} career={career} />
      ) : (
        <>
          <Profile name={name} career={career} onRenamed={(player) => updateScreen({ ...screen, player })} />
          <div className="player-progress">
            <NearestGoal career={career} />
            <Bests name={name} career={career} />
          </div>
          <Rivals name={name} />
        </>
      )}
    </Page>
  )
}
