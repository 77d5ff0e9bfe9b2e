import { at } from '#shared/engine/basics.ts'
import { Episode, type EnvironmentSetup, type Snapshot } from '#shared/engine/episode.ts'
import { winnersOf } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { deriveSeed } from '#shared/engine/random.ts'

/** For `deriveSeed`. It is far from the numbers that levels and bots pass, so their seeds never coincide. */
const NEXT_EPISODE_PURPOSE = 2_000_000

/**
 * Episodes that step together. All that a step tells lies in one buffer, which Python's `server.py` reads in the same
 * order: observations, rewards and scores as float32, then a byte each for terminated, truncated and won, then masks.
 */
export class Batch {
  readonly bytes: Uint8Array
  private readonly episodes: Episode[] = []
  private readonly hasEnded: boolean[] = []
  private readonly allObservations: Float32Array
  private readonly observations: Float32Array[]
  private readonly rewards: Float32Array
  private readonly scores: Float32Array
  private readonly flags: Uint8Array
  private readonly masks: Uint8Array

  constructor(
    private readonly setup: EnvironmentSetup,
    private readonly count: number,
  ) {
    const { shape, actions, isMasked } = setup.learning
    const size = shape.reduce((product, length) => product * length)
    const floatCount = count * (size + 2)
    this.bytes = new Uint8Array(4 * floatCount + count * (3 + (isMasked ? actions.length : 0)))
    const floats = new Float32Array(this.bytes.buffer, 0, floatCount)
    this.allObservations = floats.subarray(0, count * size)
    this.observations = Array.from({ length: count }, (_, index) =>
      floats.subarray(index * size, (index + 1) * size),
    )
    this.rewards = floats.subarray(count * size, count * (size + 1))
    this.scores = floats.subarray(count * (size + 1))
    this.flags = this.bytes.subarray(4 * floatCount, 4 * floatCount + 3 * count)
    this.masks = this.bytes.subarray(4 * floatCount + 3 * count)
  }

  episode(index: number): Episode {
    const episode = this.episodes[index]
    if (!episode) throw new InputError('Call reset() first.')
    return episode
  }

  /** For each episode a seed, a snapshot, or null to leave it as it is. */
  begin(starts: readonly (number | Snapshot | null)[]): void {
    starts.forEach((start, index) => {
      if (start !== null) this.episodes[index] = new Episode(this.setup, start)
    })
    this.rewards.fill(0)
    this.report()
  }

  /** An episode that ended on the last step begins anew on this one, and its action is not used. */
  step(actions: Uint8Array): void {
    const { actions: names } = this.setup.learning
    if (actions.length !== this.count || actions.some((action) => action >= names.length))
      throw new InputError(`A step takes ${this.count} of the actions 0 to ${names.length - 1}.`)
    for (let index = 0; index < this.count; index++) {
      const episode = this.episode(index)
      if (this.hasEnded[index]) {
        const seed = deriveSeed(episode.run.setup.seed, NEXT_EPISODE_PURPOSE)
        this.episodes[index] = new Episode(this.setup, seed)
        this.rewards[index] = 0
      } else this.rewards[index] = episode.step(at(names, actions[index] ?? 0))
    }
    this.report()
  }

  private report(): void {
    const { learning, seat, maxTicks, maxSteps } = this.setup
    const { count, flags } = this
    this.allObservations.fill(0)
    for (let index = 0; index < count; index++) {
      const episode = this.episode(index)
      const { state, standing, tick } = episode.run
      const isOver = standing.status !== 'GAME_ALIVE'
      // As with Gymnasium's TimeLimit, the last allowed step is truncated even if the game ends on it.
      const isTruncated = (!isOver && tick >= maxTicks) || episode.steps >= maxSteps
      learning.observe(state, seat, at(this.observations, index))
      this.scores[index] = at(standing.scores, seat)
      this.hasEnded[index] = isOver || isTruncated
      flags[index] = Number(isOver)
      flags[count + index] = Number(isTruncated)
      flags[2 * count + index] = Number(isOver && winnersOf(standing).includes(seat))
      if (learning.isMasked) {
        const { commands } = episode
        const mask = learning.actions.map((action) => Number(commands.includes(action)))
        this.masks.set(mask, index * mask.length)
      }
    }
  }
}
