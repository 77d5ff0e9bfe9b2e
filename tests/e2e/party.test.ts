import { expect, it } from 'vitest'
import { playDash, playTurf } from './support/party-journeys.ts'

it('plays a whole BISC Turf with guests who reload, lose the line and come late', async () => {
  const { end, scores } = await playTurf({ cutMs: 0 }, { timeLimit: 30 })
  expect(scores.map(({ hasWon }) => hasWon)).toEqual([0, 1, 2].map((seat) => seat === end.winner))
})

it('saves a Horse Chess Dash with guests, and finishes it at the next party', async () => {
  const { end, scores } = await playDash()
  expect(scores.map(({ score }) => score)).toEqual(end.scores.slice(0, 3))
  expect(scores.map(({ board }) => board)).not.toContain(null)
})
