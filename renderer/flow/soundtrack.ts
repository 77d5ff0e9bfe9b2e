// Chooses the music: the shelf's theme in the menus, the cup's between its rounds, and a game's own while it plays.
import { PARADE } from '#renderer/audio/cup-music.ts'
import { playMusic } from '#renderer/audio/music.ts'
import type { Cue } from '#renderer/audio/score.ts'
import { THEME } from '#renderer/audio/shelf-music.ts'
import type { Session } from '#renderer/play/session.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useScreens, type Screen } from './screens.ts'

function sessionOf(screen: Screen): Session | undefined {
  if (screen.name === 'play') return screen.play.session
  return screen.name === 'replay' ? screen.session : undefined
}

function cueOf(screen: Screen): Cue | undefined {
  // An arcade that has been left alone, or behind another window, is quiet.
  if (document.hidden || screen.name === 'attract' || screen.name === 'halted') return undefined
  const session = sessionOf(screen)
  if (!session) return document.hasFocus() ? { tune: screen.name === 'cup' ? PARADE : THEME } : undefined
  const { run, parts, isMoving, isReady } = session
  if (!isMoving || !isReady || run.isOver || (screen.name === 'replay' && screen.session.isAtEnd))
    return undefined
  return session.guard(() => parts.music?.(run.state, run.setup.seats))
}

/** A guest's page never calls this, so a party hears one soundtrack. */
export function startSoundtrack(): void {
  let stopFollowing: (() => void) | undefined
  const update = (): void => playMusic(cueOf(useScreens.getState().current))
  const followScreen = (): void => {
    stopFollowing?.()
    stopFollowing = sessionOf(useScreens.getState().current)?.subscribe(update)
    update()
  }
  useScreens.subscribe(followScreen)
  useArcade.subscribe(update)
  document.addEventListener('visibilitychange', update)
  // In a browser, the first key or click is what allows sound.
  for (const type of ['focus', 'blur', 'keyup', 'pointerup']) window.addEventListener(type, update)
  followScreen()
}
