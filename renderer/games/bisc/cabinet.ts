import type { Cabinet } from '#renderer/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { Event, State } from '#shared/games/bisc/state.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { act } from './controls.ts'
import { featName, medalsName } from './goals.ts'
import { hurry } from './hud/hurry.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { nextUp, Summary } from './hud/summary.tsx'
import { music } from './music.ts'
import { leaderboardName, botName, formatCells, formatShare } from './names.ts'
import { poster } from './poster.ts'
import { choices } from './setup/choices.ts'
import { lessons } from './setup/lessons.ts'
import { FIRST_TO, modes } from './setup/modes.ts'
import { Preview } from './setup/preview.tsx'
import { ACCENT, seatHue } from './sprites/looks.ts'
import { t } from './texts.ts'
import { BiscView } from './view/index.ts'
import { ASPECT } from './view/scenery.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, SteeringAction, Event> = {
  game,
  accent: ACCENT,
  title: () => 'BISC',
  names: {
    leaderboard: leaderboardName,
    bot: botName,
    score: (share) => formatShare(share, 2),
    scoreSoFar: formatCells,
    medals: medalsName,
    feat: featName,
  },
  shelf: { tagline: () => t('tagline'), poster, demo: { players: 4, size: 30, timeLimit: 45 } },
  setup: {
    modes,
    choices,
    initial: { firstTo: FIRST_TO.classic },
    firstOpponent: 'gentle',
    isGenerated: ({ arena }) => arena === 'generated',
    lessons,
    Preview,
    seatHue,
  },
  play: () => ({
    controls: { scheme: STEERING, act, touch: 'flick' },
    hurry,
    aspect: ASPECT,
    music,
    createView: (context) => new BiscView(context),
    Panel,
    Overlay,
  }),
  results: { Summary, isSetupNext: ({ mode }) => mode === 'classic', nextUp },
}
