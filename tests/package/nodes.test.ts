// The built command on the oldest Node 22 that we accept and on the newest Node, both from conda-forge.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { DIST_DIR } from '#electron/services/app-files.ts'
import { FREEPLAY, startProcess } from '#tests/electron/host-support/host-process.ts'
import { expectBotsToPlay, run, scratch } from './support.ts'

const hasMicromamba = spawnSync('micromamba', ['--version']).status === 0
if (!hasMicromamba) console.warn('Other versions of Node are not tried: micromamba is not on PATH.')

/** Gives a `freeplay` command that runs on that Node. */
async function installNode(name: string, packages: string[]): Promise<string> {
  const prefix = join(scratch, name)
  const channel = ['--override-channels', '--channel', 'conda-forge']
  await run(scratch, 'micromamba', 'create', '--quiet', '--yes', '--prefix', prefix, ...channel, ...packages)
  console.log(`The ${name} Node is ${(await run(scratch, `${prefix}/bin/node`, '--version')).trim()}.`)
  const freeplay = join(prefix, 'freeplay')
  writeFileSync(freeplay, `#!/bin/sh\nexec "${prefix}/bin/node" "${DIST_DIR}/cli.js" "$@"`, { mode: 0o755 })
  return freeplay
}

async function expectToServeAndLock(first: string[], second: string[]) {
  const args = ['--no-open', '--data-dir', join(scratch, 'data')]
  const host = await startProcess([...first, ...args])
  onTestFinished(() => void host.child.kill())
  expect(host.url || (await host.ended).errors).toMatch(/^http:/)
  expect(await (await fetch(host.url)).text()).toContain('<title>Freeplay')
  expect(await host.call('load')).toMatchObject({ ok: true })

  const late = await startProcess([...second, ...args])
  onTestFinished(() => void late.child.kill())
  expect(late.url).toBe('')
  expect(await late.ended).toEqual({ code: 0, errors: expect.stringContaining('already open') })
  await host.call('quit')
  expect(await host.ended).toEqual({ code: 0, errors: '' })
}

describe.runIf(hasMicromamba)('the command', () => {
  test.each([
    // nodejs.org builds that Node with an older libuv than conda-forge would pick.
    ['oldest', ['nodejs=22.12', 'libuv<1.51']],
    ['newest', ['nodejs']],
  ])(
    'on the %s Node plays bots, serves the arcade, and shares its lock with this Node',
    async (name, packages) => {
      const freeplay = await installNode(name, packages)
      await expectBotsToPlay(freeplay)
      await expectToServeAndLock([freeplay], FREEPLAY)
      await expectToServeAndLock(FREEPLAY, [freeplay])
    },
  )
})
