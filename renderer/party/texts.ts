import { currentLanguage, defineTexts } from '#renderer/i18n/texts.ts'
import type { Pause } from '#shared/party/protocol.ts'

/** What both the party's computer and its guests say. */
export const t = defineTexts('party', {
  en: {
    joined: '{{name}} has joined the party.',
    away: 'Away',
    tally: 'Tonight’s wins',
    noWins: 'Nobody has won yet.',
    resume: 'Resume',
    'pause.away': 'Waiting for {{names}}',
    'pause.guest': 'Paused by {{names}}',
    'pause.computer': 'Paused at the big screen',
    'pause.hidden': 'Paused: the big screen’s tab is hidden',
    'pause.count-in': 'Get ready!',
  },
  vi: {
    joined: '{{name}} đã vào hội.',
    away: 'Đang vắng',
    tally: 'Số ván thắng tối nay',
    noWins: 'Chưa ai thắng ván nào.',
    resume: 'Chơi tiếp',
    'pause.away': 'Đang chờ {{names}}',
    'pause.guest': '{{names}} đã tạm dừng',
    'pause.computer': 'Màn hình lớn đã tạm dừng',
    'pause.hidden': 'Tạm dừng: thẻ trên màn hình lớn đang ẩn',
    'pause.count-in': 'Sẵn sàng!',
  },
})

export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat(currentLanguage()).format(names)
}

export function describePause({ cause, names }: Pause): string {
  return t(`pause.${cause}`, { names: listNames(names) })
}
