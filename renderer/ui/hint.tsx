import { useEffect, useState, type ReactNode } from 'react'

function focusedHint(): string {
  return document.activeElement?.getAttribute('aria-description') ?? ''
}

/** Shows the `aria-description` of whatever has the focus. Screen readers have read it already. */
export function Hint({ fallback = '' }: { fallback?: string }): ReactNode {
  const [hint, setHint] = useState(focusedHint)
  useEffect(() => {
    const follow = (): void => setHint(focusedHint())
    const observer = new MutationObserver(follow)
    observer.observe(document.body, { subtree: true, attributeFilter: ['aria-description'] })
    document.addEventListener('focusin', follow)
    follow()
    return () => {
      observer.disconnect()
      document.removeEventListener('focusin', follow)
    }
  }, [])
  return (
    <p className="hint" aria-hidden>
      {hint || fallback}
    </p>
  )
}
