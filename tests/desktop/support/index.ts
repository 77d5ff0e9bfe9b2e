import { onTestFinished } from 'vitest'
import { App } from './app.ts'
import { Desktop } from './desktop.ts'

/** A desktop that closes with the test. */
export async function openDesktop(screen?: string) {
  const desktop = await Desktop.start(screen)
  onTestFinished(() => desktop.close())
  return desktop
}

export async function openApp(args: string[] = []) {
  return App.start(await openDesktop(), args)
}
