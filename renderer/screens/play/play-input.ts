import { useEffect } from 'react'
import { leavePlay } from '#renderer/flow/runs.ts'
import { fixedMatch, matchesOf, menuMatch } from '#renderer/input/bindings.ts'
import { heldSources, idOf, useDevices, type PadInfo, type Source } from '#renderer/input/devices.ts'
import { IN_GAME } from '#renderer/input/schemes.ts'
import type { Play } from '#renderer/play/play.ts'
import { settings } from '#renderer/state/settings.ts'
import { useHasDialog } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput, useMenuInput } from '#renderer/ui/layer.tsx'

function inGameControl(source: Source): string | undefined {
  if (fixedMatch(IN_GAME, source)?.control === 'pause') return 'pause'
  return matchesOf(settings(), IN_GAME, source)[0]?.control
}

function press(play: Play, source: Source, isRepeat: boolean): boolean {
  const { session, plan } = play
  const scheme = session.parts.controls?.scheme
  const matches = scheme ? matchesOf(settings(), scheme, source) : []
  const control = inGameControl(source)
  if (isRepeat) return control !== undefined || matches.length > 0
  if (plan.exits?.isLeftByEscape && source.kind === 'key' && source.code === 'Escape') leavePlay(play)
  else if (control === 'pause') play.pause()
  else if (control === 'rewind') session.setRewinding(true)
  for (const match of matches) session.inputs.press({ ...match, sourceId: idOf(source) })
  return control !== undefined || matches.length > 0
}

/** A direction that is down as play starts or goes on counts. The press that closed the menu does not. */
function useHeldDirections({ session, standstill }: Play): void {
  const isCovered = useHasDialog() || standstill?.cause === 'menu'
  const scheme = session.parts.controls?.scheme
  useEffect(() => {
    if (isCovered || !scheme) return
    for (const source of heldSources()) {
      if (['confirm', 'back'].includes(menuMatch(settings(), source)?.control ?? '')) continue
      for (const match of matchesOf(settings(), scheme, source))
        session.inputs.hold({ ...match, sourceId: idOf(source) })
    }
  }, [isCovered, scheme, session])
}

/** A game with people in it pauses when they can't be watching. A party's guests still can. */
function usePauseWhenAway(play: Play): void {
  useEffect(() => {
    if (play.session.people.length === 0) return undefined
    const shown = new AbortController()
    if (play.guests.isAnySeated) {
      const followTab = (): void => play.setHidden(document.hidden)
      followTab()
      document.addEventListener('visibilitychange', followTab, shown)
      return () => shown.abort()
    }
    const pause = (): void => {
      if (!play.session.isFinished) play.pause()
    }
    // A command can hand its game to a tab or window that may not take the focus.
    if (!document.hasFocus()) pause()
    window.addEventListener('blur', pause, shown)
    document.addEventListener('visibilitychange', () => document.hidden && pause(), shown)
    return () => shown.abort()
  }, [play])
}

/** In a game that is played like a menu, a pad waits while it is another pad's turn. */
function useTurnTaking({ session }: Play): void {
  const isLikeMenu = !session.parts.controls
  const actor = (): number | undefined =>
    session.run.standing.toAct.find((seat) => session.people.includes(seat))
  const actorsPad = (): PadInfo | undefined =>
    useDevices.getState().pads.find(({ device }) => device === session.inputs.devices[actor() ?? -1])

  // Prompts show the buttons of whoever is to press one.
  const pad = isLikeMenu ? actorsPad() : undefined
  useEffect(() => {
    if (pad) useDevices.setState({ lastPad: pad })
  }, [pad])

  useMenuInput((_action, { device, source }) => {
    if (!isLikeMenu || (source.kind === 'button' && (actorsPad()?.device ?? device) !== device)) return true
    const seat = actor()
    if (seat !== undefined) session.inputs.noteUse(seat, device)
    return false
  })
}

/** Takes keys and buttons to the seats of a run. */
export function usePlayInput(play: Play): void {
  const { session } = play
  const { inputs } = session
  usePauseWhenAway(play)
  useHeldDirections(play)
  useTurnTaking(play)

  useDeviceInput((event) => {
    switch (event.type) {
      case 'press':
      case 'repeat':
        return press(play, event.source, event.type === 'repeat')
      case 'release':
        if (inGameControl(event.source) === 'rewind') session.setRewinding(false)
        return inputs.release(idOf(event.source))
      case 'release-all':
        return inputs.releaseAll()
      case 'disconnect':
        return inputs.disconnect(event.pad.device) ? play.pause() : undefined
      case 'connect':
        // The press that made the pad appear is the one that takes its seat back.
        return inputs.reclaim(event.pad.device) ? play.pause() : undefined
    }
  })
}
