import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Box } from '#renderer/stage/paint.ts'
import { useToasts } from '#renderer/state/toasts.ts'
import { overlapOf, placeToast, WEIGHTS, type Obstacle } from './toast-places.ts'

/** What lies under a toast can change at any time, with no one event to tell. */
const FOLLOW_MS = 100
const GAP_PIXELS = 4

function withGap({ x, y, width, height }: Box): Box {
  const gap = width === 0 ? 0 : GAP_PIXELS
  return { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap }
}

/** The visible part of a node's box: what is scrolled out of sight is cut off. */
function obstacleOf(node: Node, whole: Box, weight: number): Obstacle {
  let box = whole
  for (let frame = node.parentElement; frame; frame = frame.parentElement)
    if (getComputedStyle(frame).overflowY !== 'visible') box = overlapOf(box, frame.getBoundingClientRect())
  return { x: box.x, y: box.y, width: box.width, height: box.height, weight }
}

function elements(selector: string, weight: number): Obstacle[] {
  return [...document.querySelectorAll(`:is(${selector}):not([inert] *)`)].map((element) =>
    obstacleOf(element, withGap(element.getBoundingClientRect()), weight),
  )
}

function* words(): Generator<Obstacle> {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest('[inert], .unseen, .toast, button')) continue
    range.selectNodeContents(node)
    yield obstacleOf(node, range.getBoundingClientRect(), WEIGHTS.words)
  }
}

/** Oldest first, so that a newer toast gives way. */
function arrange(layer: HTMLElement): void {
  const room = layer.getBoundingClientRect()
  const obstacles = [
    ...elements('button, input, [tabindex="0"]', WEIGHTS.control),
    ...words(),
    ...elements('.field, .dialog', WEIGHTS.picture),
  ]
  for (const toast of layer.querySelectorAll<HTMLElement>('.toast')) {
    const box = toast.getBoundingClientRect()
    const isPlaced =
      toast.style.translate !== '' && box.right < room.right + 1 && box.bottom < room.bottom + 1
    const place = placeToast(box, isPlaced, room, obstacles)
    toast.style.translate = `${place.x - room.x}px ${place.y - room.y}px`
    obstacles.push({ ...withGap(place), weight: WEIGHTS.toast })
  }
}

/** Shows the toasts, each where it covers no button. */
export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts)
  const layer = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = layer.current
    if (!element || toasts.length === 0) return undefined
    arrange(element)
    const timer = setInterval(() => arrange(element), FOLLOW_MS)
    return () => clearInterval(timer)
  }, [toasts])
  return (
    <div ref={layer} className="toasts" role="status">
      {toasts.map(({ text, tone }) => (
        <p key={text} className={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  )
}
