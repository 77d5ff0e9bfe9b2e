import { useMemo, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { cardFor, type Cabinet } from '#renderer/cabinet.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { describeMakers, describeScore } from '#renderer/play/describe.ts'
import { StageSlot } from '#renderer/play/stage-slot.tsx'
import { useDemo } from '#renderer/play/use-demo.ts'
import { useTurnHolder } from '#renderer/state/company.ts'
import { useScores } from '#renderer/state/scores.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Prompt } from '#renderer/ui/glyphs.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import { fieldStyle } from '../play/play-layout.tsx'
import { lastPlayedOn } from '../scores/lists.ts'
import { useBests } from '../scores/top-scores.tsx'
import { MedalRack } from '../trophies/badges.tsx'
import { useSaves } from './continue.tsx'
import { t } from './texts.ts'

/** A frame costs much the same however small it is, and on so small a screen things move only a few pixels in one. */
const FRAMES_PER_SECOND = 15

function LiveScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const demo = useDemo(cabinet, FRAMES_PER_SECOND)
  if (!demo) return null
  return (
    <span className="field" style={fieldStyle(demo)}>
      <StageSlot session={demo} />
    </span>
  )
}

interface Props {
  cabinet: Cabinet
  isChosen: boolean
  onChoose(this: void, cabinet: Cabinet): void
  onOpen(this: void): void
}

export function ShelfCabinet({ cabinet, isChosen, onChoose, onOpen }: Props): ReactNode {
  const { id } = cabinet.game
  const scores = useScores()
  const hasSave = useSaves(cabinet).length > 0
  const { name } = useTurnHolder()
  const placing = useMemo(() => lastPlayedOn(cabinet, scores), [cabinet, scores])
  const mode = readLeaderboard(cabinet.game, placing?.board ?? '')?.mode
  const [highest] = useBests(cabinet, placing)
  // Points can go below zero, which is nothing to show off.
  const best = highest && highest.score.score >= 0 ? highest : undefined
  const open = (): void => {
    playSound(MENU_SOUNDS.confirm)
    onOpen()
  }
  return (
    <button
      type="button"
      className={`cabinet ${isChosen ? 'chosen' : ''}`}
      style={accentStyle(cabinet.accent)}
      data-game={id}
      data-autofocus={isChosen || undefined}
      aria-description={cabinet.tagline()}
      onFocus={() => onChoose(cabinet)}
      onClick={open}
    >
      <span className="marquee">{cabinet.title()}</span>
      <span className="bezel">
        <span className="tube">
          <Painting paint={cabinet.poster} />
          {isChosen && <LiveScreen cabinet={cabinet} />}
        </span>
        {hasSave && <span className="tag saved">{t('saved')}</span>}
      </span>
      <span className="deck" aria-hidden>
        <span className="stick" />
        {isChosen && (
          <Prompt scheme={MENU} control="confirm">
            {t('play')}
          </Prompt>
        )}
        <span className="knobs" />
      </span>
      <span className="plinth">
        <MedalRack cabinet={cabinet} name={name} />
        <small className="clipped">{best && mode ? cardFor(cabinet, mode).name() : t('best')}</small>
        <strong>{best ? describeScore(cabinet, best.score.score) : '- - -'}</strong>
        <small className="clipped">{best ? describeMakers(best) : t('beFirst')}</small>
      </span>
    </button>
  )
}
