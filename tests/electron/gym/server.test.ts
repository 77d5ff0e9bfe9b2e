import { describe, expect, test } from 'vitest'
import { environmentFor } from '#electron/cli/env.ts'
import { KINDS } from '#electron/gym/pipe.ts'
import { Server, type Wishes } from '#electron/gym/server.ts'
import { Episode } from '#shared/engine/episode.ts'
import { flagsOf } from '#shared/engine/mode.ts'
import { drawFrame, frameSize } from '#shared/engine/picture.ts'
import { pick, seedRandom } from '#shared/engine/random.ts'
import { GAMES } from '#shared/games/index.ts'

const wishes = (game: string, more: Partial<Wishes> = {}): Wishes => ({
  call: 'open',
  game,
  num_envs: 1,
  options: [],
  opponents: [],
  seat: 0,
  frameskip: 1,
  max_frames: 1500,
  ...more,
})

describe.each([
  'arkanoid varied=true level=20',
  'arkanoid mode=deluxe world=5 players=2',
  'pacman',
  'pacman style=labyrinth',
  'pacman mode=sprint',
  'pacman mode=versus',
  'redshirt',
  'redshirt mode=deep-space kit=true',
  'horsechess match=dash',
  'bisc size=20',
  'bisc mode=turf teams=true arena=generated',
])('%s', (line) => {
  const [game, ...options] = line.split(' ')
  const setup = environmentFor(wishes(game!, { options, frameskip: game === 'horsechess' ? 1 : 8 }), '')
  const { learning } = setup

  function play(episode: Episode, steps: number) {
    const random = seedRandom(episode.run.tick)
    const rewards: number[] = []
    while (rewards.length < steps && !episode.isFinished) {
      expect(episode.commands.length).toBeGreaterThan(1)
      expect(learning.actions).toEqual(expect.arrayContaining([...episode.commands]))
      rewards.push(episode.step(pick(random, learning.actions)))
      const observation = new Float32Array(learning.shape.reduce((product, length) => product * length))
      learning.observe(episode.run.state, 0, observation)
      expect(observation.every((value) => Math.abs(value) <= 1) && observation.some(Boolean)).toBe(true)
    }
    return { rewards, checksum: episode.run.checksum(), recording: episode.run.recording() }
  }

  test('stops only for a choice, observes within bounds, and goes on alike from a snapshot', () => {
    const episode = new Episode(setup, 1)
    play(episode, 5)
    const snapshot = structuredClone(episode.snapshot())
    expect(play(new Episode(setup, snapshot), 100)).toEqual(play(episode, 100))
  })
})

const MODES = GAMES.flatMap((game) =>
  game.modes.map((mode) => [game.id, Object.entries(flagsOf(mode)).map((flag) => flag.join('='))] as const),
)

test.each(MODES)('%s %s has a picture that fits a video, and follows the play', (game, options) => {
  const setup = environmentFor(wishes(game, { options }), '')
  const { picture, actions } = setup.learning
  const episode = new Episode(setup, 1)
  const draw = () => Buffer.from(drawFrame(picture!, episode.run.state, 0, 0))
  const first = draw()
  const random = seedRandom(1)
  for (let step = 0; step < 300 && !episode.isFinished; step++) episode.step(pick(random, actions))
  expect(draw().equals(first)).toBe(false)
  const { width, height } = frameSize(picture!)
  expect([width % 2, height % 2, first.length]).toEqual([0, 0, 3 * width * height])
})

test.each(MODES)('%s %s has a copy that takes its state', (game, options) => {
  const server = new Server((wished) => environmentFor(wished, ''))
  const ask = (request: object) =>
    Buffer.from(server.answer({ kind: KINDS.json, content: Buffer.from(JSON.stringify(request)) }).content)
  const about = JSON.parse(String(ask(wishes(game, { options }))))
  const report = ask({ call: 'reset', seeds: [1] })
  const state = JSON.parse(String(ask({ call: 'clone', index: 0 })))
  ask({ call: 'use', slot: 1, freed: [0] })
  ask(wishes(game, { options, settled: about.options }))
  expect(ask({ call: 'restore', states: [state] }).equals(report)).toBe(true)
})

test('a game needs no picture', () => {
  const server = new Server((wished) => {
    const setup = environmentFor(wished, '')
    return { ...setup, learning: { ...setup.learning, picture: undefined } }
  })
  const { content } = server.answer({
    kind: KINDS.json,
    content: Buffer.from(JSON.stringify(wishes('bisc'))),
  })
  expect(JSON.parse(String(content))).toMatchObject({ shape: [5, 40, 40], frameShape: null })
})

test.each([
  [[wishes('chess')], 'no environment for "chess"'],
  [[wishes('bisc', { opponents: ['nobody'] })], 'no built-in bot "nobody"'],
  [[wishes('arkanoid', { opponents: ['slicer'] })], 'takes 0 opponents'],
  [[wishes('bisc', { opponents: ['easy'], seat: 2 })], 'no seat 2'],
  [[wishes('horsechess', { frameskip: 4 })], 'no frames to skip'],
  [[wishes('bisc', { num_envs: 1e6 })], 'num_envs'],
  [[wishes('bisc'), { call: 'clone', index: 0 }], 'reset() first'],
  [[wishes('bisc'), { call: 'restore', states: ['text'] }], 'not a state'],
])('a wrong request is answered with its cause: %#', (requests, cause) => {
  const server = new Server((wished) => environmentFor(wished, ''))
  const answers = requests.map((request) =>
    server.answer({ kind: KINDS.json, content: Buffer.from(JSON.stringify(request)) }),
  )
  expect(answers.at(-1)!.kind).toBe(KINDS.error)
  expect(String(answers.at(-1)!.content)).toContain(cause)
})
