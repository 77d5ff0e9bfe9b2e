import { afterEach, expect, it, vi } from 'vitest'
import { playSound } from '#renderer/audio/synth.ts'

vi.mock('#renderer/audio/mixer.ts')

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it('asks for sound again after a phone has interrupted it, until it is given', () => {
  const resume = vi.fn(() => Promise.reject(new Error('A call is under way')))
  const context = { state: 'running', resume }
  vi.useFakeTimers()
  vi.stubGlobal('window', {})
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } })
  vi.stubGlobal('AudioContext', function () {
    return context
  })
  const asked = ['running', 'interrupted', 'suspended', 'running'].map((state) => {
    context.state = state
    playSound({ notes: [] })
    return resume.mock.calls.length
  })
  expect(asked).toEqual([0, 1, 2, 2])
})
