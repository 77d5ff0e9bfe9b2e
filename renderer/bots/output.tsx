import { useEffect, useState, type ReactNode } from 'react'
import { onHostEvent } from '#renderer/host/bridge.ts'

/** What outside bots print, beside the field. */
export function BotOutput(): ReactNode {
  const [output, setOutput] = useState('')
  useEffect(
    () => onHostEvent('botOutput', ({ text }) => setOutput((before) => (before + text).slice(-400))),
    [],
  )
  return <pre>{output}</pre>
}
