import type { Cabinet } from '#renderer/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { game } from '#shared/games/pacman/game.ts'
import { mazeSize, MIXED, type Options } from '#shared/games/pacman/options.ts'
import type { Action, Event, State } from '#shared/games/pacman/state.ts'
import { act } from './controls.ts'
import { describeFeat, medalsName } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { headline, Summary } from './hud/summary.tsx'
import { music } from './music.ts'
import { leaderboardName, botName, describeBoards } from './names.ts'
import { poster } from './poster.ts'
import { choices } from './setup/choices.ts'
import { lessons } from './setup/lessons.ts'
import { modes } from './setup/modes.ts'
import { Preview } from './setup/preview.tsx'
import { PAC_MAN_COLOUR } from './sprites/pac-man.ts'
import { seatHue } from './sprites/seats.ts'
import { t } from './texts.ts'
import { isReadableWhole } from './view/camera.ts'
import { PacManView } from './view/index.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: PAC_MAN_COLOUR,
  title: () => t('title'),
  names: { leaderboard: leaderboardName, bot: botName, medals: medalsName, feat: describeFeat },
  shelf: { tagline: () => t('tagline'), poster, demo: { algorithm: MIXED } },
  setup: {
    modes,
    choices,
    initial: { loops: 'some' },
    seatHue: (_, seat) => seatHue(seat),
    lessons,
    practice: { level: 1, endlessLives: true, overlay: true },
    isGenerated: () => true,
    Preview,
  },
  play(options) {
    const size = mazeSize(options)
    return {
      controls: { scheme: STEERING, act },
      aspect: isReadableWhole(size) ? size.width / size.height : undefined,
      music,
      createView: (context) => new PacManView(context),
      Panel,
      Overlay,
    }
  },
  results: { headline, Summary, describeBoards },
}
