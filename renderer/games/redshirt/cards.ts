import type { Card, SetupParts } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { WINNING_SCORE } from '#shared/games/redshirt/figures.ts'
import { classic, deepSpace, voyage } from '#shared/games/redshirt/modes.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, Event, State } from '#shared/games/redshirt/state.ts'
import { act, KIT_SCHEME } from './controls.ts'
import { featName, medalsName, reachShip } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel, Summary } from './hud/panel.tsx'
import { music } from './music.ts'
import { anyShip, enemiesChoice, kitChoice, reachedShips } from './setup/choices.ts'
import { lessons } from './setup/lessons.ts'
import { PICTURES } from './setup/pictures.ts'
import { Preview } from './setup/preview.tsx'
import { FIELD } from './sprites/scenery/site.ts'
import { t } from './texts.ts'
import { RedshirtView } from './view/index.ts'

type RedshirtCard = Card<Options, State, Action, Event>
type Own = Pick<RedshirtCard, 'mode' | 'name' | 'line' | 'minutes' | 'picture'> &
  Pick<SetupParts<Options>, 'choices' | 'isGenerated'>

/** Voyage and Deep Space end sooner without the kit. */
const MINUTES_WITHOUT_KIT = 7

function defineCard({ choices, isGenerated, ...own }: Own): RedshirtCard {
  const fullName = ({ kit }: Options): string => (kit ? t('withKit', { mode: own.name() }) : own.name())
  const leaderboard = (options: Options): string => {
    const mode = options.ship > 0 ? t('fromShip', { ship: options.ship }) : fullName(options)
    return t('leaderboardName', { mode, enemies: t(options.enemies) })
  }
  return {
    ...own,
    names: { leaderboard, medals: medalsName, term: medalsName, reachLevel: reachShip, feat: featName },
    setup: { choices, isGenerated, initial: { kit: true }, practice: { ship: 0 }, lessons, Preview },
    play: ({ kit }) => ({
      controls: { scheme: kit ? KIT_SCHEME : STEERING, act },
      aspect: FIELD.width / FIELD.height,
      music,
      lives: ({ lives }) => lives,
      createView: (context) => new RedshirtView(context),
      Panel,
      Overlay,
    }),
    results: { Summary, describeBoards: fullName },
  }
}

export const classicCard = defineCard({
  mode: classic,
  name: () => t('classic'),
  line: () => t('classicHint', { score: formatNumber(WINNING_SCORE) }),
  minutes: () => 5,
  picture: PICTURES.classic,
  choices: (_, isPractice) => [enemiesChoice(), ...(isPractice ? [anyShip({ isGenerated: false })] : [])],
})

export const voyageCard = defineCard({
  mode: voyage,
  name: () => t('voyage'),
  line: () => t('voyageHint'),
  minutes: ({ kit }) => (kit ? 12 : MINUTES_WITHOUT_KIT),
  picture: PICTURES.voyage,
  choices: ({ kit }, isPractice, reached) => [
    enemiesChoice(),
    kitChoice(),
    ...(isPractice ? [anyShip({ isGenerated: false })] : kit ? reachedShips(reached) : []),
  ],
})

export const deepSpaceCard = defineCard({
  mode: deepSpace,
  name: () => t('deep-space'),
  line: () => t('deep-spaceHint'),
  minutes: ({ kit }) => (kit ? 14 : MINUTES_WITHOUT_KIT),
  picture: PICTURES.deepSpace,
  choices: (_, isPractice) => [
    enemiesChoice(),
    kitChoice(),
    ...(isPractice ? [anyShip({ isGenerated: true })] : []),
  ],
  isGenerated: () => true,
})
