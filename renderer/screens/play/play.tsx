import { useEffect, useState, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { AwaitedBot, BotOutput } from '#renderer/bots/output.tsx'
import { useKeepAwake } from '#renderer/host/use-keep-awake.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { IN_GAME } from '#renderer/input/schemes.ts'
import type { LiveSession } from '#renderer/play/live-session.ts'
import { leaderboardOf } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { Racer } from '#renderer/race/hud.tsx'
import { useHasDialog } from '#renderer/ui/dialogs.tsx'
import { ControlGlyph } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Layer } from '#renderer/ui/layer.tsx'
import { Legend, linesByPlayer } from '#renderer/ui/legend.tsx'
import { isLocal } from '#shared/engine/seat.ts'
import { HoldDialog } from '../party/hold.tsx'
import { TopScores, useBests } from '../scores/top-scores.tsx'
import { NextMedal } from '../trophies/badges.tsx'
import { FirstControls } from './how-to-play.tsx'
import { askToLeave, PauseMenu } from './pause.tsx'
import { usePlayInput } from './play-input.ts'
import { PlayLayout, useSession } from './play-layout.tsx'
import { usePlayMouse } from './play-mouse.ts'
import { t } from './texts.ts'

const COUNT_FROM = 3
const COUNT_MS = 500
const RIVAL_COUNT = 5

/** Gives hands time to find the keys. Where nothing moves unasked, there is no need. */
function CountIn({ play }: { play: Play }): ReactNode {
  const { session } = play
  const [count, setCount] = useState(session.isTurnBased || session.people.length === 0 ? 0 : COUNT_FROM)
  useEffect(() => {
    if (count === 0) return play.go()
    playSound(MENU_SOUNDS.count)
    const timer = setTimeout(() => setCount(count - 1), COUNT_MS)
    return () => clearTimeout(timer)
  }, [count, play])
  return (
    count > 0 && (
      <div key={count} className="count-in">
        {count}
      </div>
    )
  )
}

function AwaitedBots({ session: { awaitedSeats, run } }: { session: LiveSession }): ReactNode {
  if (awaitedSeats.length === 0) return null
  const name = awaitedSeats.map((seat) => shownSeats(run.setup.seats)[seat]?.name).join(', ')
  return <AwaitedBot name={name} />
}

function Aside({ play }: { play: Play }): ReactNode {
  const { session, plan } = play
  const { marks } = play.keeper
  const { controls, isWide } = session.parts
  const names = shownSeats(plan.seats).map(({ name }) => name)
  const tags = [
    plan.purpose !== 'play' && t(plan.purpose),
    marks.daily && t('daily'),
    marks.slowedTo && t('slowedTo', { percent: marks.slowedTo }),
    session.people.length === 0 && session.run.isSolo && names[0],
  ]
  return (
    <div className="play-aside">
      {tags.map(
        (tag) =>
          tag && (
            <strong key={tag} className="tag">
              {tag}
            </strong>
          ),
      )}
      {!session.run.mode.lane &&
        shownSeats(plan.seats).map((seat) => seat.help && <Racer key={seat.name} seat={seat} />)}
      {plan.seats.some((seat) => seat.kind === 'outside') && <BotOutput />}
      {controls && !isWide && plan.seats.some(isLocal) && (
        <Legend lines={linesByPlayer(controls.scheme, names, session.inputs.devices)} />
      )}
      {/* For the mouse. Keys and pads have their own. */}
      <div className="play-buttons">
        {session.canRewind && (
          <button
            type="button"
            className="prompt"
            tabIndex={-1}
            onPointerDown={() => session.setRewinding(true)}
            onPointerUp={() => session.setRewinding(false)}
            onPointerLeave={() => session.setRewinding(false)}
          >
            <ControlGlyph scheme={IN_GAME} control="rewind" />
            {t(session.isTurnBased ? 'undo' : 'rewind')}
          </button>
        )}
        <button type="button" className="prompt" tabIndex={-1} onClick={() => play.pause()}>
          <ControlGlyph scheme={IN_GAME} control="pause" />
          {t('pause')}
        </button>
      </div>
    </div>
  )
}

function Playing({ play }: { play: Play }): ReactNode {
  const { session, plan } = play
  // A dialog that opens or closes changes why the run stands still.
  useHasDialog()
  const { standstill } = play
  const board = plan.purpose === 'play' ? leaderboardOf(plan) : null
  const placing = board === null ? undefined : { ...play.keeper.marks, board }
  const [top] = useBests(plan.cabinet, placing)
  const best = placing && (top?.score.score ?? 0)
  usePlayInput(play)
  usePlayMouse(play)
  useKeepAwake(!standstill)
  const actions = {
    submit: (seat: number, action: string) => session.submit(seat, action),
    pause: () => play.pause(),
    leave: () => void askToLeave(play),
  }
  const aside = (
    <>
      {placing && session.run.isSolo && !session.parts.isWide && (
        <TopScores cabinet={plan.cabinet} placing={placing} count={RIVAL_COUNT} />
      )}
      {!session.run.isSolo && session.people.length === 1 && <NextMedal plan={plan} run={session.run} />}
      <Aside play={play} />
    </>
  )
  return (
    <PlayLayout
      session={session}
      actions={actions}
      best={best}
      goal={<NextMedal plan={plan} run={session.run} />}
      aside={aside}
    >
      <FirstControls play={play} />
      {standstill?.cause === 'count-in' && <CountIn play={play} />}
      {!standstill && <AwaitedBots session={session} />}
      {session.isRewinding && (
        <div className="rewinding">
          <Icon name="rewind" />
        </div>
      )}
    </PlayLayout>
  )
}

export function PlayScreen({ play }: { play: Play }): ReactNode {
  useSession(play.session)
  const { standstill } = play
  return (
    <>
      <Layer className="play">
        <Playing play={play} />
      </Layer>
      {standstill?.cause === 'menu' && <PauseMenu play={play} />}
      {standstill && 'names' in standstill && <HoldDialog play={play} hold={standstill} />}
    </>
  )
}
