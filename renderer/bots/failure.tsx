import { showMessage } from '#renderer/ui/dialogs.tsx'

export function showBotFailure({ message }: Error): void {
  void showMessage('Bot', <pre tabIndex={0}>{message}</pre>, { isWide: true })
}
