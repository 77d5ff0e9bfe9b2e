import { defineTexts } from '#renderer/i18n/texts.ts'
import { at } from '#shared/engine/basics.ts'
import type { State } from '#shared/games/redshirt/state.ts'

const t = defineTexts('redshirt-diary', {
  en: {
    sent1: 'The ensign gets on so well with aliens that I have sent him to meet more.',
    sent2: 'The planet is perfectly safe. I shall stay up here and keep an eye on it.',
    sent3: 'I asked for a volunteer. Everyone else took one step back.',
    sent4: 'Our scanners found no life down there, apart from the teeth.',
    sent5: 'He says he retires next week. What could possibly go wrong?',
    sent6: 'Someone has to find out what that growling is.',
    back1: 'We lost a fine crewman today. I believe his name had a vowel in it.',
    back2: 'The doctor calls it a mild case of being eaten.',
    back3: 'Good news: the shirt can be mended.',
    back4: 'First contact was a success. They found us delicious.',
    back5: 'Note to stores: order more red.',
  },
  vi: {
    sent1: 'Cậu lính ấy hợp với quái vật quá, nên tôi cử cậu đi làm quen thêm.',
    sent2: 'Hành tinh này an toàn tuyệt đối. Tôi sẽ ở trên này trông chừng.',
    sent3: 'Tôi hỏi ai xung phong. Những người khác đều lùi một bước.',
    sent4: 'Máy quét không thấy sự sống nào dưới đó, chỉ thấy toàn răng.',
    sent5: 'Cậu ấy bảo tuần sau về hưu. Làm gì có chuyện gì được chứ?',
    sent6: 'Phải có người xuống xem tiếng gầm gừ đó là gì.',
    back1: 'Hôm nay ta mất một người lính giỏi. Hình như tên cậu ấy có dấu.',
    back2: 'Bác sĩ bảo chỉ là bị ăn thịt thể nhẹ.',
    back3: 'Tin vui: cái áo vẫn vá lại được.',
    back4: 'Lần đầu gặp gỡ rất thành công. Họ khen chúng ta ngon.',
    back5: 'Nhắc nhà kho: đặt thêm áo đỏ.',
  },
})

const SENT_AWAY = ['sent1', 'sent2', 'sent3', 'sent4', 'sent5', 'sent6'] as const
const BROUGHT_BACK = ['back1', 'back2', 'back3', 'back4', 'back5'] as const

/** What the captain makes of a catch. The score picks the line, so that it varies but a replay keeps it. */
export function diaryLine({ isAway, score, lives }: State): string {
  const lines = isAway ? BROUGHT_BACK : SENT_AWAY
  return t(at(lines, (score / 10 + lives) % lines.length))
}
