import { defineTexts, type Translate } from '#renderer/i18n/texts.ts'
import type { DeluxeLevelProblem } from '#shared/games/arkanoid/deluxe/level-file.ts'
import type { LevelProblem } from '#shared/games/arkanoid/level-file.ts'

export type Problem = LevelProblem | Exclude<DeluxeLevelProblem, 'deluxe-only'> | 'level-unreadable'

export const problemText: Translate<Problem | 'atLine' | 'atRow'> = defineTexts('arkanoid-problems', {
  en: {
    atLine: 'Line {{line}}: {{cause}}',
    atRow: 'Row {{row}}: {{cause}}',
    'deluxe-too-large': 'The file is larger than 20 kB.',
    'deluxe-not-utf8': 'This is not UTF-8 text. Save it as UTF-8.',
    'deluxe-cut-short': 'The file ends too soon: it is cut short, or a closing bracket is missing.',
    'deluxe-no-comma': 'A comma or a closing bracket is missing before {{found}}.',
    'deluxe-stray-comma': 'There is a comma too many before {{found}}.',
    'deluxe-open-quote': 'A closing quote is missing.',
    'deluxe-comment': 'JSON cannot have comments.',
    'deluxe-not-json': '{{found}} is not JSON here. Names and rows go in straight double quotes.',
    'deluxe-not-level': 'This is not a Deluxe level, which has a format, a version and rows.',
    'deluxe-newer': 'It needs a newer Freeplay.',
    'deluxe-no-world': 'The world is {{found}}, but must be 1 to 5.',
    'deluxe-too-tall': 'There are {{found}} rows, and the most is 16.',
    'deluxe-too-wide': 'There are {{found}} signs, and the most is 17.',
    'deluxe-unknown-sign': '{{found}} is not the sign of any brick.',
    'deluxe-empty': 'There is no brick to break.',
    'level-unreadable': 'The file cannot be read.',
    'level-too-large': 'The file is larger than 1 MB.',
    'level-not-text': 'This is not UTF-8 text. Save it as plain text or CSV, in UTF-8.',
    'level-empty': 'There are no bricks. The first line of numbers is the offset, not a brick.',
    'level-too-many': 'There are more than 5,000 bricks.',
    'level-not-three': '“{{found}}” is not three whole numbers: x, y and type.',
    'level-two-numbers':
      'It has two numbers a line, as in MLGame 4.0 and older. Add -1 to the first line, and 0 to each of the others.',
    'level-not-whole': '“{{found}}” is not a whole number.',
    'level-ambiguous': '“{{found}}” can be read in two ways. Write it with digits only.',
    'level-not-offset':
      '“{{found}}” looks like a mistyped offset. Write three numbers, with no letters, or put # before a title.',
    'level-too-far': '“{{found}}” is too far from the field.',
  },
  vi: {
    atLine: 'Dòng {{line}}: {{cause}}',
    atRow: 'Hàng {{row}}: {{cause}}',
    'deluxe-too-large': 'Tệp lớn hơn 20 kB.',
    'deluxe-not-utf8': 'Đây không phải văn bản UTF-8. Hãy lưu lại bằng UTF-8.',
    'deluxe-cut-short': 'Tệp kết thúc quá sớm: tệp bị cụt, hoặc thiếu dấu đóng ngoặc.',
    'deluxe-no-comma': 'Thiếu dấu phẩy hoặc dấu đóng ngoặc trước {{found}}.',
    'deluxe-stray-comma': 'Thừa dấu phẩy trước {{found}}.',
    'deluxe-open-quote': 'Thiếu dấu nháy đóng.',
    'deluxe-comment': 'JSON không được có chú thích.',
    'deluxe-not-json': '{{found}} ở đây không đúng JSON. Tên và các hàng phải nằm trong dấu nháy kép thẳng.',
    'deluxe-not-level': 'Đây không phải màn Deluxe: cần có format, version và rows.',
    'deluxe-newer': 'Tệp cần bản Freeplay mới hơn.',
    'deluxe-no-world': 'Thế giới là {{found}}, nhưng phải từ 1 đến 5.',
    'deluxe-too-tall': 'Có {{found}} hàng, nhưng tối đa là 16.',
    'deluxe-too-wide': 'Có {{found}} ký hiệu, nhưng tối đa là 17.',
    'deluxe-unknown-sign': '{{found}} không phải ký hiệu của loại gạch nào.',
    'deluxe-empty': 'Không có viên gạch nào phá được.',
    'level-unreadable': 'Không đọc được tệp.',
    'level-too-large': 'Tệp lớn hơn 1 MB.',
    'level-not-text': 'Đây không phải văn bản UTF-8. Hãy lưu dưới dạng văn bản thuần hoặc CSV, bằng UTF-8.',
    'level-empty': 'Không có viên gạch nào. Dòng số đầu tiên là độ lệch, không phải gạch.',
    'level-too-many': 'Có hơn 5.000 viên gạch.',
    'level-not-three': '“{{found}}” không phải ba số nguyên: x, y và loại.',
    'level-two-numbers':
      'Mỗi dòng chỉ có hai số, như ở MLGame 4.0 trở về trước. Hãy thêm -1 vào cuối dòng đầu, và 0 vào cuối các dòng còn lại.',
    'level-not-whole': '“{{found}}” không phải số nguyên.',
    'level-ambiguous': '“{{found}}” có thể hiểu theo hai cách. Hãy chỉ viết các chữ số.',
    'level-not-offset':
      '“{{found}}” có vẻ là độ lệch gõ nhầm. Hãy viết ba số, không lẫn chữ cái, hoặc thêm # trước tiêu đề.',
    'level-too-far': '“{{found}}” ở quá xa sân chơi.',
  },
})
