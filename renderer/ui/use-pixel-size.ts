import { useLayoutEffect, useState, type RefObject } from 'react'

/** While a window is dragged, pictures are stretched; they are painted again when it rests. */
const SETTLE_MS = 120

export interface PixelSize {
  width: number
  height: number
}

/** An element's size in device pixels. Undefined until it is laid out. */
export function usePixelSize(ref: RefObject<HTMLElement | null>): PixelSize | undefined {
  const [size, setSize] = useState<PixelSize>()
  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return undefined
    const measure = (): void => {
      const width = Math.round(element.clientWidth * devicePixelRatio)
      const height = Math.round(element.clientHeight * devicePixelRatio)
      if (width > 0 && height > 0)
        setSize((old) => (old?.width === width && old.height === height ? old : { width, height }))
    }
    let timer: ReturnType<typeof setTimeout> | undefined
    const observer = new ResizeObserver(() => {
      clearTimeout(timer)
      timer = setTimeout(measure, SETTLE_MS)
    })
    // This box also changes when the window moves to a display of another density. Safari lacks it.
    const hasPixelBox = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
    observer.observe(element, { box: hasPixelBox ? 'device-pixel-content-box' : 'content-box' })
    measure()
    return () => {
      observer.disconnect()
      clearTimeout(timer)
    }
  }, [ref])
  return size
}
