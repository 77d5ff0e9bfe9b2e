import { defineTexts } from '#renderer/i18n/texts.ts'

/** Stands for the text that the error's `cause` names. */
const byCause = (prefix: string): string => `$t(${prefix}-{{cause}}, {"ns": "problems"})`

// By the code of an `InputError`, for `explain`. Its values fill the gaps, and `reason` translates its `detail`.
defineTexts('problems', {
  en: {
    disconnected:
      'Freeplay is no longer running behind this tab, so nothing more can be saved. Start it again.',
    superseded: 'Freeplay is open in a newer tab.',
    'no-network':
      'This computer is on no home network. Connect it to Wi-Fi or a phone’s hotspot, and try again.',
    'ipv6-only':
      'This network has only IPv6 addresses, as some hotspots do, and a party needs IPv4. Use a home Wi-Fi, or another phone’s hotspot.',
    'not-our-address': 'This computer no longer has the address {{address}}.',
    'cannot-listen': 'No party can be opened on {{address}}: {{reason}}.',
    'file-missing': '{{name}} cannot be found.',
    'file-unreadable': '{{name}} cannot be read: {{reason}}.',
    'not-a-file': '{{name}} is not a file.',
    'no-folder': '{{folder}} cannot be opened: {{reason}}.',
    'no-replay': 'That replay is no longer in the data folder, or cannot be read.',
    'no-save': 'That saved game is no longer in the data folder, or cannot be read.',
    'no-level': 'That level is no longer in the data folder.',
    'level-name': '“{{name}}” cannot be the name of a file.',
    'level-too-large': 'That file is too large to be a level. The limit is 1 MB.',
    'backup-foreign': 'That file is neither a Freeplay backup nor a scores.json.',
    'backup-damaged':
      'That backup is damaged: part of it is missing, or an edit has left a mistake such as a stray comma.',
    'backup-not-utf8':
      'That file is not UTF-8 text. If it is a backup, open it in an editor and save it as UTF-8.',
    'backup-newer': 'That backup is from a newer Freeplay. Update to restore it.',
    'backup-too-large': 'That is too large for a backup. The limit is 100 MB, not counting replays.',
    'bot-failed': byCause('bot'),
    'bot-raised': 'Its code raised an error.',
    'bot-wrong-mode': 'It was written for MLGame, and cannot play this mode. Choose Classic.',
    'bot-ended': 'Its program ended before the game did.',
    'bot-not-started': 'Its program could not be started.',
    'bot-timed-out': 'It took too long to answer.',
    'bot-too-large': 'It used too much memory.',
    'bot-flooded': 'It printed too much without answering.',
    'bot-spoke-unasked': 'It answered without being asked.',
    'bot-missing': 'That bot can no longer be found.',
    'not-a-bot': 'That is not a .py, .js or .mjs file.',
    'bad-python': 'That is not a working Python, 3.6 or newer.',
    'bot-write-failed': 'It could not be saved in the data folder: {{reason}}.',
    'no-python':
      '{{bot}} needs Python, and none was found. Install Python 3, or choose one when you seat the bot.',
    'log-failed': 'The log could not be written to {{folder}}: {{reason}}.',
    'replay-too-large': 'That replay is too large. The limit is 10 MB, or 20 MB unpacked.',
    'replay-too-long': 'That replay is too long. The limit is 48 hours of play.',
    'replay-damaged': byCause('replay'),
    'replay-empty': 'That replay is damaged: the file is empty.',
    'replay-cut-short': 'That replay is damaged: part of the file is missing. Try copying it again.',
    'replay-altered':
      'That replay is damaged: the file has changed since it was saved. Try copying it again.',
    'replay-foreign': 'That replay is damaged, or the file is not a replay at all.',
    'replay-not-utf8':
      'That replay is damaged, or is not a replay at all. One in JSON must be saved as UTF-8.',
    'replay-invalid': 'That replay is damaged: it holds things that Freeplay never records.',
    'replay-unplayable': 'That replay is damaged: its moves do not fit the game’s rules.',
    'replay-newer': 'That replay is from a newer Freeplay. Update to watch it.',
    'replay-unknown-game': 'That replay is of a game that is not here: “{{game}}”.',
  },
  vi: {
    disconnected: 'Freeplay không còn chạy cho thẻ này nên không thể lưu thêm. Hãy khởi động lại.',
    superseded: 'Freeplay đang mở ở một thẻ mới hơn.',
    'no-network':
      'Máy này chưa vào mạng nào trong nhà. Hãy kết nối Wi-Fi hoặc điểm phát từ điện thoại rồi thử lại.',
    'ipv6-only':
      'Mạng này chỉ có địa chỉ IPv6 (một số điểm phát là vậy), mà mở hội thì cần IPv4. Hãy dùng Wi-Fi nhà hoặc điểm phát của điện thoại khác.',
    'not-our-address': 'Máy này không còn địa chỉ {{address}}.',
    'cannot-listen': 'Không mở hội được trên {{address}}: {{reason}}.',
    'file-missing': 'Không tìm thấy {{name}}.',
    'file-unreadable': 'Không đọc được {{name}}: {{reason}}.',
    'not-a-file': '{{name}} không phải là một tệp.',
    'no-folder': 'Không mở được {{folder}}: {{reason}}.',
    'no-replay': 'Bản xem lại đó không còn trong thư mục dữ liệu, hoặc không đọc được.',
    'no-save': 'Ván đã lưu đó không còn trong thư mục dữ liệu, hoặc không đọc được.',
    'no-level': 'Màn chơi đó không còn trong thư mục dữ liệu.',
    'level-name': 'Không thể dùng “{{name}}” làm tên tệp.',
    'level-too-large': 'Tệp màn chơi quá lớn. Giới hạn là 1 MB.',
    'backup-foreign': 'Tệp đó không phải bản sao lưu Freeplay, cũng không phải scores.json.',
    'backup-damaged': 'Bản sao lưu bị hỏng: tệp bị thiếu một phần, hoặc bị sửa sai, chẳng hạn thừa dấu phẩy.',
    'backup-not-utf8':
      'Tệp đó không phải văn bản UTF-8. Nếu là bản sao lưu, hãy mở bằng trình soạn thảo và lưu lại bằng UTF-8.',
    'backup-newer': 'Bản sao lưu đó thuộc bản Freeplay mới hơn. Hãy cập nhật để khôi phục.',
    'backup-too-large': 'Quá lớn so với một bản sao lưu. Giới hạn là 100 MB, không tính các bản xem lại.',
    'not-a-bot': 'Đó không phải tệp .py, .js hay .mjs.',
    'bad-python': 'Đó không phải Python 3.6 trở lên, hoặc nó không chạy được.',
    'bot-write-failed': 'Không lưu được vào thư mục dữ liệu: {{reason}}.',
    'bot-failed': byCause('bot'),
    'bot-raised': 'Mã của bot bị lỗi khi chạy.',
    'bot-wrong-mode': 'Bot được viết cho MLGame nên không chơi được chế độ này. Hãy chọn Cổ điển.',
    'bot-ended': 'Chương trình của bot đã thoát trước khi hết ván.',
    'bot-not-started': 'Không khởi động được chương trình của bot.',
    'bot-timed-out': 'Bot nghĩ quá lâu mà không trả lời.',
    'bot-too-large': 'Bot dùng quá nhiều bộ nhớ.',
    'bot-flooded': 'Bot in ra quá nhiều mà không trả lời.',
    'bot-spoke-unasked': 'Bot trả lời khi chưa được hỏi.',
    'bot-missing': 'Không còn tìm thấy bot đó.',
    'no-python':
      '{{bot}} cần Python nhưng không tìm thấy. Hãy cài Python 3, hoặc chọn Python khi xếp chỗ cho bot.',
    'log-failed': 'Không ghi được nhật ký vào {{folder}}: {{reason}}.',
    'replay-too-large': 'Bản xem lại quá lớn. Giới hạn là 10 MB, hoặc 20 MB sau khi giải nén.',
    'replay-too-long': 'Bản xem lại quá dài. Giới hạn là 48 giờ chơi.',
    'replay-damaged': byCause('replay'),
    'replay-empty': 'Bản xem lại bị hỏng: tệp trống.',
    'replay-cut-short': 'Bản xem lại bị hỏng: tệp bị thiếu một phần. Hãy thử sao chép lại.',
    'replay-altered': 'Bản xem lại bị hỏng: tệp đã bị thay đổi sau khi lưu. Hãy thử sao chép lại.',
    'replay-foreign': 'Bản xem lại bị hỏng, hoặc tệp đó không phải bản xem lại.',
    'replay-not-utf8':
      'Bản xem lại bị hỏng, hoặc tệp đó không phải bản xem lại. Tệp JSON phải được lưu bằng UTF-8.',
    'replay-invalid': 'Bản xem lại bị hỏng: tệp chứa những thứ Freeplay không bao giờ ghi.',
    'replay-unplayable': 'Bản xem lại bị hỏng: các nước đi không khớp với luật chơi.',
    'replay-newer': 'Bản xem lại thuộc bản Freeplay mới hơn. Hãy cập nhật để xem.',
    'replay-unknown-game': 'Bản xem lại thuộc một trò không có ở đây: “{{game}}”.',
  },
})
