import type { Choice } from '#renderer/cabinet.ts'
import { onOff } from '#renderer/ui/stepper.tsx'
import { range } from '#shared/engine/basics.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { HARDEST_LEVEL, levelRules } from '#shared/games/pacman/levels.ts'
import { ALGORITHM_CHOICES, MIXED, type Options } from '#shared/games/pacman/options.ts'
import { TURN_MEMORIES } from '#shared/grid/turn-buffer.ts'
import { MAZE_STYLES } from '#shared/maze/generate.ts'
import { LOOP_AMOUNTS } from '#shared/maze/loops.ts'
import { prettySize } from '../names.ts'
import { t } from '../texts.ts'

const SIZES = ['15x15', '21x21', '31x25', '41x31', '51x51', '75x75', '101x101']

function switchFor(key: 'overflowBug' | 'endlessLives' | 'overlay'): Choice<Options> {
  return { key, label: t(key), values: onOff().map((value) => ({ ...value, hint: t(`${key}.hint`) })) }
}

/** Later levels play like the last one here. */
function levelChoice(): Choice<Options> {
  const values = range(HARDEST_LEVEL).map((index) => {
    const { speeds, frightTicks } = levelRules(index + 1)
    const hint = t('level.hint', { speed: speeds.ghost, seconds: frightTicks / TICKS_PER_SECOND })
    return { value: index + 1, label: String(index + 1), hint }
  })
  return { key: 'level', label: t('startingLevel'), values }
}

function shapeChoices({ style }: Options): Choice<Options>[] {
  const styles = MAZE_STYLES.map((id) => ({
    value: id,
    label: t(`style.${id}`),
    hint: t(`style.${id}.hint`),
  }))
  const sizes = SIZES.map((size) => ({ value: size, label: prettySize(size), hint: t('size.hint') }))
  const loops = LOOP_AMOUNTS.map((id) => ({
    value: id,
    label: t(`loops.${id}`),
    hint: t(`loops.${id}.hint`),
  }))
  const choices: Choice<Options>[] = [
    { key: 'style', label: t('style'), values: styles },
    { key: 'size', label: t('size'), values: sizes },
    { key: 'loops', label: t('loops'), values: loops },
  ]
  return style === 'labyrinth' ? choices : choices.slice(0, 1)
}

function mazeChoice(): Choice<Options> {
  const values = ALGORITHM_CHOICES.map((id) => ({
    value: id,
    label: t(`algorithm.${id}`),
    hint: t(id === MIXED ? 'how.mixed' : 'algorithm.hint'),
  }))
  return { key: 'algorithm', label: t('maze'), values }
}

function turnChoice(): Choice<Options> {
  const values = TURN_MEMORIES.map((id) => ({
    value: id,
    label: t(`turnMemory.${id}`),
    hint: t('turnMemory.hint'),
  }))
  return { key: 'turnMemory', label: t('turnMemory'), values }
}

export function choices(options: Options, isPractice: boolean): Choice<Options>[] {
  return [
    mazeChoice(),
    ...shapeChoices(options),
    ...(isPractice ? [levelChoice(), switchFor('overlay'), switchFor('endlessLives')] : []),
    turnChoice(),
    switchFor('overflowBug'),
  ]
}

/** For the modes that have their own mazes, pace and lives. */
export function plainChoices(_options: Options, isPractice: boolean): Choice<Options>[] {
  return [mazeChoice(), ...(isPractice ? [switchFor('overlay')] : []), turnChoice()]
}
