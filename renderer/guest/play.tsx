import { useRef, useState, type ReactNode } from 'react'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { matchesOf } from '#renderer/input/bindings.ts'
import { idOf } from '#renderer/input/devices.ts'
import { IN_GAME } from '#renderer/input/schemes.ts'
import { describePause, listNames, t as common } from '#renderer/party/texts.ts'
import { StageSlot } from '#renderer/play/stage-slot.tsx'
import { fieldStyle, hudOf, useSession } from '#renderer/screens/play/play-layout.tsx'
import { t as playTexts } from '#renderer/screens/play/texts.ts'
import { settings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Stat } from '#renderer/ui/hud.tsx'
import { Layer, useDeviceInput } from '#renderer/ui/layer.tsx'
import type { Pause } from '#shared/party/protocol.ts'
import { clickOnLift } from './gestures.ts'
import type { GuestSession } from './guest-session.ts'
import { HeldControls } from './held-controls.ts'
import { seatStyle } from './lobby.tsx'
import { askToLeave, MenuButton, useControllerOnly } from './menu.tsx'
import { t } from './texts.ts'
import { TouchControls } from './touch-controls.tsx'
import { sendToParty, useVisit } from './visit.ts'

function usePause(): Pause | null {
  return useVisit(({ showing }) => (showing.screen === 'play' ? showing.pause : null))
}

/** On a computer, and with a pad where the browser has them. */
function Keys({ session, held }: { session: GuestSession; held: HeldControls }): ReactNode {
  const pause = usePause()
  useDeviceInput((event) => {
    if (event.type === 'release-all') return held.releaseAll()
    if (!('source' in event)) return false
    const { source } = event
    if (event.type === 'release') return held.release(idOf(source))
    const scheme = session.parts.controls?.scheme
    const [match] = scheme ? matchesOf(settings(), scheme, source) : []
    const isPause = matchesOf(settings(), IN_GAME, source)[0]?.control === 'pause'
    if (event.type === 'press' && isPause)
      sendToParty({ type: pause?.cause === 'guest' ? 'resume' : 'pause' })
    else if (event.type === 'press' && match) {
      // Forgets where the mouse was, or the platform would return there when the key is released.
      if (session.parts.controls?.touch === 'drag') sendToParty({ type: 'point', x: null })
      held.press(idOf(source), match.control)
    }
    return isPause || match !== undefined
  })
  return null
}

/** Why nothing moves. */
function Standstill({ isSeated }: { isSeated: boolean }): ReactNode {
  const pause = usePause()
  const { isOnline, outage } = useVisit()
  if (isOnline && !pause) return null
  return (
    <div className="guest-pause" data-cause={isOnline ? pause?.cause : 'offline'} role="status">
      <strong>{isOnline && pause ? describePause(pause) : t('reconnecting')}</strong>
      {!isOnline && <p>{t(outage === 'blocked' ? outage : 'seatKept')}</p>}
      {isOnline && isSeated && pause?.cause === 'guest' && (
        <Button
          tone="primary"
          icon="play"
          data-action="resume"
          onPress={() => sendToParty({ type: 'resume' })}
        >
          {common('resume')}
        </Button>
      )}
    </div>
  )
}

export function PlayScreen({ session }: { session: GuestSession }): ReactNode {
  useSession(session)
  const { cabinet, parts, run, seat, hasStarted } = session
  const surface = useRef<HTMLDivElement>(null)
  const [held] = useState(() => new HeldControls(sendToParty))
  const isSeated = seat !== undefined
  const controls = isSeated ? parts.controls : undefined
  // A game with no controls is played on its field.
  const hidesField = useControllerOnly() && controls !== undefined
  const pause = (): void => sendToParty({ type: 'pause' })
  const shown = hudOf(session, {
    submit: (_seat, action) => sendToParty({ type: 'move', action, tick: run.tick }),
    pause,
    leave: () => void askToLeave(),
  })
  // While paused or offline, the panel is told that it is busy, which disables its moves.
  const isOnline = useVisit((visit) => visit.isOnline)
  const hud = { ...shown, isBusy: shown.isBusy || session.isPaused || !isOnline }
  // Only a solo run needs the name here. With rivals, the game's panel shows the names.
  const watched = run.isSolo
    ? t('watchingWho', { names: listNames(hud.seats.map(({ name }) => name)) })
    : t('watching')
  const { scores, level } = run.standing

  return (
    <Layer className="fill">
      <div
        ref={surface}
        className="guest-play"
        data-steering={controls ? (controls.touch === 'drag' ? 'drag' : 'pad') : 'none'}
        data-solo={run.isSolo || undefined}
        data-hides-field={hidesField || undefined}
        style={fieldStyle(session)}
        onTouchEnd={controls && clickOnLift}
        onContextMenu={(event) => event.preventDefault()}
      >
        <header style={isSeated ? seatStyle(cabinet, run.setup, seat) : undefined}>
          <h1 className="clipped" data-seated={isSeated || undefined}>
            {isSeated ? hud.seats[seat]?.name : watched}
          </h1>
          <div>
            {isSeated && <Button icon="pause" data-action="pause" aria-label={t('pause')} onPress={pause} />}
            <MenuButton onOpen={controls && pause} />
          </div>
        </header>
        <div className="guest-panel">
          {run.isSolo && (
            <Stat name="score" label={playTexts('score')}>
              {formatNumber(scores[0] ?? 0)}
            </Stat>
          )}
          {run.isSolo && level !== undefined && (
            <Stat name="level" label={playTexts('level')}>
              {level}
            </Stat>
          )}
          {hasStarted && <parts.Panel {...hud} />}
        </div>
        <div className="guest-stage">
          {hidesField ? (
            <p className="muted">{t('lookUp')}</p>
          ) : (
            <div className="field">
              <StageSlot session={session} />
              {hasStarted && parts.Overlay && <parts.Overlay {...hud} />}
            </div>
          )}
          <Standstill isSeated={isSeated} />
        </div>
        {controls && <TouchControls controls={controls} held={held} surface={surface} />}
        {isSeated && <Keys session={session} held={held} />}
      </div>
    </Layer>
  )
}
