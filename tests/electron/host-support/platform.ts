import { onTestFinished } from 'vitest'
import { tempDir } from './folders.ts'

/** Until the test ends, this process says that it runs on another system. */
export function pretendPlatform(value: NodeJS.Platform): void {
  const real = process.platform
  Object.defineProperty(process, 'platform', { value })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }))
  if (value !== 'win32' || real === 'win32') return
  // Elsewhere, a pipe's name makes a file in the working folder.
  const cwd = process.cwd()
  process.chdir(tempDir())
  onTestFinished(() => process.chdir(cwd))
}
