import type { MenuItemConstructorOptions } from 'electron'
import type { ElectronApi } from './api.ts'

const MAC_MENU: MenuItemConstructorOptions[] = [
  { role: 'appMenu' },
  // It holds Close Window.
  { role: 'fileMenu' },
  { role: 'editMenu' },
  { role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
]

/** The default menu binds reload and zoom. macOS needs a menu, since its usual shortcuts come from there. */
export function setUpMenu({ Menu }: ElectronApi): void {
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(MAC_MENU) : null)
}
