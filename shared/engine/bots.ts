import { at } from './basics.ts'
import { NONE, withSeatCount, type Game } from './game.ts'
import { MatchLoop, type Source } from './match-loop.ts'
import { deriveSeed } from './random.ts'
import { Run } from './run.ts'
import type { Seat } from './seat.ts'

// For `deriveSeed`. It is far from the level numbers, so a bot's seed is never a level's.
const BOT_SEED_PURPOSE = 1_000_000

export function builtinSeat(bot: string): Seat {
  return { kind: 'builtin', name: bot, bot }
}

/** The source of the built-in bot that the run's setup has in that seat. */
export function botSource<Action extends string>(
  run: Run<unknown, unknown, Action>,
  seat: number,
): Source<Action> {
  const { bot: name = '' } = at(run.setup.seats, seat)
  const factory = run.mode.bots[name]
  if (!factory) throw new Error(`${run.game.id} has no bot called ${name}`)
  const bot = factory.create(seat, deriveSeed(run.setup.seed, BOT_SEED_PURPOSE + seat))
  return (_seat, isToAct) => (isToAct ? bot.act(run.state) : (NONE as Action))
}

/** A source for each seat: the built-in bots' own, and `others` for the rest. */
export function sourcesWithBots(run: Run, others: Source): Source[] {
  return run.setup.seats.map(({ kind }, seat) => (kind === 'builtin' ? botSource(run, seat) : others))
}

export interface BotMatch<Options, State, Event> {
  options?: Partial<Options>
  seed: number
  /** Names of built-in bots, one per seat. */
  bots: readonly string[]
  maxTicks?: number
  until?: (state: State) => boolean
  onEvent?: (event: Event) => void
}

/** Plays built-in bots against each other as fast as they go. */
export function playBots<Options, State, Action extends string, Event>(
  game: Game<Options, State, Action, Event>,
  { options = {}, seed, bots, maxTicks = 500_000, until, onEvent }: BotMatch<Options, State, Event>,
): Run<Options, State, Action, Event> {
  const parsed = game.schemas.options.parse(options)
  const run = new Run(game, {
    options: withSeatCount(game, parsed, bots.length),
    seed,
    seats: bots.map(builtinSeat),
  })
  const loop = new MatchLoop(run, {
    sources: bots.map((_, seat) => botSource(run, seat)),
    listeners: onEvent && [{ onTick: (events) => events.forEach((event) => onEvent(event)) }],
    maxTicks,
  })
  while (!until?.(run.state) && loop.step());
  return run
}
