import { expect, it } from 'vitest'
import { playDash, playTurf } from './support/party-journeys.ts'

it('plays a whole BISC Turf with guests who reload, lose the line and come late', async () => {
  await expect(playTurf({ cutMs: 0 })).resolves.toBeUndefined()
})

it('saves a Horse Chess Dash with guests, and finishes it at the next party', async () => {
  await expect(playDash()).resolves.toBeUndefined()
})
