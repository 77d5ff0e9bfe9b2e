import { findPython } from '#electron/services/bots/find-python.ts'

/** Runs once, before all tests. */
export async function setup(): Promise<void> {
  if (await findPython()) return
  if (process.env.FREEPLAY_TESTS_NEED_PYTHON) throw new Error('These tests need Python 3.6 or newer.')
  console.warn('No Python 3.6 or newer was found, so the tests that need it are skipped.')
}
