import { defineTexts } from '#renderer/i18n/texts.ts'

export const t = defineTexts('about', {
  en: {
    title: 'About',
    licenses: 'Licences',
    app: 'This program',
    bundled: 'Libraries and fonts',
    chromium: 'Inside Electron and Chromium',
    listHint: 'Freeplay is free software, built on all of these. Go right to read on in a licence.',
    textHint: 'Up and down scroll. Left goes back to the list.',
  },
  vi: {
    title: 'Giới thiệu',
    licenses: 'Giấy phép',
    app: 'Chương trình này',
    bundled: 'Thư viện và phông chữ',
    chromium: 'Bên trong Electron và Chromium',
    listHint: 'Freeplay là phần mềm tự do, được xây trên những phần này. Sang phải để đọc tiếp giấy phép.',
    textHint: 'Lên và xuống để cuộn. Sang trái để về danh sách.',
  },
})
