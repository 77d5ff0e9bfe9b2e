// Four lanes at 1920×1080. With FREEPLAY_APP, it is the packed app that is measured.
import { range, sum } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { findGame } from '#shared/games/index.ts'
import { Arcade } from '#tests/e2e/support/arcade.ts'
import { atParty } from '#tests/e2e/support/party-journeys.ts'
import { partyLink } from '#tests/e2e/support/phone.ts'
import { reachTick, startGame } from '#tests/e2e/support/steps.ts'
import { frameGaps, FULL_RATE, scriptSeconds, SECONDS } from './frames.bench.ts'
import { atLeast, under, worstOf, type Row } from './measure.ts'
import { dragWithoutRest, trafficDuring } from './party.bench.ts'

const LANES = 4
const RACES = ['pacman/sprint', 'redshirt/voyage', 'arkanoid/deluxe']

async function measureRace(name: string) {
  const [game = '', mode = ''] = name.split('/')
  const seats = range(LANES).map(() => builtinSeat(findGame(game)!.botNames[1]!))
  const setups = { [`${name}-race`]: { options: { race: LANES }, seats } }
  const arcade = await Arcade.start({ size: [1920, 1080], settings: { lastModes: { [game]: mode }, setups } })
  try {
    await startGame(arcade, arcade.keyboard, game, 'Race')
    await reachTick(arcade, 300)
    const gaps = await frameGaps(arcade)
    const rate = (1000 * gaps.length) / sum(gaps)
    return { rate, script: (1000 * (await scriptSeconds(arcade))) / (SECONDS * rate * LANES) }
  } finally {
    await arcade.close()
  }
}

/** A guest who drags without rest, beside a person and two bots. */
function measureTraffic() {
  const setups = { 'arkanoid/deluxe-race': { options: { race: LANES }, seats: [] } }
  return atParty({ args: ['--party'], settings: { setups } }, async (arcade, phones) => {
    const guest = await phones.join(await partyLink(arcade), 'Mai')
    await startGame(arcade, arcade.keyboard, 'arkanoid', 'Race')
    await guest.playing()
    return trafficDuring(guest, () => dragWithoutRest(guest))
  })
}

export async function measure(): Promise<Row[]> {
  const [rates, scripts]: Record<string, number>[] = [{}, {}]
  for (const name of RACES) ({ rate: rates![name], script: scripts![name] } = await measureRace(name))
  return [
    worstOf(atLeast, 'Frame rate of four lanes at 1920×1080', rates!, FULL_RATE, 'frames/s'),
    worstOf(under, 'Script per frame and lane, on a core', scripts!, 2, 'ms'),
    under('Traffic for each guest and lane, both ways', (await measureTraffic()) / LANES, 5, 'kB/s'),
  ]
}
