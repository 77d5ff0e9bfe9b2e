// A race is one mode made from another: two to four lanes play the same solo game at once, and the highest score at the
// bell wins. Replays, saves, guests and tournaments treat it as any other mode.
import { at, range } from './basics.ts'
import type { Bot, BotFactory, Standing } from './game.ts'
import type { Mode } from './mode.ts'
import { MAX_SEED } from './random.ts'
import type { Seat } from './seat.ts'

export const RACE_SECONDS = 120
export const LANE_COUNTS = [2, 3, 4]
/** How long the end of a lane's game stays on show, before its next one starts. */
const RESTART_SECONDS = 2
/** A race knows a board by one number: its level, plus this for each restart before it. */
const BOARDS_PER_GAME = 100_000

export interface Lane {
  /** The solo game's own. */
  state: unknown
  /** The lane's k-th restart plays the race's seed plus k. */
  restarts: number
  /** The scores of the lane's earlier games. */
  banked: number
  /** Steps that its present game has taken. */
  frame: number
  /** Ticks since that game ended. */
  restingTicks: number
}

export interface RaceState {
  /** Those of the solo game. */
  options: unknown
  seed: number
  rulesVersion: number
  ticksLeft: number
  lanes: Lane[]
  /** Each board that has come, for the lanes that reach it later. */
  boards: Record<number, unknown>
}

/** With no `event`, the lane has started its next game. */
export interface RaceEvent {
  lane: number
  event?: unknown
}

export type Race = Mode<unknown, RaceState, string, RaceEvent> & { lane: Mode }

export function canRace(mode: Mode, options: unknown): boolean {
  return mode.seating.counts.includes(1) && mode.pace(options) !== 'turn-based'
}

/** The options that each lane plays with. */
export function laneOptions(options: unknown): unknown {
  const { race: _, ...own } = options as Record<string, unknown>
  return own
}

/** The seat with the highest score, unless it is shared. */
function leaderOf(scores: readonly number[]): number | null {
  const best = Math.max(...scores)
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null
}

/** A standing as the players see it: each score times its seat's help. The rules never know of this. */
export function withHelp(standing: Standing, seats: readonly Seat[]): Standing {
  if (seats.every(({ help }) => help === undefined)) return standing
  const scores = standing.scores.map((score, seat) => Math.round(score * (seats[seat]?.help ?? 1)))
  return { ...standing, scores, winner: standing.status === 'GAME_ALIVE' ? null : leaderOf(scores) }
}

function makeRace(solo: Mode): Race {
  const paceOf = (options: unknown): number => Number(solo.pace(options))
  const seedOf = (seed: number, restarts: number): number => (seed + restarts) % (MAX_SEED + 1)
  const isPlaying = ({ state }: Lane): boolean => solo.standing(state).status === 'GAME_ALIVE'
  const scoreOf = ({ state, banked }: Lane): number => banked + (solo.standing(state).scores[0] ?? 0)

  const newGame = (race: Omit<RaceState, 'lanes'>, restarts: number, banked: number): Lane => ({
    state: solo.start(race.options, seedOf(race.seed, restarts), race.rulesVersion),
    restarts,
    banked,
    frame: 0,
    restingTicks: 0,
  })

  function boardAwaitedBy({ state, restarts }: Lane): number | undefined {
    const level = solo.boards?.awaited(state)
    return level === undefined ? undefined : restarts * BOARDS_PER_GAME + level
  }

  function awaited({ lanes }: RaceState): number | undefined {
    for (const lane of lanes) {
      const board = boardAwaitedBy(lane)
      if (board !== undefined) return board
    }
    return undefined
  }

  function handOutBoards({ lanes, boards }: RaceState): void {
    for (const lane of lanes) {
      const board = boards[boardAwaitedBy(lane) ?? -1]
      // A copy, since the rules may eat its dots or break its bricks.
      if (board !== undefined) solo.boards?.take(lane.state, structuredClone(board))
    }
  }

  function step(race: RaceState, actions: readonly string[], emit: (event: RaceEvent) => void): void {
    if (race.ticksLeft === 0) return
    race.ticksLeft--
    race.lanes.forEach((lane, index) => {
      if (isPlaying(lane)) {
        solo.step(lane.state, [at(actions, index)], (event) => emit({ lane: index, event }))
        lane.frame++
      } else if (++lane.restingTicks >= RESTART_SECONDS * paceOf(race.options)) {
        race.lanes[index] = newGame(race, lane.restarts + 1, scoreOf(lane))
        emit({ lane: index })
      }
    })
    handOutBoards(race)
  }

  function standing({ lanes, ticksLeft }: RaceState): Standing {
    const own = lanes.map(({ state }) => solo.standing(state))
    const scores = lanes.map(({ banked }, seat) => banked + (at(own, seat).scores[0] ?? 0))
    const levels = own.flatMap(({ level }) => level ?? [])
    const level = levels.length > 0 ? Math.max(...levels) : undefined
    if (ticksLeft === 0) return { status: 'GAME_OVER', scores, winner: leaderOf(scores), level, toAct: [] }
    // A bot is asked once more when its lane's game has ended, which shows it the final scene.
    const toAct = range(lanes.length).filter((seat) =>
      at(own, seat).status === 'GAME_ALIVE'
        ? at(own, seat).toAct.includes(0)
        : at(lanes, seat).restingTicks === 0,
    )
    return { status: 'GAME_ALIVE', scores, winner: null, level, toAct }
  }

  /** Each game of a lane gets a fresh bot. */
  const laneBot = (factory: BotFactory<unknown, string>): BotFactory<RaceState, string> => ({
    create(seat, seed) {
      let own: { restarts: number; bot: Bot<unknown, string> } | undefined
      return {
        act({ lanes }) {
          const lane = at(lanes, seat)
          if (own?.restarts !== lane.restarts)
            own = { restarts: lane.restarts, bot: factory.create(0, seed + lane.restarts) }
          return isPlaying(lane) ? own.bot.act(lane.state) : 'NONE'
        },
      }
    },
  })

  const { boards } = solo
  return {
    id: `${solo.id}-race`,
    about: `a race in ${solo.id}`,
    lane: solo,
    options: { ...solo.options, flags: solo.options.flags ?? { mode: solo.id } },
    seating: { counts: LANE_COUNTS, option: 'race' },
    pace: (options) => solo.pace(options),
    actions: solo.actions,
    start(options, seed, rulesVersion) {
      const own = laneOptions(options)
      const race = { options: own, seed, rulesVersion, ticksLeft: RACE_SECONDS * paceOf(own), boards: {} }
      return { ...race, lanes: range((options as { race: number }).race).map(() => newGame(race, 0, 0)) }
    },
    step,
    standing,
    boards: boards && {
      schema: boards.schema,
      awaited,
      after: (board) => [board + 1, board + BOARDS_PER_GAME],
      make: (options, seed, board) =>
        boards.make(
          laneOptions(options),
          seedOf(seed, Math.floor(board / BOARDS_PER_GAME)),
          board % BOARDS_PER_GAME,
        ),
      take(race, board) {
        race.boards[awaited(race) ?? -1] = board
        handOutBoards(race)
      },
    },
    levelFiles: solo.levelFiles,
    bots: Object.fromEntries(Object.entries(solo.bots).map(([name, factory]) => [name, laneBot(factory)])),
    takesMlgameBots: solo.takesMlgameBots,
    scene({ lanes, ticksLeft }, seat) {
      const { state, frame } = at(lanes, seat)
      const { status } = solo.standing(state)
      return {
        ...solo.scene(state, 0),
        frame,
        status: ticksLeft === 0 && status === 'GAME_ALIVE' ? 'GAME_OVER' : status,
      }
    },
    commands: ({ lanes }, seat) =>
      isPlaying(at(lanes, seat)) ? solo.commands(at(lanes, seat).state, 0) : [],
    debrief({ lanes }, seat) {
      const lane = at(lanes, seat)
      const best = Math.max(...lanes.filter((other) => other !== lane).map(scoreOf))
      const games = lane.restarts === 0 ? 'one game' : `${lane.restarts + 1} games`
      return { cause: `it scored ${scoreOf(lane)} in ${games}, against ${best}` }
    },
    feats: {},
    reached: () => undefined,
    rematch: (options) => options,
  }
}

const races = new WeakMap<Mode, Race>()

export function raceOf(solo: Mode): Race {
  const race = races.get(solo) ?? makeRace(solo)
  races.set(solo, race)
  return race
}
