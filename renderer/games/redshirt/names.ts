import { at, isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/redshirt/bots/index.ts'
import { ENEMY_KINDS, MODES, type Mode } from '#shared/games/redshirt/options.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { t } from './texts.ts'

export function modeName(mode: Mode, hasKit: boolean): string {
  return hasKit ? t('withKit', { mode: t(mode) }) : t(mode)
}

export function leaderboardName(id: string): string {
  const mode = MODES.find((name) => id.startsWith(name))
  const kind = ENEMY_KINDS.find((name) => id.endsWith(name))
  if (!mode || !kind) return id
  const ship = /-from-(\d+)-/.exec(id)?.[1]
  const name = ship ? t('fromShip', { ship }) : modeName(mode, id.includes('-kit-'))
  return t('leaderboardName', { mode: name, enemies: t(kind) })
}

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}

const SHIPS = ['ship0', 'ship1', 'ship2', 'ship3', 'ship4', 'ship5', 'ship6', 'ship7', 'ship8'] as const

export function shipName({ mode, ship }: Pick<State, 'mode' | 'ship'>): string {
  return t(mode === 'deep-space' ? 'uncharted' : at(SHIPS, ship))
}
