import { z } from 'zod'
import { messageOf } from '#shared/engine/basics.ts'
import type { EnvironmentSetup, Snapshot } from '#shared/engine/episode.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { encodeReplay, MAX_REPLAY_TICKS } from '#shared/engine/replay-file.ts'
import { Batch } from './batch.ts'
import { KINDS, type Message, type Pipe } from './pipe.ts'

const MOST_EPISODES = 4096

const wishesSchema = z.object({
  call: z.literal('open'),
  game: z.string(),
  num_envs: z.int().min(1).max(MOST_EPISODES),
  /** As for `--set`. */
  options: z.array(z.string()),
  opponents: z.array(z.string()),
  seat: z.int().min(0),
  frameskip: z.int().min(1),
  max_frames: z.int().min(1).max(MAX_REPLAY_TICKS),
})

export type Wishes = z.infer<typeof wishesSchema>

const requestSchema = z.discriminatedUnion('call', [
  wishesSchema,
  z.object({ call: z.literal('reset'), seeds: z.array(z.int().min(0).max(MAX_SEED).nullable()) }),
  z.object({ call: z.literal('restore'), states: z.array(z.string().nullable()) }),
  z.object({ call: z.enum(['clone', 'replay']), index: z.int().min(0) }),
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
  private opened: { batch: Batch; setup: EnvironmentSetup } | undefined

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
    if (!this.opened) throw new InputError('No environment is open.')
    const { batch, setup } = this.opened
    if (!request) batch.step(content)
    else if (request.call === 'reset') batch.begin(request.seeds)
    else if (request.call === 'restore')
      batch.begin(request.states.map((state) => (state === null ? null : readSnapshot(state, setup))))
    else if (request.call === 'clone') return json(JSON.stringify(batch.episode(request.index).snapshot()))
    else return binary(encodeReplay(batch.episode(request.index).run.recording()))
    return binary(batch.bytes)
  }

  private open(wishes: Wishes): Message {
    const setup = this.setUp(wishes)
    const { shape, actions, isMasked = false } = setup.learning
    this.opened = { setup, batch: new Batch(setup, wishes.num_envs) }
    return json({ shape, actions, isMasked })
  }
}

function readSnapshot(state: string, { game, options, seats }: EnvironmentSetup): Snapshot {
  const snapshot = (state.startsWith('{"recording":') ? JSON.parse(state) : {}) as Partial<Snapshot>
  const { recording, keyframe } = snapshot
  const theirs = JSON.stringify([recording?.game, recording?.options, recording?.seats])
  if (!recording || !keyframe || theirs !== JSON.stringify([game.id, options, seats]))
    throw new InputError('That is not a state that was cloned from an environment with these options.')
  return { recording, keyframe }
}
