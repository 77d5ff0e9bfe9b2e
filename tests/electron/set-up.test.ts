// The scripts that run before anything is installed, in a project whose npm and bundler only say that they ran.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PACKAGE_DIR } from '#electron/services/app-files.ts'
import { tempDir } from './host-support/folders.ts'

const native = { version: '1', optional: true, os: [process.platform], cpu: [process.arch] }
const packages = {
  'node_modules/vite': { version: '1' },
  'node_modules/part-gnu': native,
  'node_modules/part-musl': native,
  'node_modules/part-for-others': { ...native, os: ['aix'] },
}

function setUpWith(node: string, installed: string[]) {
  const dir = tempDir({
    ...Object.fromEntries(installed.map((name) => [`node_modules/${name}/package.json`, '{"version":"1"}'])),
    ...Object.fromEntries(['shared', 'renderer', 'electron', 'dist'].map((name) => [`${name}/file`, ''])),
    'build/project.mjs': readFileSync(join(PACKAGE_DIR, 'build/project.mjs')),
    'package-lock.json': JSON.stringify({ packages }),
    'npm-cli.js': 'console.log("npm", process.argv[2])',
    'node_modules/vite/bin/vite.js': 'console.log("built")',
    'run.mjs': `import { setUp } from './build/project.mjs'
      Object.defineProperty(process.versions, 'node', { value: '${node}' })
      setUp()`,
  })
  const env = { ...process.env, npm_execpath: join(dir, 'npm-cli.js') }
  const { status, stderr } = spawnSync(process.execPath, ['run.mjs'], { cwd: dir, env, encoding: 'utf8' })
  return { status, lines: stderr.trim().split('\n') }
}

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s is refused in one line', (node) => {
  expect(setUpWith(node, [])).toEqual({ status: 1, lines: [expect.stringContaining('needs Node 22.12')] })
})

test.each([
  ['20.19.0', 'part-gnu'],
  ['22.12.0', 'part-musl'],
  ['23.0.0', 'part-gnu'],
])('Node %s builds with %s, and installs nothing', (node, part) => {
  expect(setUpWith(node, ['vite', part])).toEqual({ status: 0, lines: ['built'] })
})

test('an install that lacks its native parts is made again', () => {
  expect(setUpWith('24.0.0', ['vite']).lines).toEqual(['Installing dependencies…', 'npm ci', 'built'])
})
