import { COLOURS } from '#renderer/theme/tokens.ts'
import { clamp } from '#shared/engine/basics.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import { along, FLOOR, hop, type Script } from './cast.ts'

const TOWER_X = 18
const CHERRIES_Y = -32
const FRIGHT_SECONDS = 4.4
const CATCH_SECONDS = 6.2

/** The ghosts build a tower to reach the cherries. Pac-Man knows an easier way. */
export const teamwork: Script = (cast, seconds) => {
  const { sprites } = cast
  const scared = seconds - FRIGHT_SECONDS
  cast.line({ x: TOWER_X, y: -46 }, { x: TOWER_X, y: CHERRIES_Y - 5 }, COLOURS.muted, 0.35)
  if (scared < 0) cast.stamp(sprites.energizer(), { x: -26, y: FLOOR })

  GHOST_NAMES.toReversed().forEach((name, storey) => {
    const climbed = clamp((seconds - storey * 0.7) / 0.9, 0, 1)
    const sway = Math.sin(seconds * 5) * storey * along(seconds, [2, 0], [FRIGHT_SECONDS, 1.6])
    const x = TOWER_X + (1 - climbed) * 70 + sway
    const height = climbed * storey * 12.5 + hop(climbed, storey * 5)
    if (scared < 0)
      return cast.stamp(sprites.ghost(name, climbed < 1 ? 'LEFT' : 'UP', seconds), { x, y: FLOOR - height })
    const y = FLOOR - Math.max(0, height + 45 * scared - 70 * scared ** 2)
    const sprite = cast.stamp(sprites.frightened(false, seconds), { x: x + scared * (52 - storey * 7), y })
    sprite.rotation = y < FLOOR ? scared * 2 * storey : 0
    return sprite
  })

  if (seconds < CATCH_SECONDS) {
    const fall = along(seconds, [5.6, 0], [CATCH_SECONDS, 1]) ** 2
    const cherries = cast.stamp(sprites.fruit('cherries'), {
      x: TOWER_X,
      y: CHERRIES_Y + fall * (FLOOR - 4 - CHERRIES_Y),
    })
    cherries.rotation = scared > 0 ? 0.4 * Math.sin(scared * 12) : 0
  }
  const x = along(seconds, [3.2, -85], [FRIGHT_SECONDS, -28], [5.4, TOWER_X], [6.8, TOWER_X], [7.9, 85])
  if (x === TOWER_X)
    cast.pacMan({ x, y: FLOOR - hop((seconds - 6.3) / 0.4, 6) }, 'UP', seconds < CATCH_SECONDS)
  else cast.pacMan({ x, y: FLOOR }, 'RIGHT')
}
