import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { seatCount } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES, MAX_REPLAY_TICKS } from '#shared/engine/replay-file.ts'
import { findGame, GAMES } from '#shared/games/index.ts'
import { ENCODINGS, recording as sampleRecording } from '#tests/electron/host-support/samples.ts'

const asFile = (data: unknown) => Buffer.from(JSON.stringify(data))

function shortRun(id: string, maxTicks = 400) {
  const game = findGame(id)!
  const bots = Array(seatCount(game, game.schemas.options.parse({}))).fill(game.botNames[0])
  return playBots(game, { seed: 3, bots, maxTicks })
}

function play(bytes: Uint8Array, games = GAMES) {
  const run = checkRecording(decodeReplay(bytes), games)
  playToEnd(run)
  return run
}

/** The code of the refusal, if there is one. Any other error fails the test. */
function verdict(bytes: Uint8Array, games = GAMES) {
  try {
    play(bytes, games)
    return 'plays'
  } catch (error) {
    if (!(error instanceof InputError) || !error.values.detail) throw error
    return error.code
  }
}

function places(holder: object): [Record<string, unknown>, string][] {
  return Object.entries(holder)
    .slice(0, 12)
    .flatMap(([key, value]) => [
      [holder as Record<string, unknown>, key] as [Record<string, unknown>, string],
      ...(value && typeof value === 'object' ? places(value) : []),
    ])
}

describe.each(GAMES)('a replay of $id', ({ id }) => {
  const run = shortRun(id)

  test('plays to the same state, packed or as an editor saves it', () => {
    const edited = Buffer.from(`\uFEFF${JSON.stringify(run.recording(), null, 2).replaceAll('\n', '\r\n')}`)
    for (const bytes of [encodeReplay(run.recording()), edited, gzipSync(edited)])
      expect(play(bytes).state).toEqual(run.state)
  })

  test('with any one value changed, plays or is refused with a cause', () => {
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 300 }))
    fc.assert(
      fc.property(fc.nat(), junk, (index, value) => {
        const recording = structuredClone(run.recording())
        const all = places(recording)
        const [holder, key] = all[index % all.length]!
        holder[key] = value
        expect(verdict(asFile(recording))).toMatch(/^plays$|^replay-/)
      }),
      { seed: 1, numRuns: 60 },
    )
  })
})

describe('is refused', () => {
  const recording = shortRun('pacman').recording()
  const finished = shortRun('horsechess', 100_000).recording()
  const packed = encodeReplay(recording)

  test.each([
    ['replay-newer', 'of a newer format', { version: 2, all: 'else differs' }],
    ['replay-newer', 'of newer rules', { ...recording, rulesVersion: 999 }],
    ['replay-unknown-game', 'of another game', { ...recording, game: 'constructor' }],
    ['replay-too-long', 'with too many ticks', { ...recording, ticks: MAX_REPLAY_TICKS + 1 }],
    ['replay-damaged', 'with wrong options', { ...recording, options: { style: 'x' } }],
    ['replay-damaged', 'with a seat too few', { ...finished, seats: finished.seats.slice(1) }],
    ['replay-damaged', 'with an unknown action', { ...recording, actions: [...recording.actions, 'FLY'] }],
    ['replay-damaged', 'with an input that names no action', { ...recording, inputs: [[0, 99]] }],
    ['replay-damaged', 'with inputs after its end', { ...recording, inputs: [[400, 0]] }],
    ['replay-damaged', 'with a wrong board', { ...recording, boards: [['#']] }],
    ['replay-damaged', 'without its board', { ...recording, boards: [] }],
    ['replay-damaged', 'that goes on after the end', { ...finished, ticks: finished.ticks + 1 }],
    ['replay-damaged', 'with a crowd of seats', { ...recording, seats: Array(300_000).fill(0) }],
  ])('as %s, a replay %s', (code, _, data) => {
    expect(verdict(asFile(data))).toBe(code)
  })

  test('a replay that makes the rules throw', () => {
    const step = () => {
      throw new RangeError('off the board')
    }
    const pacman = findGame('pacman')!
    expect(verdict(packed, [{ ...pacman, modes: [{ ...pacman.modes[0]!, step }] }])).toBe('replay-damaged')
  })

  test('a file that is too large, packed or unpacked, or nested too deeply', () => {
    expect(verdict(new Uint8Array(MAX_REPLAY_BYTES + 1))).toBe('replay-too-large')
    const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(1_000_000, ' '))))
    expect(verdict(bomb)).toBe('replay-too-large')
    const nested = `"options":${'['.repeat(100_000)}${']'.repeat(100_000)},"old":`
    expect(verdict(Buffer.from(JSON.stringify(recording).replace('"options":', nested)))).toBe(
      'replay-damaged',
    )
  })

  test('a file that is cut anywhere, or has any byte of its content changed', () => {
    const HEADER_BYTES = 10
    for (let index = 0; index < packed.length; index++) {
      expect(verdict(packed.subarray(0, index))).toBe('replay-damaged')
      if (index >= HEADER_BYTES)
        expect(verdict(packed.with(index, packed[index]! ^ 0x55))).toBe('replay-damaged')
    }
  })
})

test('a replay in JSON keeps its names, or says that it must be UTF-8', () => {
  const named = { ...sampleRecording, seats: [{ kind: 'person', name: 'José' }] }
  const text = JSON.stringify(named)
  for (const encode of Object.values(ENCODINGS)) expect(decodeReplay(encode(text))).toEqual(named)
  expect(() => decodeReplay(Buffer.from(text, 'latin1'))).toThrow('UTF-8')
})
