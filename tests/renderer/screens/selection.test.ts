import { expect, it, vi } from 'vitest'
import type { Cabinet } from '#renderer/cabinet.ts'
import { choices } from '#renderer/games/arkanoid/deluxe/setup/choices.ts'
import { chosenFor, setKind } from '#renderer/screens/setup/selection.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { firstLevel } from '#shared/games/arkanoid/deluxe/state.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'

// The real cabinets need a browser.
vi.mock('#renderer/games/index.ts', () => ({}))

const cabinet = { game, setup: { choices, practice: { startLevel: 1 } } } as unknown as Cabinet

it('begins Practice at the level that it shows, whichever world is chosen for ranked play', () => {
  const setups = { arkanoid: { options: { mode: 'deluxe', world: 3 }, seats: [] } }
  useArcade.setState({ settings: settingsSchema.parse({ version: 1, reached: { arkanoid: 3 }, setups }) })
  const levels = (['practice', 'ranked'] as const).map((kind) => {
    setKind(game.id, kind)
    return firstLevel(chosenFor(cabinet).plan.options as Options)
  })
  expect(levels).toEqual([1, 13])
})
