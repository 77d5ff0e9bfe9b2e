import { defineTexts, type Translate } from '#renderer/i18n/texts.ts'
import type { LevelProblem } from '#shared/games/arkanoid/level-file.ts'

export const problemText: Translate<LevelProblem | 'level-unreadable' | 'atLine'> = defineTexts(
  'arkanoid-problems',
  {
    en: {
      atLine: 'Line {{line}}: {{cause}}',
      'level-unreadable': 'The file cannot be read.',
      'level-too-large': 'The file is larger than 1 MB.',
      'level-not-text': 'This is not a text file. Save it as plain text or CSV.',
      'level-empty': 'There are no bricks. The first line of numbers is the offset, not a brick.',
      'level-too-many': 'There are more than 5,000 bricks.',
      'level-not-three': '“{{found}}” is not three whole numbers: x, y and type.',
      'level-not-whole': '“{{found}}” is not a whole number.',
      'level-ambiguous': '“{{found}}” can be read in two ways. Write it with digits only.',
      'level-not-offset':
        '“{{found}}” looks like a mistyped offset. Write three numbers, with no letters, or put # before a title.',
      'level-too-far': '“{{found}}” is too far from the field.',
    },
    vi: {
      atLine: 'Dòng {{line}}: {{cause}}',
      'level-unreadable': 'Không đọc được tệp.',
      'level-too-large': 'Tệp lớn hơn 1 MB.',
      'level-not-text': 'Đây không phải tệp văn bản. Hãy lưu dưới dạng văn bản thuần hoặc CSV.',
      'level-empty': 'Không có viên gạch nào. Dòng số đầu tiên là độ lệch, không phải gạch.',
      'level-too-many': 'Có hơn 5.000 viên gạch.',
      'level-not-three': '“{{found}}” không phải ba số nguyên: x, y và loại.',
      'level-not-whole': '“{{found}}” không phải số nguyên.',
      'level-ambiguous': '“{{found}}” có thể hiểu theo hai cách. Hãy chỉ viết các chữ số.',
      'level-not-offset':
        '“{{found}}” có vẻ là độ lệch gõ nhầm. Hãy viết ba số, không lẫn chữ cái, hoặc thêm # trước tiêu đề.',
      'level-too-far': '“{{found}}” ở quá xa sân chơi.',
    },
  },
)
