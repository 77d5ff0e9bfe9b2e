import { expect, it } from 'vitest'
import { playDash } from './support/party-journeys.ts'

it('saves a Horse Chess Dash with guests, and finishes it at the next party', async () => {
  const { end, scores } = await playDash()
  expect(scores.map(({ score }) => score)).toEqual(end.scores.slice(0, 3))
  expect(scores.map(({ board }) => board)).not.toContain(null)
})
