import { defineTexts } from '#renderer/i18n/texts.ts'
import './problems.ts'

export const t = defineTexts('start-up', {
  en: {
    unknownFile: '{{name}} is neither a replay nor a level.',
    exported: 'Saved as {{file}}',
    padConnected: 'Pad connected.',
    oddPadConnected: 'Pad connected. If its buttons seem mixed up, set it up under Settings, Controls.',
    noticesTitle: 'Before you play',
    'notice-restored':
      '{{file}} was damaged, so its last good copy has taken over. The damaged file is kept as {{detail}}.',
    'notice-damaged':
      '{{file}} was damaged and had no good copy, so it starts empty. The damaged file is kept as {{detail}}.',
    'notice-missing': '{{file}} was missing, so its last good copy has taken over.',
    'notice-merged':
      '{{file}} had been replaced by an older version, or another computer’s. It has been merged with its copy, so nothing is lost.',
    'notice-changed': '{{file}} was changed outside Freeplay, and has been read again.',
    'notice-not-utf8':
      '{{file}} must be saved as UTF-8, and the damaged one is not. To get back what it holds, save it as UTF-8 under its old name.',
    'notice-rewritten':
      'The data folder was deleted, and has been written again from memory. Bots, logs and some replays may be gone.',
    'notice-not-backed-up': '{{file}} is too large or cannot be read, so it is not in the backup.',
    'notice-unreadable':
      '{{file}} cannot be read just now ({{reason}}). It is left as it is, and Freeplay keeps trying.',
    'notice-newer':
      '{{file}} is from a newer Freeplay, and is left as it is. What you do now is kept beside it.',
    'notice-skipped':
      'Entries in {{file}} that could not be understood: {{detail}}. They are kept, but not shown.',
    'notice-disk-full':
      'The disk is full, so {{file}} is not saved yet. Play on: it is saved as soon as there is room.',
    'notice-read-only':
      'The data folder is read-only, so {{file}} is not saved yet. Play on: Freeplay keeps trying.',
    'notice-in-use':
      '{{file}} is in use by another program, or is marked read-only, so it is not saved yet. Play on: Freeplay keeps trying.',
    'notice-write-failed': '{{file}} could not be saved ({{reason}}). Play on: Freeplay keeps trying.',
    'notice-export-failed': '{{file}} could not be saved: {{reason}}.',
    'notice-not-opened': 'No file manager could open {{file}}.',
    'notice-write-recovered': '{{file}} is saved now.',
    'notice-crashed':
      'The window crashed and has been started again. If you were playing, Continue picks it up.',
  },
  vi: {
    unknownFile: '{{name}} không phải bản xem lại hay màn chơi.',
    exported: 'Đã lưu thành {{file}}',
    padConnected: 'Đã kết nối tay cầm.',
    oddPadConnected: 'Đã kết nối tay cầm. Nếu các nút bị lẫn, hãy thiết lập trong Cài đặt, Điều khiển.',
    noticesTitle: 'Trước khi chơi',
    'notice-restored':
      '{{file}} bị hỏng nên bản sao tốt gần nhất đã được dùng. Tệp hỏng được giữ lại với tên {{detail}}.',
    'notice-damaged':
      '{{file}} bị hỏng và không có bản sao tốt nên phải bắt đầu lại. Tệp hỏng được giữ lại với tên {{detail}}.',
    'notice-missing': 'Không thấy {{file}} nên bản sao tốt gần nhất đã được dùng.',
    'notice-merged':
      '{{file}} đã bị thay bằng bản cũ hơn hoặc bản của máy khác. Tệp đã được gộp với bản sao nên không mất gì.',
    'notice-changed': '{{file}} đã được thay đổi bên ngoài Freeplay và vừa được đọc lại.',
    'notice-not-utf8':
      '{{file}} phải được lưu bằng UTF-8, còn tệp hỏng thì không. Muốn lấy lại nội dung, hãy lưu tệp đó bằng UTF-8 với tên cũ.',
    'notice-rewritten':
      'Thư mục dữ liệu đã bị xóa và vừa được ghi lại từ bộ nhớ. Bot, nhật ký và một số bản xem lại có thể đã mất.',
    'notice-not-backed-up': '{{file}} quá lớn hoặc không đọc được nên không có trong bản sao lưu.',
    'notice-unreadable':
      'Hiện không đọc được {{file}} ({{reason}}); tệp được giữ nguyên và Freeplay sẽ thử lại.',
    'notice-newer':
      '{{file}} thuộc bản Freeplay mới hơn và được giữ nguyên. Dữ liệu mới sẽ được lưu bên cạnh.',
    'notice-skipped':
      'Số mục không hiểu được trong {{file}}: {{detail}}. Chúng vẫn được giữ nhưng không hiển thị.',
    'notice-disk-full':
      'Ổ đĩa đầy nên chưa lưu được {{file}}. Cứ chơi tiếp: tệp sẽ được lưu ngay khi có chỗ.',
    'notice-read-only':
      'Thư mục dữ liệu chỉ cho đọc nên chưa lưu được {{file}}. Cứ chơi tiếp: Freeplay sẽ thử lại.',
    'notice-in-use':
      '{{file}} đang được chương trình khác dùng hoặc bị đặt chỉ đọc nên chưa lưu được. Cứ chơi tiếp: Freeplay sẽ thử lại.',
    'notice-write-failed': 'Không lưu được {{file}} ({{reason}}). Cứ chơi tiếp: Freeplay sẽ thử lại.',
    'notice-export-failed': 'Không lưu được {{file}}: {{reason}}.',
    'notice-not-opened': 'Không có trình quản lý tệp nào mở được {{file}}.',
    'notice-write-recovered': 'Đã lưu được {{file}}.',
    'notice-crashed': 'Cửa sổ gặp sự cố và đã được mở lại. Nếu đang chơi dở, hãy chọn Chơi tiếp.',
  },
})
