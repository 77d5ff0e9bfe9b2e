import {
  createContext,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactNode,
} from 'react'
import { onDeviceEvent, type DeviceListener } from '#renderer/input/devices.ts'
import type { Arrival } from '#renderer/input/guard.ts'
import { ensureFocus, menuLayers, topLayer, type MenuHandler, type MenuLayer } from '#renderer/input/menu.ts'
import { guardInput } from '#renderer/input/stale-presses.ts'

const LayerContext = createContext<MenuLayer | undefined>(undefined)

interface Props extends HTMLAttributes<HTMLDivElement> {
  /** 0 for a screen; dialogs count up from there. */
  depth?: number
  onBack?: () => void
  /** Keeps out presses that were meant for what was there before. Without it, any fresh press counts. */
  guard?: Arrival
}

let top: MenuLayer | undefined

function followTop(arrival: Arrival | undefined): void {
  for (const layer of menuLayers) layer.element?.toggleAttribute('inert', layer !== topLayer())
  if (top !== topLayer()) guardInput(arrival)
  top = topLayer()
}

function enter(layer: MenuLayer): () => void {
  menuLayers.add(layer)
  followTop(layer.guard)
  ensureFocus()
  return () => {
    menuLayers.delete(layer)
    followTop(topLayer()?.guard && 'asked')
    // After React's own commit, which would put the focus back on what it removed.
    queueMicrotask(ensureFocus)
  }
}

function update(layer: MenuLayer, changes: Partial<MenuLayer>): void {
  Object.assign(layer, changes)
}

/** A screen or a dialog: while it is on top, the focus stays inside it, and it takes the menu's input. */
export function Layer({ depth = 0, onBack, guard, ...attributes }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const [layer] = useState<MenuLayer>(() => ({ element: null, depth, handlers: new Set(), onBack, guard }))
  useLayoutEffect(() => update(layer, { element: element.current, depth, onBack, guard }))
  useLayoutEffect(() => enter(layer), [layer])
  useEffect(() => void ensureFocus())
  return (
    <LayerContext value={layer}>
      <div ref={element} {...attributes} />
    </LayerContext>
  )
}

function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value)
  useLayoutEffect(() => {
    latest.current = value
  })
  return latest
}

/** Sees the menu's actions before they move the focus, while the enclosing layer is on top. */
export function useMenuInput(handler: MenuHandler): void {
  const layer = use(LayerContext)
  const latest = useLatest(handler)
  useLayoutEffect(() => {
    const handle: MenuHandler = (...input) => latest.current(...input)
    layer?.handlers.add(handle)
    return () => void layer?.handlers.delete(handle)
  }, [layer, latest])
}

/** Sees keys and buttons before the menus do. Presses come only while the enclosing layer is on top. */
export function useDeviceInput(listener: DeviceListener): void {
  const layer = use(LayerContext)
  const latest = useLatest(listener)
  useLayoutEffect(
    () =>
      onDeviceEvent((event) => {
        const isForTop = event.type === 'press' || event.type === 'repeat'
        return (!isForTop || topLayer() === layer) && latest.current(event)
      }),
    [layer, latest],
  )
}

/** Sees a key before the devices' listeners and the focused element do, while the enclosing layer is on top. */
export function useKeyDown(listener: (event: KeyboardEvent) => void): void {
  const layer = use(LayerContext)
  const latest = useLatest(listener)
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (topLayer() === layer) latest.current(event)
    }
    window.addEventListener('keydown', onKeyDown, true)
    return () => window.removeEventListener('keydown', onKeyDown, true)
  }, [layer, latest])
}
