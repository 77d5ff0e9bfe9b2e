import type { Choice } from '#renderer/cabinet.ts'
import { span } from '#shared/engine/basics.ts'
import { LEVEL_COUNT, WORLDS } from '#shared/games/arkanoid/deluxe/field.ts'
import { DIFFICULTIES, type Options } from '#shared/games/arkanoid/options.ts'
import { t as gameText } from '../../texts.ts'
import { levelName, worldName } from '../names.ts'
import { t } from '../texts.ts'

export function choices({ ownLevel }: Options, isPractice: boolean, reached: number): Choice<Options>[] {
  const difficulty: Choice<Options> = {
    key: 'difficulty',
    label: gameText('difficulty'),
    isMain: true,
    values: DIFFICULTIES.map((value) => ({ value, label: gameText(value), hint: t(`${value}Hint`) })),
  }
  const world: Choice<Options> = {
    key: 'world',
    label: t('world'),
    isMain: true,
    values: span(1, Math.min(WORLDS.length, reached)).map((value) => ({
      value,
      label: `${value}. ${worldName(value)}`,
      hint: t('worldHint'),
    })),
  }
  const startLevel: Choice<Options> = {
    key: 'startLevel',
    label: gameText('startLevel'),
    values: span(1, LEVEL_COUNT).map((value) => ({ value, label: `${value}. ${levelName(value)}` })),
  }
  if (ownLevel) return [difficulty]
  if (isPractice) return [difficulty, startLevel]
  return world.values.length > 1 ? [difficulty, world] : [difficulty]
}
