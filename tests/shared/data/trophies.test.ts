import { expect, test, vi } from 'vitest'
import { earnedBy, newAwards } from '#shared/data/awards.ts'
import { scoresOf } from '#shared/data/results.ts'
import { nearestGoal, nextMedal, standingOn, trophiesOf } from '#shared/data/trophies.ts'
import { noteFeats, startFeats } from '#shared/engine/feats.ts'
import type { Game } from '#shared/engine/game.ts'
import { word } from '#shared/engine/leaderboards.ts'
import type { Mode } from '#shared/engine/mode.ts'
import { Run } from '#shared/engine/run.ts'
import { scoreOf } from '#tests/electron/host-support/samples.ts'
import { counter, PERSON } from '#tests/shared/engine/counter.ts'

const rush: Mode = {
  ...counter.modes[0]!,
  ranking: {
    id: ['rush', word('level', ['easy', 'hard'])],
    medals: { rush: { marks: [{ score: 100 }, { score: 200 }, { score: 300 }] } },
  },
  feats: {
    twice: ({ events, seat, memory }) =>
      events.includes(seat) && (memory.times = (memory.times ?? 0) + 1) === 2,
    never: () => false,
  },
}
const game: Game = { ...counter, modes: [rush] }
const scored = (id: string, score: number, more = {}) =>
  scoreOf(id, { game: game.id, board: 'rush-easy', name: 'Anna', score, ...more })
const earned = (score: ReturnType<typeof scored>) => earnedBy([game], [score])
const careerOf = (...scores: ReturnType<typeof scored>[]) => ({ scores, awards: scores.flatMap(earned) })

test.each([
  [99, {}, undefined],
  [100, {}, 'bronze'],
  [299, { board: 'rush-hard' }, 'silver'],
  [300, { slowedTo: 50 }, 'gold'],
  [300, { daily: '2026-03-01' }, 'gold'],
  [300, { board: 'other' }, undefined],
  [300, { board: null }, undefined],
  [300, { game: 'other' }, undefined],
])('%i points with %o hold %s', (score, more, medal) => {
  expect(trophiesOf(game, careerOf(scored('a', score, more))).medals[0]!.held).toBe(medal)
})

test('the next medal is above both the best and the score in play', () => {
  const standing = standingOn(game, 'rush-easy', careerOf(scored('a', 150)))!
  expect([0, 199, 200, 300].map((score) => nextMedal(game, standing, { score })?.medal)).toEqual([
    'silver',
    'silver',
    'gold',
    undefined,
  ])
  expect(standingOn(game, 'other', careerOf())).toBeUndefined()
})

test('trophies belong to a name in any case, and are won once', () => {
  const first = scored('a', 150, { feats: ['twice', 'of-a-later-version'] })
  const again = scored('b', 160, { name: 'ANNA', feats: ['twice'] })
  const friend = scored('c', 250, { name: 'Minh', feats: ['twice'] })
  const won = newAwards([], [first, again, friend].flatMap(earned)).filter(
    ({ what }) => what !== 'of-a-later-version',
  )
  expect(won.map(({ name, what, level }) => `${name} ${what} ${level}`)).toEqual([
    'Anna rush 1',
    'Anna twice 1',
    'Minh rush 2',
    'Minh twice 1',
  ])
  expect(trophiesOf(game, careerOf(first)).feats).toEqual(['twice'])
})

test('a medal that is held stays held though no score reaches its mark, and the nearest goal is above it', () => {
  const career = { scores: [scored('a', 150)], awards: earned(scored('old', 200)) }
  expect(nearestGoal([game], career)).toMatchObject({
    standing: { held: 'silver' },
    line: { medal: 'gold' },
    share: 0.5,
  })
})

test('each seat has its own feats, and only those that a person did are stored', () => {
  const seats = [PERSON, { ...PERSON, name: 'Minh' }, { kind: 'outside', name: 'bot.py' } as const]
  const run = new Run(game, { options: { players: 3, isTurnBased: false }, seats, seed: 1 })
  const feats = startFeats(run)
  for (const events of [[0, 2], [], [1], [0, 2], [0]]) noteFeats(feats, run, events)
  const scores = scoresOf(run, { runId: 'run', marks: {}, seconds: 1, date: '', feats })
  expect(scores.map((score) => score.feats)).toEqual([['twice'], undefined])
  const helped = scoresOf(run, { runId: 'run', marks: { helpedSeats: [0] }, seconds: 1, date: '', feats })
  expect(helped.map((score) => score.feats)).toEqual([undefined, undefined])
})

test("a win is not a guest's if a bot played their seat", () => {
  const seats = [PERSON, { ...PERSON, name: 'Minh' }]
  const run = new Run(game, { options: { players: 2, isTurnBased: false }, seats, seed: 1 })
  vi.spyOn(run, 'standing', 'get').mockReturnValue({ ...run.standing, status: 'GAME_PASS' })
  const scores = scoresOf(run, { runId: 'run', marks: { helpedSeats: [1] }, seconds: 1, date: '' })
  expect(scores.map(({ hasWon }) => hasWon)).toEqual([true, false])
})
