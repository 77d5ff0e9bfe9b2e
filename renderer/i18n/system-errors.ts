import { defineTexts } from './texts.ts'

const t = defineTexts('system-errors', {
  en: {
    denied: 'permission is denied',
    busy: 'another program is using it',
    blocked: 'another file or folder is in the way',
    full: 'the disk is full',
    readOnly: 'the disk is read-only',
    code: 'system error {{code}}',
    other: 'freeplay.log says why',
  },
  vi: {
    denied: 'không có quyền truy cập',
    busy: 'một chương trình khác đang dùng',
    blocked: 'bị vướng một tệp hoặc thư mục khác',
    full: 'ổ đĩa đầy',
    readOnly: 'ổ đĩa chỉ cho đọc',
    code: 'lỗi hệ thống {{code}}',
    other: 'lý do được ghi trong freeplay.log',
  },
})

const CODES = {
  denied: ['EACCES', 'EPERM'],
  busy: ['EBUSY', 'EADDRINUSE'],
  blocked: ['EISDIR', 'ENOTDIR', 'EEXIST', 'ENOTEMPTY'],
  full: ['ENOSPC', 'EDQUOT'],
  readOnly: ['EROFS'],
}
const CAUSES = Object.keys(CODES) as (keyof typeof CODES)[]

/** The cause in the player's language. Node's own message is English, and starts with a code. */
export function describeSystemError(message: string): string {
  const code = /^(?:listen )?(E[A-Z]+)\b/.exec(message)?.[1]
  if (!code) return t('other')
  return t(CAUSES.find((cause) => CODES[cause].includes(code)) ?? 'code', { code })
}
