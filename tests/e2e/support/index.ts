import { expect, onTestFinished } from 'vitest'
import { Arcade, type ArcadeOptions } from './arcade.ts'

/** An arcade that closes with the test, and fails it if the page has reported any error. */
export async function openArcade(options?: ArcadeOptions) {
  const arcade = await Arcade.start(options)
  onTestFinished(async () => {
    const problems = [...arcade.problems]
    await arcade.close()
    expect(problems).toEqual([])
  })
  return arcade
}
