import type { Cabinet } from '#renderer/cabinet.ts'
import { steer, STEERING } from '#renderer/input/steering.ts'
import { fillCircle, type Painter } from '#renderer/stage/paint.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { game } from '#shared/games/example/game.ts'
import type { Options } from '#shared/games/example/options.ts'
import { TICKS_PER_SECOND, type Event, type State } from '#shared/games/example/state.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { t } from './texts.ts'
import { createView } from './view.ts'

const LENGTHS = [15, 30, 60]

const poster: Painter = (pen, { width, height, hues }) => {
  fillCircle(pen, 0.35 * width, height / 2, 0.12 * width, hues.blue)
  fillCircle(pen, 0.7 * width, height / 2, 0.06 * width, hues.yellow)
}

export const cabinet: Cabinet<Options, State, SteeringAction, Event> = {
  game,
  accent: '#c8f169',
  title: () => t('title'),
  names: { leaderboard: (seconds) => t('seconds', { seconds }), bot: () => t('bot') },
  shelf: { tagline: () => t('tagline'), poster },
  setup: {
    choices: () => [
      {
        key: 'seconds',
        label: t('time'),
        values: LENGTHS.map((value) => ({ value, label: t('seconds', { seconds: value }) })),
      },
    ],
    lessons: () => [{ text: t('tagline'), paint: poster }],
    Preview: () => <Painting paint={poster} />,
  },
  play: () => ({
    controls: { scheme: STEERING, act: steer },
    aspect: 1,
    createView,
    Panel: ({ state }) => <Stat label={t('time')}>{Math.ceil(state.ticksLeft / TICKS_PER_SECOND)}</Stat>,
  }),
}
