import type { Application } from 'pixi.js'
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react'
import { theApplication } from '#renderer/stage/application.ts'
import { isMotionReduced, languageOf, useSettings } from '#renderer/state/settings.ts'
import { usePixelSize } from '#renderer/ui/use-pixel-size.ts'
import type { Session } from './session.ts'
import { Stage } from './stage.ts'

/** Where a session is drawn. It fills its parent, and borrows the one canvas. */
export function StageSlot({ session }: { session: Session }): ReactNode {
  const slot = useRef<HTMLDivElement>(null)
  const size = usePixelSize(slot)
  const [application, setApplication] = useState<Application>()
  const hasStarted = useSyncExternalStore(session.subscribe, () => session.hasStarted)
  const settings = useSettings()
  const look = [languageOf(settings), settings.palette, isMotionReduced(settings)].join()

  useEffect(() => {
    theApplication().then(setApplication, (error: unknown) => session.fail(error))
  }, [session])

  useEffect(() => {
    if (!application || !size || !hasStarted) return undefined
    const { canvas } = application
    const stage = session.guard(() => new Stage(application, session, size))
    const mounted = new AbortController()
    canvas.addEventListener('webglcontextlost', () => session.onInterruption(), mounted)
    canvas.addEventListener('webglcontextrestored', () => stage?.wake(), mounted)
    slot.current?.append(canvas)
    return () => {
      mounted.abort()
      stage?.destroy()
      canvas.remove()
    }
  }, [application, session, size, hasStarted, look])

  return <div className="stage-slot" ref={slot} aria-hidden />
}
