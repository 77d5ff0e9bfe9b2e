import type { Run } from './run.ts'

const MLGAME_COMMAND = 'SERVE_TO_LEFT'

/** Whether the game has a mode that MLGame's bots can play, and this run is of another. */
export function shutsOutMlgameBots({ game, state }: Run): boolean {
  return (
    game.schemas.action.safeParse(MLGAME_COMMAND).success && !game.commands(state, 0).includes(MLGAME_COMMAND)
  )
}
