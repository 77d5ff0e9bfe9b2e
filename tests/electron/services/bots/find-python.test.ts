import { execFile } from 'node:child_process'
import { describe, expect, test, vi } from 'vitest'
import { findPython } from '#electron/services/bots/find-python.ts'
import { pretendPlatform } from '#tests/electron/host-support/platform.ts'

vi.mock('node:child_process')

const APPLE = '/usr/bin/python3'
const TOOLS = '/usr/bin/xcode-select'
const HOMEBREW = '/opt/homebrew/bin/python3'
const PYTHON_ORG = '/Library/Frameworks/Python.framework/Versions/Current/bin/python3'

describe.skipIf(process.platform === 'win32')('on a Mac', () => {
  test.each([
    ['nothing', [], undefined],
    ['the developer tools', [TOOLS], APPLE],
    ['those and Homebrew', [TOOLS, HOMEBREW], HOMEBREW],
    ["those and python.org's", [TOOLS, PYTHON_ORG], PYTHON_ORG],
    ['Homebrew and one on the PATH', [HOMEBREW, '/mine/python3'], '/mine/python3'],
  ])("with %s, Apple's Python is started only to be used", async (_case, installed: string[], expected) => {
    pretendPlatform('darwin')
    vi.stubEnv('PATH', '/usr/bin:/bin:/mine')
    for (const name of ['VIRTUAL_ENV', 'CONDA_PREFIX']) vi.stubEnv(name, undefined)
    const started: string[] = []
    vi.mocked(execFile).mockImplementation(((
      command: string,
      _args: unknown,
      _options: unknown,
      done: (error: Error | null, output: string) => void,
    ) => {
      const program = command.startsWith('/') ? command : `/usr/bin/${command}`
      started.push(program)
      const works = installed.includes(program === APPLE ? TOOLS : program)
      done(works ? null : new Error('failed'), 'suitable')
    }) as never)

    expect(await findPython()).toBe(expected)
    expect(started.includes(APPLE)).toBe(expected === APPLE)
  })
})
