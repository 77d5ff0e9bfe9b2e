import { Guard, type Arrival } from './guard.ts'

const DOUBLE_CLICK_MS = 500
const DOUBLE_CLICK_PIXELS = 8

const guard = new Guard()
let timer: ReturnType<typeof setTimeout> | undefined
/** `isOutdated` is set when a screen or dialog has changed since the click. */
let lastClick = { x: 0, y: 0, at: -Infinity, isOutdated: false }

/** The root's `data-guarded` lists what is ignored. It keeps the mouse off, and tests wait on it. */
function publish(): void {
  const now = performance.now()
  const ignored = guard.ignored(now)
  const root = document.documentElement
  clearTimeout(timer)
  if (!ignored) return root.removeAttribute('data-guarded')
  root.dataset.guarded = [ignored.ids].flat().join(' ')
  timer = setTimeout(publish, ignored.until - now)
}

/** Layers call this as they come to the top. See `Guard`. */
export function guardInput(arrival: Arrival | undefined): void {
  lastClick.isOutdated = true
  guard.begin(arrival, performance.now())
  publish()
}

/**
 * Call it once for each press or repeat. True if that was meant for what was on screen before.
 * `at` is when it was made: a slow machine hands over keys long after, while it is busy with a new screen.
 */
export function isStale(id: string, isRepeat: boolean, at: number): boolean {
  if (isRepeat) return !guard.mayRepeat(id)
  const counts = guard.press(id, at)
  publish()
  return !counts
}

/** The second half of a double-click reaches nothing but what the first half did. */
export function watchDoubleClicks(): void {
  let isIgnored = false
  const onDown = ({ clientX: x, clientY: y, timeStamp: at }: PointerEvent): void => {
    const isSecond =
      at - lastClick.at < DOUBLE_CLICK_MS &&
      Math.hypot(x - lastClick.x, y - lastClick.y) <= DOUBLE_CLICK_PIXELS
    isIgnored = isSecond && lastClick.isOutdated
    lastClick = { x, y, at, isOutdated: isIgnored }
    if (!isIgnored) guard.click(performance.now())
    publish()
  }
  const stop = (event: MouseEvent): void => {
    // Keys and pads click too, with a count of 0.
    if (!isIgnored || (event.type === 'click' && event.detail === 0)) return
    event.preventDefault()
    event.stopPropagation()
  }
  window.addEventListener('pointerdown', onDown, true)
  for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick'] as const)
    window.addEventListener(type, stop, true)
}
