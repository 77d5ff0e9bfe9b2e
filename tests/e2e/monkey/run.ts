// npm run monkey -- [--minutes N] [--seed N] [--tour]
import { randomInt } from 'node:crypto'
import { relative } from 'node:path'
import { parseArgs } from 'node:util'
import { range } from '#shared/engine/basics.ts'
import { Findings, walk, type Failure } from './walk.ts'

const LONGEST_WALK_SECONDS = 120
const STEPS_SHOWN = 20

function describe({ fault, start, steps, picture }: Failure) {
  const lastSteps = steps.map((step, index) => `  ${index + 1}. ${step}`).slice(-STEPS_SHOWN)
  const where = `  A picture, with all the steps beside it: ${relative('.', picture)}`
  return [`\nFAILED: ${fault}`, `  On ${start}`, ...lastSteps, where].join('\n')
}

const { values } = parseArgs({
  options: { minutes: { type: 'string' }, seed: { type: 'string' }, tour: { type: 'boolean' } },
})
const seconds = 60 * Number(values.minutes ?? 1)
const firstSeed = Number(values.seed ?? randomInt(1_000_000))
if (!(seconds > 0 && Number.isFinite(seconds) && Number.isInteger(firstSeed) && firstSeed >= 0)) {
  console.error('--minutes takes a number above 0, and --seed a whole number from 0.')
  process.exit(2)
}

const findings = new Findings()
// Two at least: one from an empty folder, and one from a fixture.
const walkCount = Math.max(2, Math.ceil(seconds / LONGEST_WALK_SECONDS))
let shownCount = 0
for (const index of range(walkCount)) {
  await walk(firstSeed + index, seconds / walkCount, findings, index === 0 && values.tour === true)
  for (const failure of [...findings.failures.values()].slice(shownCount)) console.log(describe(failure))
  shownCount = findings.failures.size
}

const list = (names: Set<string>) => [...names].sort().join(', ') || 'none'
console.log(`
Steps: ${findings.stepCount}
Screens: ${list(findings.screens)}
Dialogs: ${list(findings.dialogs)}
Renderers: ${list(findings.renderers)}
Modes played: ${list(findings.modes)}
Modes played to their results: ${list(findings.endedModes)}
Failures: ${findings.failures.size}`)
for (const { fault, start } of findings.failures.values()) console.log(`- ${fault.split('\n')[0]} (${start})`)
process.exitCode = findings.failures.size > 0 ? 1 : 0
