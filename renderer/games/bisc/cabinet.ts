import type { Cabinet } from '#renderer/games/cabinet.ts'
import { steer, STEERING } from '#renderer/input/steering.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { Event, State } from '#shared/games/bisc/state.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { choices } from './choices.ts'
import { Overlay, Panel } from './hud.tsx'
import { hurry } from './hurry.ts'
import { lessons } from './lessons.ts'
import { ACCENT, seatHue } from './looks.ts'
import { boardName, botName, formatShare } from './names.ts'
import { poster } from './poster.ts'
import { Preview } from './preview.tsx'
import { ASPECT } from './scenery.ts'
import { Summary } from './summary.tsx'
import { t } from './texts.ts'
import { BiscView } from './view.ts'

export const cabinet: Cabinet<Options, State, SteeringAction, Event> = {
  game,
  accent: ACCENT,
  title: () => 'BISC',
  tagline: () => t('tagline'),
  boardName,
  botName,
  formatScore: (share) => formatShare(share, 2),
  poster,
  lessons,
  choices,
  demo: { players: 4, size: 30, timeLimit: 45 },
  Preview,
  seatHue: (_, seat) => seatHue(seat),
  controls: { scheme: STEERING, act: steer },
  aspect: () => ASPECT,
  createView: (context) => new BiscView(context),
  hurry,
  Panel,
  Overlay,
  Summary,
  afterResults: 'setup',
}
