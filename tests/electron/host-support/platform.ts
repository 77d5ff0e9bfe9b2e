import { onTestFinished } from 'vitest'

/** Until the test ends, this process says that it runs on another system. */
export function pretendPlatform(value: NodeJS.Platform): void {
  const real = process.platform
  Object.defineProperty(process, 'platform', { value })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }))
}
