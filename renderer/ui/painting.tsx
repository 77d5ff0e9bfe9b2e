import { useEffect, useRef, type ReactNode } from 'react'
import type { Painter } from '#renderer/stage/paint.ts'
import { isMotionReduced, useSettings } from '#renderer/state/settings.ts'
import { HUES } from '#renderer/theme/tokens.ts'
import { usePixelSize } from './use-pixel-size.ts'

/** With reduced motion, an animation shows how it looks this far in. */
const STILL_SECONDS = 3600

interface Props {
  paint: Painter
  /** Repaints on each frame for this long. */
  seconds?: number
  /** The animation starts again when this changes. */
  subject?: string | number
  /** For screen readers. With none, the picture is decoration. */
  label?: string
}

/** A picture painted by code. It fills its parent, and is sharp at any size. */
export function Painting({ paint, seconds = 0, subject, label }: Props): ReactNode {
  const frame = useRef<HTMLSpanElement>(null)
  const canvas = useRef<HTMLCanvasElement>(null)
  const startedAt = useRef(0)
  const size = usePixelSize(frame)
  const settings = useSettings()
  const hues = HUES[settings.palette]
  const isStill = seconds > 0 && isMotionReduced(settings)

  useEffect(() => {
    startedAt.current = performance.now()
  }, [subject])

  useEffect(() => {
    const pen = canvas.current?.getContext('2d')
    if (!pen || !size) return undefined
    let request = 0
    const draw = (): void => {
      const elapsed = Math.min(
        seconds,
        isStill ? STILL_SECONDS : (performance.now() - startedAt.current) / 1000,
      )
      // Clears the canvas and the pen's state, as `reset` would. Safari has that only from 17.2.
      pen.canvas.width = size.width
      paint(pen, { ...size, hues, seconds: elapsed })
      if (elapsed < seconds && !isStill) request = requestAnimationFrame(draw)
    }
    draw()
    return () => cancelAnimationFrame(request)
  }, [paint, size, hues, seconds, isStill, subject])

  return (
    <span
      className="painting"
      ref={frame}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      <canvas ref={canvas} width={size?.width ?? 0} height={size?.height ?? 0} />
    </span>
  )
}
