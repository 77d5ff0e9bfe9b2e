import { describe, expect, it } from 'vitest'
import { arena, causes, expectLand, play, played } from './scenario.ts'

describe('going out', () => {
  it.each(['UUU', 'LLL', 'DDD', 'RRR'])('by crossing the border with %s', (route) => {
    expect(causes(played('B.... ..... ..A.. ..... .....', route, 'RDL'))).toEqual(['border', 'in'])
  })

  it('by crossing the border from their own land', () => {
    expect(causes(played('Aa. ... bbB', 'U', 'L'))).toEqual(['border', 'in'])
  })

  it('by running into their own trail', () => {
    expect(causes(played('A..... ...... Bbbbbb', 'RRDLU', 'RRRRR'))).toEqual(['own-trail', 'in'])
  })

  it('by having their trail run into, which does not harm the cutter', () => {
    const state = arena('A.... ..... ..... .B...')
    const events = play(state, 'RRR', 'UUU')
    expect(causes(state)).toEqual(['cut', 'in'])
    expect(events).toContainEqual({
      type: 'out',
      seat: 0,
      fate: { cause: 'cut', by: 1 },
      cell: 1,
      trail: [1, 2],
    })
  })

  it('both, when each cuts the other on one step', () => {
    expect(causes(played('A.... ....B', 'RRRD', 'LLLU'))).toEqual(['cut', 'cut'])
  })

  it('by a cut on the step that brings them home, since crashes come before captures', () => {
    const state = played('A..a. ..... ..... .B...', 'RRR', 'UUU')
    expect(causes(state)).toEqual(['cut', 'in'])
    expect(state.players[0]!.score).toBe(2)
  })

  it('by losing all their land', () => {
    const state = played('Aba. .B.. .... ....', 'RR', 'DD')
    expect(causes(state)).toEqual(['in', 'in'])
    const robbed = played('ABa. .... .... ....', 'RR', 'DD')
    expect(robbed.players[1]).toMatchObject({ out: { cause: 'no-land', by: 0 }, score: 0, trail: [] })
  })

  it('freezes the score, frees the land and leaves no trail to run into', () => {
    const state = played('aaA.. ..... ....B ..... C....', 'RU..', 'ULUL', 'RRRR')
    expect(causes(state)).toEqual(['border', 'in', 'in'])
    expect(state.players[0]).toMatchObject({ score: 3, trail: [] })
    expectLand(state, '.....')
  })
})

describe('heads', () => {
  it.each([
    ['meet on free land', 'A.B', 'R', 'L', ['head-on', 'head-on']],
    ['meet at right angles', 'A.. .B. ...', 'R', 'U', ['head-on', 'head-on']],
    ['meet on the first one’s land', 'AaB', 'R', 'L', ['in', 'head-on']],
    ['meet on the second one’s land', 'AbB', 'R', 'L', ['head-on', 'in']],
    ['meet where one comes home', 'A.a.B', 'RR', 'LL', ['in', 'head-on']],
    ['swap on free land', 'A..B', 'RR', 'LL', ['head-on', 'head-on']],
    ['swap on the first one’s land', 'AaaB', 'RR', 'LL', ['in', 'head-on']],
    ['swap on the second one’s land', 'AbbB', 'RR', 'LL', ['head-on', 'in']],
    ['swap as one comes home', 'A.aB', 'RR', 'LL', ['in', 'head-on']],
    ['swap as one leaves home', 'Aa.B', 'RR', 'LL', ['in', 'head-on']],
    ['swap into each other’s land', 'AB', 'R', 'L', ['head-on', 'head-on']],
    ['swap out of each other’s land', 'AbaB', 'RR', 'LL', ['head-on', 'head-on']],
    ['pass side by side', 'A... ...B', 'RRR', 'LLL', ['in', 'in']],
  ])('that %s', (_, picture, first, second, expected) => {
    expect(causes(played(picture, first, second))).toEqual(expected)
  })

  it('that meet on a third player’s land are both out', () => {
    expect(causes(played('AcB ... Ccc', 'R', 'L', 'R'))).toEqual(['head-on', 'head-on', 'in'])
  })

  it('of three that meet leave only the one at home', () => {
    expect(causes(played('AcB .C. ...', 'R', 'L', 'U'))).toEqual(['head-on', 'head-on', 'in'])
  })
})
