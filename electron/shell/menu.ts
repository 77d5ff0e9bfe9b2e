import type { ElectronApi } from './api.ts'

/** The default menu binds reload and close. macOS needs one for quitting, pasting and minimising. */
export function setUpMenu({ Menu }: ElectronApi): void {
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    isMac
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  )
}
