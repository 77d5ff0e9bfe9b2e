import electron from 'electron'
import { startShell } from './shell/start.ts'

// No top-level await here: `ready` waits for this module to finish.
startShell(electron, process.argv.slice(1))
