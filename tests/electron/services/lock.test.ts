import { once } from 'node:events'
import { createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { folderKey, knock, lockOrKnock } from '#electron/services/lock.ts'
import { tempDir } from '../host-support/folders.ts'

const request = { launch: null, shows: true }

test('of several starts at once one gets the lock, and hears the others', async () => {
  const dir = tempDir()
  const onKnock = vi.fn()
  const locks = await Promise.all([1, 2, 3].map(() => lockOrKnock(dir, request, onKnock)))
  expect(locks.filter(Boolean)).toHaveLength(1)
  await expect.poll(() => onKnock.mock.calls, { timeout: 30_000 }).toEqual([[request], [request]])
  locks.find(Boolean)!.release()
  expect(await knock(dir, request)).toBe(false)
})

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test.for([
    ['Freeplay 1.0', '\0'],
    ['a Node that refuses NUL in a name', '-'],
  ])('the lock is shared with %s', async ([, padding], { skip }) => {
    const dir = tempDir()
    const address = `\0freeplay-${folderKey(dir)}`.padEnd(108, padding)
    const other = createServer()
    onTestFinished(() => void other.close())
    const listen = () =>
      once(other.listen(address), 'listening').then(
        () => 'listening',
        (error) => error.code,
      )
    skip((await listen()) === 'EINVAL', 'Freeplay 1.0 does not start on this Node')

    const heard = once(other, 'connection').then(([socket]) => text(socket))
    expect(await lockOrKnock(dir, request, () => {})).toBeNull()
    expect(JSON.parse(await heard)).toEqual(request)
    other.close()

    const lock = await lockOrKnock(dir, request, () => {})
    expect(await listen()).toBe('EADDRINUSE')
    lock!.release()
  })
})
