import { PAD, type Scheme, type SeatInput } from '#renderer/input/controls.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { KIT_ACTIONS, type Action, type State } from '#shared/games/redshirt/state.ts'
import { nextStop } from '#shared/games/redshirt/walker.ts'
import { DIRECTIONS, OPPOSITE } from '#shared/grid/direction.ts'
import { t } from './texts.ts'

/** It has the id of plain steering, so that the directions stay as the player bound them. */
export const KIT_SCHEME: Scheme = {
  id: STEERING.id,
  name: () => t('withKit', { mode: t('title') }),
  controls: {
    ...STEERING.controls,
    FIRE: {
      label: () => t('phaser'),
      keys: ['Space', 'KeyF'],
      buttons: [PAD.bottom, PAD.rightShoulder],
      givesWay: true,
    },
    SHUT: {
      label: () => t('shutDoor'),
      keys: ['KeyX', 'KeyE'],
      buttons: [PAD.right, PAD.leftShoulder],
      givesWay: true,
    },
  },
}

/** A press of the kit, or else the direction pressed last. While a wall is in its way, an earlier one keeps him running. */
export function act(input: SeatInput, { deck, crewman, phase }: State): Action {
  const tool = KIT_ACTIONS.find((name) => name === input.pressed)
  if (tool) return tool
  const held = input.active.flatMap((name) => DIRECTIONS.filter((direction) => direction === name))
  const latest = held[0] ?? 'NONE'
  if (latest === 'NONE' || input.pressed || phase !== 'running') return latest
  const { map } = layoutOf(deck)
  const stop = nextStop(map, crewman)
  return held.find((direction) => direction !== OPPOSITE[latest] && map.canGo(stop, direction)) ?? latest
}
