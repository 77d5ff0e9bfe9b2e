import type { Game } from './game.ts'
import type { Mode } from './mode.ts'

const takesMlgameBots = ({ actions }: Mode): boolean => actions.includes('SERVE_TO_LEFT')

/** The game's first mode that MLGame's bots can play, if they cannot play this one. */
export function modeForMlgameBots({ game, mode }: { game: Game; mode: Mode }): Mode | undefined {
  return takesMlgameBots(mode) ? undefined : game.modes.find(takesMlgameBots)
}
