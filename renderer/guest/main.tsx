import '#renderer/no-eval.ts'
import '#renderer/ui/styles/index.css'
import { createRoot } from 'react-dom/client'
import { playSound } from '#renderer/audio/synth.ts'
import { replaceBridge } from '#renderer/host/bridge.ts'
import { watchKeyboard } from '#renderer/input/keyboard.ts'
import { watchMenus } from '#renderer/input/menu.ts'
import { watchPads } from '#renderer/input/pads.ts'
import { theApplication } from '#renderer/stage/application.ts'
import { applySettings } from '#renderer/state/settings.ts'
import { loadFonts } from '#renderer/theme/fonts.ts'
import { GuestApp } from './app.tsx'
import { keepAwake } from './keep-awake.ts'
import { pageBridge, storedSettings } from './storage.ts'
import { comeBack } from './visit.ts'
import './style.css'
import './pages.css'
import './touch-controls.css'
import './play.css'

// How each game's panel is laid out on a phone. Their rules win by naming `.guest`, not by their order.
import.meta.glob('../games/*/phone.css', { eager: true })

/** What a browser says of its pointer is only a first guess: many laptops have touch, and some phones claim a mouse. */
function watchTouch(): void {
  const setTouch = (isOn: boolean): void => void document.documentElement.toggleAttribute('data-touch', isOn)
  setTouch(matchMedia('(pointer: coarse)').matches)
  window.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && setTouch(true))
  window.addEventListener('keydown', ({ target }) => target instanceof HTMLInputElement || setTouch(false))
}

/** For the play screen, in place of a media query: WebKit can keep such a query's old rules after a turn. */
function watchOrientation(): void {
  const follow = (): void =>
    void document.documentElement.toggleAttribute('data-sideways', innerWidth > innerHeight)
  follow()
  window.addEventListener('resize', follow)
}

// Tests for the newest features that the page uses. An older browser is left with the notice in guest.html.
if ('userActivation' in navigator && CSS.supports('color', 'color-mix(in srgb, red, blue)')) {
  replaceBridge(pageBridge)
  applySettings(storedSettings())
  watchKeyboard()
  watchMenus()
  // Some browsers keep pads from a page on plain HTTP.
  if ('getGamepads' in navigator) watchPads()
  // A phone lets sound start only from inside a tap.
  window.addEventListener('pointerup', () => playSound({ notes: [] }))
  watchTouch()
  watchOrientation()
  comeBack()
  keepAwake()
  theApplication().catch(console.error)
  void loadFonts().then(() =>
    createRoot(document.getElementById('root') ?? document.body).render(<GuestApp />),
  )
}
