import { z } from 'zod'
import { messageOf } from '#shared/engine/basics.ts'
import type { EnvironmentSetup, Episode, Snapshot } from '#shared/engine/episode.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { drawFrame, frameSize } from '#shared/engine/picture.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { encodeReplay, MAX_REPLAY_TICKS } from '#shared/engine/replay-file.ts'
import { Batch } from './batch.ts'
import { KINDS, type Message, type Pipe } from './pipe.ts'

const MOST_EPISODES = 4096
/** How fast a video shows a game that is played in turns. */
const TURNS_PER_SECOND = 2

const wishesSchema = z.object({
  call: z.literal('open'),
  game: z.string(),
  num_envs: z.int().min(1).max(MOST_EPISODES),
  /** As for `--set`. */
  options: z.array(z.string()),
  /** The options that an earlier `open` answered with. They hold any level, and stand in for `options`. */
  settled: z.unknown().optional(),
  opponents: z.array(z.string()),
  seat: z.int().min(0),
  frameskip: z.int().min(1),
  max_frames: z.int().min(1).max(MAX_REPLAY_TICKS),
  max_episode_steps: z.int().min(1).nullish(),
})

export type Wishes = z.infer<typeof wishesSchema>

const requestSchema = z.discriminatedUnion('call', [
  wishesSchema,
  z.object({ call: z.literal('reset'), seeds: z.array(z.int().min(0).max(MAX_SEED).nullable()) }),
  z.object({ call: z.literal('restore'), states: z.array(z.string().nullable()) }),
  z.object({ call: z.enum(['clone', 'replay', 'render']), index: z.int().min(0) }),
  z.object({ call: z.literal('use'), slot: z.int(), freed: z.array(z.int()) }),
  z.object({ call: z.literal('echo'), word: z.string() }),
])

const json = (value: unknown): Message => ({ kind: KINDS.json, content: Buffer.from(JSON.stringify(value)) })
const binary = (content: Uint8Array): Message => ({ kind: KINDS.binary, content })

function parseRequest(content: Uint8Array): z.infer<typeof requestSchema> {
  const { data, error } = requestSchema.safeParse(JSON.parse(new TextDecoder().decode(content)))
  if (!error) return data
  throw new InputError(`${String(error.issues[0]?.path[0])}: ${error.issues[0]?.message}`)
}

/** Answers the Python package, `freeplay_gym`. */
export class Server {
  /** An environment and its copies each have a slot. Requests go to the one in use. */
  private readonly slots = new Map<number, { batch: Batch; setup: EnvironmentSetup }>()
  private slot = 0

  constructor(private readonly setUp: (wishes: Wishes) => EnvironmentSetup) {}

  /** Until Python closes the pipe, or dies. */
  serve(pipe: Pipe): void {
    for (let message = pipe.read(); message; message = pipe.read()) pipe.write(this.answer(message))
  }

  answer(message: Message): Message {
    try {
      return this.perform(message)
    } catch (error) {
      return { kind: KINDS.error, content: Buffer.from(messageOf(error)) }
    }
  }

  private perform({ kind, content }: Message): Message {
    const request = kind === KINDS.json ? parseRequest(content) : undefined
    if (request?.call === 'open') return this.open(request)
    if (request?.call === 'echo') return binary(Buffer.from(request.word))
    if (request?.call === 'use') {
      for (const slot of request.freed) this.slots.delete(slot)
      this.slot = request.slot
      return json(null)
    }
    const opened = this.slots.get(this.slot)
    if (!opened) throw new InputError('No environment is open.')
    const { batch, setup } = opened
    if (!request) batch.step(content)
    else if (request.call === 'reset') batch.begin(request.seeds)
    else if (request.call === 'restore')
      batch.begin(request.states.map((state) => (state === null ? null : readSnapshot(state, setup))))
    else if (request.call === 'clone') return json(JSON.stringify(batch.episode(request.index).snapshot()))
    else if (request.call === 'render') return binary(render(batch.episode(request.index), setup))
    else return binary(encodeReplay(batch.episode(request.index).run.recording()))
    return binary(batch.bytes)
  }

  private open(wishes: Wishes): Message {
    const setup = this.setUp(wishes)
    const { shape, actions, isMasked = false, picture } = setup.learning
    this.slots.set(this.slot, { setup, batch: new Batch(setup, wishes.num_envs) })
    const size = picture && frameSize(picture)
    const frameShape = size ? [size.height, size.width, 3] : null
    return json({ shape, actions, isMasked, frameShape, fps: stepsPerSecond(setup), options: setup.options })
  }
}

function stepsPerSecond({
  game,
  options,
  frameSkip,
  learning: { ticksPerChoice = 1 },
}: EnvironmentSetup): number {
  const pace = modeOf(game, options).pace(options)
  if (pace === 'turn-based') return TURNS_PER_SECOND
  return Math.max(1, Math.round(pace / ticksPerChoice / Math.ceil(frameSkip / ticksPerChoice)))
}

function render({ run, score }: Episode, { game, learning, seat }: EnvironmentSetup): Uint8Array {
  if (!learning.picture) throw new InputError(`${game.id} has no picture.`)
  return drawFrame(learning.picture, run.state, seat, score)
}

function readSnapshot(state: string, { game, options, seats }: EnvironmentSetup): Snapshot {
  const snapshot = (state.startsWith('{"recording":') ? JSON.parse(state) : {}) as Partial<Snapshot>
  const { recording, keyframe, steps = 0 } = snapshot
  const theirs = JSON.stringify([recording?.game, recording?.options, recording?.seats])
  if (!recording || !keyframe || theirs !== JSON.stringify([game.id, options, seats]))
    throw new InputError('That is not a state that was cloned from an environment with these options.')
  return { recording, keyframe, steps }
}
