import '#renderer/start-up/problems.ts'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { i18n } from '#renderer/i18n/texts.ts'
import { playThrough } from '#renderer/play/play-through.ts'
import { explain } from '#renderer/state/toasts.ts'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { findGame } from '#shared/games/index.ts'

const game = findGame('arkanoid')!
const recording = playBots(game, {
  seed: 1,
  bots: game.botNames.slice(0, 1),
  maxTicks: 200,
}).recording()
const fileWith = (changes: object) => gzipSync(JSON.stringify({ ...recording, ...changes }))

test('a check tells each percent once', () => {
  const told: number[] = []
  playThrough(recording, (fraction) => told.push(Math.round(100 * fraction)))
  expect(told).toEqual(range(101))
})

test.each([
  ['tệp trống', Buffer.alloc(0)],
  ['thiếu một phần', fileWith({}).subarray(0, 60)],
  ['bị thay đổi', Buffer.concat([fileWith({}).subarray(0, -8), Buffer.alloc(8)])],
  ['sau khi lưu', Buffer.from('{"version":1,}')],
  ['không phải bản xem lại', Buffer.from('Dear diary')],
  ['không bao giờ ghi', fileWith({ seed: 'x' })],
  ['không khớp với luật', fileWith({ actions: ['FLY'] })],
  ['48 giờ', fileWith({ ticks: 1e9 })],
  ['mới hơn', fileWith({ rulesVersion: 99 })],
])('a bad replay is explained in Vietnamese alone: %s', async (cause, file) => {
  await i18n.changeLanguage('vi')
  onTestFinished(() => i18n.changeLanguage('en').then(() => {}))
  const text = await Promise.resolve(file).then(playThrough).catch(explain)
  expect(text).toContain(cause)
  expect(text).not.toMatch(/\b(is|it|its|the|expected|replay)\b|[{$]/i)
})
