import './no-eval.ts'
import './ui/styles/index.css'
import { createRoot } from 'react-dom/client'
import { jumpTo } from '#renderer/flow/screens.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { App } from './app.tsx'
import { logError } from './host/bridge.ts'
import { startUp } from './start-up/start-up.ts'

const root = createRoot(document.getElementById('root') ?? document.body, { onCaughtError: () => {} })

startUp()
  .catch((error: unknown) => {
    logError(error)
    jumpTo({ name: 'halted', reason: 'failed', detail: messageOf(error) })
  })
  .finally(() => root.render(<App />))
