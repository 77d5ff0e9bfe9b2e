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
import { ensureFocus, menuLayers, topLayer, type MenuHandler, type MenuLayer } from '#renderer/input/menu.ts'

const LayerContext = createContext<MenuLayer | undefined>(undefined)

interface Props extends HTMLAttributes<HTMLDivElement> {
  /** 0 for a screen; dialogs count up from there. */
  depth?: number
  onBack?: () => void
}

function enter(layer: MenuLayer): () => void {
  const focusedBefore = document.activeElement
  const markCovered = (): void => {
    for (const other of menuLayers) other.element?.toggleAttribute('inert', other !== topLayer())
  }
  menuLayers.add(layer)
  markCovered()
  ensureFocus()
  return () => {
    menuLayers.delete(layer)
    markCovered()
    // After React's own commit, which would put the focus back on what it removed.
    queueMicrotask(() => {
      if (focusedBefore instanceof HTMLElement && document.activeElement === document.body)
        focusedBefore.focus()
      ensureFocus()
    })
  }
}

function update(layer: MenuLayer, changes: Partial<MenuLayer>): void {
  Object.assign(layer, changes)
}

/** A screen or a dialog: while it is on top, the focus stays inside it, and it takes the menu's input. */
export function Layer({ depth = 0, onBack, ...attributes }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const [layer] = useState<MenuLayer>(() => ({ element: null, depth, handlers: new Set(), onBack }))
  useLayoutEffect(() => update(layer, { element: element.current, depth, onBack }))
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
