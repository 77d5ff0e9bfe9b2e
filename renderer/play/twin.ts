import { sourcesWithBots } from '#shared/engine/bots.ts'
import { NONE } from '#shared/engine/game.ts'
import { MatchLoop, type Input } from '#shared/engine/match-loop.ts'
import { ProgressFeed, type Progress } from '#shared/engine/progress.ts'
import type { Run } from '#shared/engine/run.ts'

/** Steps are sent in batches, since a message to a worker costs the page more than a tick does. */
const STEPS_AHEAD = 8

/** A copy of a run in a worker, given the same actions, so that built-in bots can think beside it. If nobody else has a say, it runs a few ticks ahead. */
export class Twin {
  private readonly feed: ProgressFeed
  private readonly loop: MatchLoop
  private stepsAhead: string[][] = []

  constructor(run: Run) {
    this.feed = new ProgressFeed(run)
    const onInput = (input: Input): void => {
      if (Array.isArray(input) && run.tick > this.feed.tick) this.stepsAhead.push(input)
    }
    const { source, boards } = this.feed
    this.loop = new MatchLoop(run, {
      sources: sourcesWithBots(run, source),
      boards,
      listeners: [{ onInput }],
    })
  }

  /** Catches up, and gives each seat's action for one or more steps to come. */
  advance(progress: Progress): string[][] {
    this.feed.add(progress)
    this.stepsAhead = []
    this.loop.advance(this.feed.tick + STEPS_AHEAD)
    return this.stepsAhead.length > 0 ? this.stepsAhead : [this.loop.answers.map((answer) => answer ?? NONE)]
  }
}
