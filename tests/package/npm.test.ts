import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { PACKAGE_DIR } from '#electron/services/app-files.ts'
import { startProcess } from '#tests/electron/host-support/host-process.ts'
import { expectBotsToPlay, run, scratch } from './support.ts'

const QUIETLY = ['--prefer-offline', '--no-audit', '--no-fund']

async function expectToWork(freeplay: string) {
  await expectBotsToPlay(freeplay)
  const electron = createRequire(realpathSync(freeplay)).resolve('electron/package.json')
  expect(electron).toContain(realpathSync(scratch))

  const host = await startProcess([freeplay, '--no-open', '--data-dir', join(scratch, 'data')])
  onTestFinished(() => void host.child.kill())
  const script = /assets\/[^"]+\.js/.exec(await (await fetch(host.url)).text())![0]
  expect((await fetch(host.url + script)).status).toBe(200)
  await host.call('quit')
  expect(await host.ended).toEqual({ code: 0, errors: '' })
}

test('the tarball holds only the build, and works once installed', async () => {
  const [packed] = JSON.parse(await run(PACKAGE_DIR, 'npm', 'pack', '--json', '--pack-destination', scratch))
  const others = packed.files.filter(
    ({ path }: { path: string }) => !/^dist\/[^.]|^(package\.json|LICENSE|README\.md)$/.test(path),
  )
  expect(others).toEqual([])
  const project = join(scratch, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  await run(project, 'npm', 'install', ...QUIETLY, `../${packed.filename}`)
  await expectToWork(join(project, 'node_modules/.bin/freeplay'))
})

test('the last commit works installed globally from a git URL', async () => {
  const prefix = join(scratch, 'global')
  await run(
    scratch,
    'npm',
    'install',
    '--global',
    '--prefix',
    prefix,
    ...QUIETLY,
    `git+file://${PACKAGE_DIR}`,
  )
  await expectToWork(join(prefix, 'bin/freeplay'))
})
