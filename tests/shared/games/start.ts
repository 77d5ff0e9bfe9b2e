import type { Game } from '#shared/engine/game.ts'
import { modeOf } from '#shared/engine/mode.ts'

/** The first state of the mode that these options choose, with its defaults for the rest. */
export function startOf<Options, State>(game: Game<Options, State>, options: object = {}, seed = 1): State {
  const parsed = game.schemas.options.parse(options)
  return modeOf(game, parsed).start(parsed, seed, game.rulesVersion)
}
