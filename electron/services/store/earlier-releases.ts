// A release drops the options that it does not know. If it resumed a save that has any, it would play the
// wrong game and then write that over the save. Every release leaves alone a file whose version is higher
// than its own, so such a save is stored with a higher version.
import { isDeepStrictEqual } from 'node:util'
import type { Save } from '#shared/data/saves.ts'
import { GAMES } from '#shared/games/index.ts'
import { isObject } from './json.ts'

/**
 * What the first release knew of each game. `NAME` is an option, `NAME=VALUE` one of an option's few values,
 * and `bot=NAME` a built-in bot. These lists never change.
 */
const FIRST_RELEASE: Record<string, string> = {
  pacman: `algorithm style=arcade style=labyrinth size turnMemory overflowBug level endlessLives overlay
    bot=greedy bot=lookahead`,
  redshirt: 'mode=classic mode=voyage mode=deep-space enemies ship bot=cadet bot=veteran',
  arkanoid: `mode=campaign mode=endless mode=classic difficulty=EASY difficulty=NORMAL level startLevel bricks
    bot=catcher bot=slicer`,
  horsechess: 'match=standard match=quick players doubles colours carried bot=random bot=classic bot=expert',
  bisc: 'players size speed timeLimit winner firstTo bot=easy bot=normal bot=hard',
}
const FIRST_MARKS = ['daily', 'slowedTo', 'hasTypedSeed']

function parsedOptions(game: string, options: unknown): unknown {
  return GAMES.find(({ id }) => id === game)?.schemas.options.safeParse(options).data
}

/** Whether the first release, and so every later one, resumes this save as the run that it is. */
export function suitsEveryRelease({ recording, marks }: Save): boolean {
  const { game, options, rulesVersion, seats } = recording
  if (!Object.hasOwn(FIRST_RELEASE, game) || !isObject(options) || rulesVersion > 1) return false
  const known = new Set(FIRST_RELEASE[game]?.split(/\s+/))
  const understood = Object.entries(options).filter(
    ([key, value]) => known.has(key) || (typeof value === 'string' && known.has(`${key}=${value}`)),
  )
  return (
    isDeepStrictEqual(parsedOptions(game, Object.fromEntries(understood)), parsedOptions(game, options)) &&
    seats.every(({ kind, bot }) => kind !== 'builtin' || known.has(`bot=${bot}`)) &&
    Object.entries(marks).every(([mark, value]) => value === undefined || FIRST_MARKS.includes(mark))
  )
}

/** Whether a save has a game, rules or options that this release does not know. */
export function needsLaterRelease({ recording: { game, options, rulesVersion } }: Save): boolean {
  if (rulesVersion > (GAMES.find(({ id }) => id === game)?.rulesVersion ?? 0)) return true
  const parsed = parsedOptions(game, options)
  return isObject(options) && isObject(parsed) && Object.keys(options).some((key) => !(key in parsed))
}
