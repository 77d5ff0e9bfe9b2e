import type { BrowserWindow, Rectangle, Size } from 'electron'
import { z } from 'zod'
import { clamp } from '#shared/engine/basics.ts'
import { Document } from '../services/store/document.ts'
import type { Folder } from '../services/store/folder.ts'

/** 1366×768 at 150% leaves about 440 points between a taskbar and a title bar. */
const MIN_SIZE = { width: 800, height: 400 }
const FIRST_SIZE = { width: 1280, height: 800 }
const SETTLE_MS = 400
/** So much of the title bar must be on a display for the window to be dragged. */
const GRIP = { width: 120, height: 30 }

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  isMaximized: z.boolean(),
  isFullscreen: z.boolean(),
})

export type Placement = z.infer<typeof placementSchema>

export function openPlacement(profile: Folder): Document<Placement> {
  return new Document(profile, 'window', {
    version: 1,
    read: (json) => placementSchema.safeParse(json).data,
    write: (placement) => placement,
    merge: (_stored, waiting) => waiting,
  })
}

function canGrip(bounds: Rectangle, area: Rectangle): boolean {
  const overlap = Math.min(bounds.x + bounds.width, area.x + area.width) - Math.max(bounds.x, area.x)
  return (
    overlap >= GRIP.width &&
    bounds.y >= area.y - GRIP.height &&
    bounds.y + GRIP.height <= area.y + area.height
  )
}

/** Less on a display that has no room for it. */
export function minSizeOn(area: Rectangle): Size {
  return {
    width: Math.min(MIN_SIZE.width, area.width),
    height: Math.min(MIN_SIZE.height, area.height - GRIP.height),
  }
}

/** On a small display, a first start takes all that there is. */
export function startsMaximized(saved: Placement | undefined, primary: Rectangle): boolean {
  return saved?.isMaximized ?? primary.height < FIRST_SIZE.height
}

/** Where to open. With no position, the window is centred, with room for its title bar. */
export function fitBounds(
  saved: Rectangle | undefined,
  primary: Rectangle,
  areas: Rectangle[],
): Partial<Rectangle> {
  // Wayland reports every window at 0,0.
  const hasPosition = saved && (saved.x !== 0 || saved.y !== 0)
  const area = hasPosition ? areas.find((candidate) => canGrip(saved, candidate)) : undefined
  const { width, height } = saved ?? FIRST_SIZE
  const room = area ?? { ...primary, height: primary.height - GRIP.height }
  const least = minSizeOn(area ?? primary)
  return {
    ...(area && saved),
    width: clamp(width, least.width, room.width),
    height: clamp(height, least.height, room.height),
  }
}

/** Writes as the window changes, since no quit event fires when Windows shuts down. */
export function rememberPlacement(
  window: BrowserWindow,
  first: Placement,
  store: (placement: Placement) => void,
): void {
  let { bounds, isMaximized } = first
  let settling: NodeJS.Timeout | undefined
  function save(): void {
    clearTimeout(settling)
    if (window.isDestroyed() || window.isMinimized() || !window.isVisible()) return
    // On X11 a fullscreen window is not maximised, and a maximised one's `getNormalBounds` are its present ones.
    const isFullscreen = window.isFullScreen()
    if (!isFullscreen) isMaximized = window.isMaximized()
    if (!isFullscreen && !isMaximized) bounds = window.getBounds()
    store({ bounds, isMaximized, isFullscreen })
  }
  function saveSoon(): void {
    clearTimeout(settling)
    settling = setTimeout(save, SETTLE_MS)
  }
  window.on('maximize', () => (isMaximized = true))
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
}
