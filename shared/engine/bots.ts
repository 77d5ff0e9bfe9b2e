import { NONE, type Game } from './game.ts'
import { deriveSeed } from './random.ts'
import { Run } from './run.ts'
import type { Seat } from './seat.ts'

// Apart from the purposes that levels use.
const BOT_SEED_PURPOSE = 1_000_000

export function builtinSeat(bot: string): Seat {
  return { kind: 'builtin', name: bot, bot }
}

/** Seats a run's built-in bots. Each call of the result gives every seat's next action; `NONE` for the others. */
export function seatBots<Options, State, Action extends string>(
  run: Run<Options, State, Action>,
): () => Action[] {
  const bots = run.setup.seats.map((seat, index) => {
    if (seat.kind !== 'builtin') return undefined
    const factory = run.game.bots[seat.bot ?? '']
    if (!factory) throw new Error(`${run.game.id} has no bot called ${seat.bot}`)
    return factory.create(index, deriveSeed(run.setup.seed, BOT_SEED_PURPOSE + index))
  })
  return () => {
    const { toAct } = run.standing
    return bots.map((bot, seat) => (bot && toAct.includes(seat) ? bot.act(run.state) : (NONE as Action)))
  }
}

export interface BotMatch<Options, State, Event> {
  options?: Partial<Options>
  seed: number
  /** Keys of the game's `bots`, one per seat. */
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
    options: game.seating?.withCount(parsed, bots.length) ?? parsed,
    seed,
    seats: bots.map(builtinSeat),
  })
  const decide = seatBots(run)
  run.supplyNow()
  while (run.tick < maxTicks && !run.isOver && !until?.(run.state)) {
    run.step(decide(), onEvent)
    run.supplyNow()
  }
  return run
}
