import { spawn } from 'node:child_process'

function opener(): string[] {
  if (process.env.BROWSER) return [process.env.BROWSER]
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler']
  return [process.platform === 'darwin' ? 'open' : 'xdg-open']
}

/** Opens the user's browser, which outlives this process. */
export function openUrl(url: string, onFailure: () => void): void {
  const [command = '', ...rest] = opener()
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  spawn(command, [...rest, url], { detached: true, stdio: 'ignore', env })
    .on('error', onFailure)
    .on('exit', (code) => code && onFailure())
    .unref()
}
