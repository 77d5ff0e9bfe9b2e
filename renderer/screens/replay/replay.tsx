import './style.css'
import { useRef, useState, type PointerEvent, type ReactNode } from 'react'
import { silence } from '#renderer/audio/synth.ts'
import { exportReplay } from '#renderer/flow/replays.ts'
import { goBack } from '#renderer/flow/screens.ts'
import { useKeepAwake } from '#renderer/host/use-keep-awake.ts'
import { shownSeats } from '#renderer/i18n/seat-names.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import type { ReplaySession } from '#renderer/play/replay-session.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Layer, useMenuInput } from '#renderer/ui/layer.tsx'
import { at, clamp } from '#shared/engine/basics.ts'
import { PlayLayout, useSession } from '../play/play-layout.tsx'
import { Inspector } from './inspector.tsx'
import { t } from './texts.ts'

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]
const SEEK_STEPS = 50

function togglePause(session: ReplaySession): void {
  const restarts = session.isAtEnd
  if (restarts) session.seek(0)
  session.setPaused(!restarts && !session.isPaused)
}

function TimelineBar({
  session,
  isInspecting,
}: {
  session: ReplaySession
  isInspecting: boolean
}): ReactNode {
  const bar = useRef<HTMLDivElement>(null)
  const { tick, length } = session.run
  const position = (moment: number): string => {
    const seconds = session.secondsAt(moment)
    return seconds === undefined
      ? `${Math.round((100 * moment) / Math.max(1, length))}%`
      : formatDuration(seconds)
  }
  useMenuInput((action) => {
    if (document.activeElement !== bar.current || action === 'UP' || action === 'DOWN' || action === 'back')
      return false
    const direction = action === 'LEFT' ? -1 : 1
    if (action === 'confirm') togglePause(session)
    else if (isInspecting) session.stepBy(direction)
    else session.seek(session.run.tick + direction * Math.ceil(length / SEEK_STEPS))
    return true
  })
  const drag = (event: PointerEvent<HTMLDivElement>): void => {
    if (event.buttons !== 1) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const { left, width } = event.currentTarget.getBoundingClientRect()
    session.seek(Math.round(((event.clientX - left) / width) * length))
  }
  return (
    <div className="replay-timeline">
      <span>{position(tick)}</span>
      <div
        ref={bar}
        role="slider"
        tabIndex={0}
        data-autofocus
        aria-label={t('timeline')}
        aria-valuemin={0}
        aria-valuemax={length}
        aria-valuenow={tick}
        aria-valuetext={position(tick)}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        <span style={{ width: `${(100 * tick) / Math.max(1, length)}%` }} />
      </div>
      <span>{position(length)}</span>
    </div>
  )
}

function leave(session: ReplaySession): void {
  session.close()
  silence()
  goBack()
}

export function ReplayScreen({ session }: { session: ReplaySession }): ReactNode {
  useSession(session)
  const [isInspecting, setInspecting] = useState(false)
  const { run, outcome, speed } = session
  const isPlaying = !session.isPaused && !session.isAtEnd
  useKeepAwake(isPlaying)
  const changeSpeed = (by: number): void =>
    session.setSpeed(at(SPEEDS, clamp(SPEEDS.indexOf(speed) + by, 0, SPEEDS.length - 1)))
  const toggleInspector = (): void => {
    if (!isInspecting) session.setPaused(true)
    setInspecting(!isInspecting)
  }
  const actions = { submit: () => {}, pause: () => togglePause(session), leave: () => leave(session) }
  const aside = run.isSolo && (
    <div className="play-aside">
      <strong className="tag">{t('replay')}</strong>
      <Stat label={t('player')}>
        <span className="clipped">{shownSeats(run.setup.seats)[0]?.name}</span>
      </Stat>
      <Stat name="outcome" label={t('finalScore')}>
        {formatNumber(outcome.scores[0] ?? 0)}
      </Stat>
    </div>
  )
  return (
    <Layer className={isInspecting ? 'replay inspecting' : 'replay'} onBack={() => leave(session)}>
      <div className="replay-stage">
        <div className="play lrud-ignore">
          <PlayLayout session={session} actions={actions} aside={aside} />
        </div>
        {isInspecting && <Inspector session={session} />}
      </div>
      <TimelineBar session={session} isInspecting={isInspecting} />
      <div className="replay-buttons">
        <Button
          icon={isPlaying ? 'pause' : 'play'}
          data-action="pause"
          aria-label={t(isPlaying ? 'pause' : 'play')}
          onPress={() => togglePause(session)}
        />
        <Button icon="rewind" data-action="slower" aria-label={t('slower')} onPress={() => changeSpeed(-1)} />
        <output>{formatNumber(speed)}×</output>
        <Button icon="forward" data-action="faster" aria-label={t('faster')} onPress={() => changeSpeed(1)} />
        <Button data-action="inspect" aria-pressed={isInspecting} onPress={toggleInspector}>
          {t('inspect')}
        </Button>
        <Button icon="save" data-action="export" onPress={() => exportReplay(run.recording())}>
          {t('save')}
        </Button>
        <Button data-action="close" onPress={() => leave(session)}>
          {t('close')}
        </Button>
      </div>
    </Layer>
  )
}
