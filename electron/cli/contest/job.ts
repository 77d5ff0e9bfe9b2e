// What the command and its workers say to each other.
import type { Seat } from '#shared/engine/seat.ts'
import type { BotSource } from '../../services/bots/dialects.ts'
import type { Thinking, TimeLimits } from '../../services/bots/seated-bot.ts'
import type { Result } from '../results.ts'

export interface Entrant {
  /** The contestant's name, which all the scripts of one submission share. */
  name: string
  seat: Seat
  /** Missing for a built-in bot, and for a submission in which no bot was found. */
  source?: BotSource
  /** Its file, as the results name it. */
  script?: string
  /** What a submission needs of the class's folder. */
  belongings?: string[]
}

/** Rounds that the same bots play one after another, as `--rounds` does. */
export interface Job {
  game: string
  /** By seat. */
  entrants: Entrant[]
  rounds: { seed: number; options: unknown; replay?: string }[]
  maxFrames: number
  limits: TimeLimits
}

/** How one seat fared in a round. */
export interface Showing {
  hasWon: boolean
  /** The round ended because this bot failed. */
  hasForfeited: boolean
  /** With a traceback, if there is one. A bot that fails on the final scene keeps its result. */
  failure?: string
  /** Why it did not win, by the game's rules. */
  cause?: string
  /** Such as `{ bricks: 4 }`. */
  left: Record<string, number>
  thinking?: Thinking
  /** The end of its standard error, where our warnings go too. */
  errors: string
}

export interface Round {
  result: Result
  seats: Showing[]
  replay?: string
}

export interface WorkerCalls {
  play(job: Job): Promise<void>
}

export interface CommandCalls {
  addRound(round: Round): void
}
