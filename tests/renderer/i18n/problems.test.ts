import { expect, it } from 'vitest'
import { BotFailure } from '#electron/services/bots/bot-failure.ts'
import { i18n } from '#renderer/i18n/texts.ts'
import '#renderer/start-up/problems.ts'
import { explain } from '#renderer/state/toasts.ts'
import { InputError } from '#shared/engine/input-error.ts'

it.each([
  ['bot-write-failed', "EACCES: permission denied, mkdir 'bots'", ': không có quyền truy cập.'],
  ['log-failed', 'ENOSPC: no space left on device, write', ' log: ổ đĩa đầy.'],
  ['log-failed', 'EIO: i/o error, write', ' log: lỗi hệ thống EIO.'],
  ['cannot-listen', 'listen EADDRINUSE: address already in use', ': một chương trình khác đang dùng.'],
])('explains %s, after "%s", with no English', async (code, detail, ending) => {
  await i18n.changeLanguage('vi')
  const text = explain(new InputError(detail, code, { detail, folder: 'log', address: '127.0.0.1' }))
  expect(text.slice(-ending.length)).toBe(ending)
})

it('says why a bot failed', async () => {
  await i18n.changeLanguage('vi')
  const failure = new BotFailure('bot.py', 'timed-out', 'timed out: no answer within 5 s.')
  expect(explain(failure)).toBe('Bot nghĩ quá lâu mà không trả lời.')
})
