import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type PointerEvent,
  type ReactNode,
  type RefObject,
} from 'react'
import type { PlayParts } from '#renderer/cabinet.ts'
import { PAD, type Scheme } from '#renderer/input/controls.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import { DIRECTIONS, type Direction } from '#shared/grid/direction.ts'
import { Fingers, type Gesture } from './fingers.ts'
import { directionOf, Drag, Swipe } from './gestures.ts'
import type { HeldControls } from './held-controls.ts'
import { t } from './texts.ts'
import { sendToParty } from './visit.ts'

const ARROWS = {
  UP: { icon: 'up', button: PAD.dpadUp },
  DOWN: { icon: 'down', button: PAD.dpadDown },
  LEFT: { icon: 'left', button: PAD.dpadLeft },
  RIGHT: { icon: 'right', button: PAD.dpadRight },
} as const
/** Of the pad's width. A thumb that rests in the middle steers nowhere. */
const DEAD_ZONE = 0.08

/** Whatever a real pad's D-pad does, the one on the screen does. */
function controlFor({ controls }: Scheme, direction: Direction): string | undefined {
  return Object.keys(controls).find((name) => controls[name]?.buttons.includes(ARROWS[direction].button))
}

/** Gives the gesture what happens anywhere on the surface but on its buttons. */
function listen(surface: HTMLElement, gesture: Gesture): () => void {
  const listening = new AbortController()
  const fingers = new Fingers(gesture)
  const onDown = (event: globalThis.PointerEvent): void => {
    if (!(event.target instanceof Element && event.target.closest('button, .guest-pad'))) fingers.down(event)
  }
  const onMove = (event: globalThis.PointerEvent): void =>
    event.pointerType === 'mouse' && event.buttons === 0 ? gesture.move(event) : fingers.move(event)
  const onUp = (event: globalThis.PointerEvent): void => fingers.up(event)
  surface.addEventListener('pointerdown', onDown, listening)
  surface.addEventListener('pointermove', onMove, listening)
  window.addEventListener('pointerup', onUp, listening)
  window.addEventListener('pointercancel', onUp, listening)
  return () => listening.abort()
}

/** A thumb can slide from one arrow to the next, and each thumb holds its own. */
function DirectionPad({
  scheme,
  held,
  onUse,
}: {
  scheme: Scheme
  held: HeldControls
  onUse(this: void): void
}): ReactNode {
  const [lit, setLit] = useState<Direction[]>([])
  const thumbs = useRef(new Map<number, Direction>())
  const steer = (thumb: number, direction: Direction | undefined): void => {
    if (direction === thumbs.current.get(thumb)) return
    if (direction) thumbs.current.set(thumb, direction)
    else thumbs.current.delete(thumb)
    setLit([...thumbs.current.values()])
    const control = direction && controlFor(scheme, direction)
    if (control) held.press(`pad-${thumb}`, control)
    else held.release(`pad-${thumb}`)
  }
  const follow = ({ currentTarget, pointerId, clientX, clientY, buttons }: PointerEvent): void => {
    if (buttons === 0) return
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    const offset = { x: (clientX - left) / width - 0.5, y: (clientY - top) / height - 0.5 }
    if (Math.hypot(offset.x, offset.y) > DEAD_ZONE) steer(pointerId, directionOf(offset))
  }
  return (
    <div
      className="guest-pad"
      aria-hidden
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId)
        onUse()
        follow(event)
      }}
      onPointerMove={follow}
      onLostPointerCapture={({ pointerId }) => steer(pointerId, undefined)}
    >
      {DIRECTIONS.filter((direction) => controlFor(scheme, direction)).map((direction) => (
        <span key={direction} data-direction={direction} data-lit={lit.includes(direction) || undefined}>
          <Icon name={ARROWS[direction].icon} />
        </span>
      ))}
    </div>
  )
}

interface Props {
  controls: NonNullable<PlayParts['controls']>
  held: HeldControls
  /** Where swipes and drags count. */
  surface: RefObject<HTMLElement | null>
}

/** Made from the game's scheme: a pad or a track for its directions, and a button for each other control. */
export function TouchControls({ controls: { scheme, touch = 'swipe' }, held, surface }: Props): ReactNode {
  const knob = useRef<HTMLSpanElement>(null)
  const swipe = useMemo(
    () => new Swipe(held, (direction) => controlFor(scheme, direction), touch === 'swipe'),
    [held, scheme, touch],
  )
  useEffect(() => {
    if (!surface.current) return undefined
    const point = (x: number): void => {
      knob.current?.style.setProperty('--x', String(x))
      sendToParty({ type: 'point', x })
    }
    const setClick = (isDown: boolean): void =>
      isDown && scheme.click ? held.press('click', scheme.click) : held.release('click')
    return listen(surface.current, touch === 'drag' ? new Drag(surface.current, point, setClick) : swipe)
  }, [surface, swipe, touch, held, scheme])

  const directions = DIRECTIONS.map((direction) => controlFor(scheme, direction))
  const buttons = Object.entries(scheme.controls).filter(([name]) => !directions.includes(name))
  return (
    <>
      <div className="guest-steering">
        {touch === 'drag' ? (
          <div className="guest-track">
            <span ref={knob} />
            {t('drag')}
          </div>
        ) : (
          <>
            <DirectionPad scheme={scheme} held={held} onUse={() => swipe.stop()} />
            <small className="muted">{t('swipe')}</small>
          </>
        )}
        <Legend lines={linesOf(scheme)} />
      </div>
      <div className="guest-buttons">
        {buttons.map(([name, control]) => (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            data-control={name}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId)
              held.press(`button-${event.pointerId}`, name)
            }}
            onLostPointerCapture={({ pointerId }) => held.release(`button-${pointerId}`)}
          >
            {control.label()}
          </button>
        ))}
      </div>
    </>
  )
}
