import { expect, it } from 'vitest'
import { TONES, withTone } from '#renderer/ui/vietnamese.ts'

it.each([
  ['VIÊT', TONES.toneDot, 'VIỆT'],
  ['Việt', TONES.toneAcute, 'Viết'],
  ['Viết', TONES.toneAcute, 'Viêt'],
  ['ĐƯƠNG', TONES.toneGrave, 'ĐƯỜNG'],
  ['ă', TONES.toneTilde, 'ẵ'],
  ['Đ', TONES.toneHook, 'Đ'],
])('puts a tone on %s', (text, tone, result) => {
  expect(withTone(text, tone)).toBe(result)
})
