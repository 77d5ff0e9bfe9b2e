import { ensureBrowser } from './browser.mjs'
import { inModules, setUp, succeeds } from './project.mjs'

setUp()
await ensureBrowser()
const args = process.argv.slice(2)
const projects = args.some((arg) => arg.startsWith('--project')) ? [] : ['--project=unit', '--project=e2e']
const vitest = [inModules('vitest/vitest.mjs'), 'run', ...projects, ...args]
process.exitCode = succeeds(process.execPath, vitest, { stdio: 'inherit' }) ? 0 : 1
