import type { MenuItemConstructorOptions } from 'electron'
import type { ElectronApi } from './api.ts'

const macMenu = (closeWindow: () => void): MenuItemConstructorOptions[] => [
  {
    role: 'appMenu',
    submenu: [
      { role: 'about' },
      { type: 'separator' },
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      { type: 'separator' },
      // Not `role: 'quit'`, which would end a party without asking.
      { label: 'Quit Freeplay', accelerator: 'Command+Q', click: closeWindow },
    ],
  },
  // For its Close Window.
  { role: 'fileMenu' },
  { role: 'editMenu' },
  { role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
]

/** The default menu binds reload and zoom. macOS needs a menu, since its usual shortcuts come from there. */
export function setUpMenu({ Menu, BrowserWindow }: ElectronApi): void {
  const template = macMenu(() => BrowserWindow.getAllWindows()[0]?.close())
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(template) : null)
}
