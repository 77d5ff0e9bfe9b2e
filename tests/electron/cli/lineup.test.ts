import { expect, it } from 'vitest'
import { lineUp } from '#electron/cli/lineup.ts'
import { GAMES } from '#shared/games/index.ts'

const bisc = GAMES.find(({ id }) => id === 'bisc')!

it.each([
  [[], ['Ann', 'Bo', 'builtin']],
  [['builtin'], ['Ann', 'Bo', 'builtin']],
  [
    ['builtin', 'human', 'human'],
    ['builtin', 'Ann', 'Bo'],
  ],
  [
    ['builtin', 'human'],
    ['Ann', 'builtin', 'Bo'],
  ],
])('seats two of --player beside -i %j', async (inputScript, expected) => {
  const { seats } = await lineUp(bisc, 3, { player: ['Ann', 'Bo'], inputScript })
  expect(seats.map(({ kind, name }) => (kind === 'person' ? name : kind))).toEqual(expected)
})
