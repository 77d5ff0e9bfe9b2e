import { expect, it, onTestFinished, vi } from 'vitest'
import { logError } from '#renderer/host/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'

it('logs an error, but not a call that a reload cut short', () => {
  const call = vi.fn(async () => ({ ok: true, value: null }))
  vi.stubGlobal('window', { freeplay: { call, listen: () => {} } })
  onTestFinished(() => void vi.unstubAllGlobals())
  logError(new InputError('The command has ended.', 'disconnected'))
  logError('Something else')
  expect(call.mock.calls).toEqual([['log', 'Something else']])
})
