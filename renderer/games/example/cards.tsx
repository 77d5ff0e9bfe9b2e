import type { Card } from '#renderer/cabinet.ts'
import { steer, STEERING } from '#renderer/input/steering.ts'
import { fillCircle, type Painter } from '#renderer/stage/paint.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { calm } from '#shared/games/example/modes.ts'
import type { Options } from '#shared/games/example/options.ts'
import { TICKS_PER_SECOND, type Event, type State } from '#shared/games/example/state.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { t } from './texts.ts'
import { createView } from './view.ts'

const LENGTHS = [15, 30, 60]

const picture: Painter = (pen, { width, height, hues }) => {
  fillCircle(pen, 0.35 * width, height / 2, 0.12 * width, hues.blue)
  fillCircle(pen, 0.7 * width, height / 2, 0.06 * width, hues.yellow)
}

export const calmCard: Card<Options, State, SteeringAction, Event> = {
  mode: calm,
  name: () => t('calm'),
  line: () => t('tagline'),
  minutes: () => 1,
  picture,
  names: { leaderboard: ({ seconds }) => t('seconds', { seconds }) },
  setup: {
    choices: () => [
      {
        key: 'seconds',
        label: t('time'),
        isMain: true,
        values: LENGTHS.map((value) => ({ value, label: t('seconds', { seconds: value }) })),
      },
    ],
    lessons: () => [{ text: t('tagline'), paint: picture }],
    Preview: () => <Painting paint={picture} />,
  },
  play: () => ({
    controls: { scheme: STEERING, act: steer },
    aspect: 1,
    createView,
    Panel: ({ state }) => <Stat label={t('time')}>{Math.ceil(state.ticksLeft / TICKS_PER_SECOND)}</Stat>,
  }),
}
