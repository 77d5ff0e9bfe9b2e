import { describe, expect, it } from 'vitest'
import { arena, causes, expectLand, play, played } from './scenario.ts'

describe('a capture', () => {
  it('waits until the player is home, then takes the trail and all inside it', () => {
    const state = arena(`
      .........
      .A.......
      .a.......
      .a.......
      Bbbbbbbbb`)
    play(state, 'RRRDDLL', 'RRRRRRR')
    expect(state.players[0]).toMatchObject({ score: 3, trail: { length: 7 } })
    play(state, 'L', 'R')
    expectLand(state, '......... .aaaa.... .aaaa.... .aaaa....')
    expect(state.players[0]).toMatchObject({ score: 12, trail: [] })
  })

  it('is not closed by the border', () => {
    const state = played('..a.. ..... A.... ..... Bbbbb', 'RRUU', 'RRRR')
    expectLand(state, '..a.. ..a.. aaa..')
  })

  it('may run along the border', () => {
    const state = played('A...... a...... a...... Bbbbbbb', 'RRDDLL', 'RRRRRR')
    expectLand(state, 'aaa.... aaa.... aaa....')
  })

  it('joins two separate patches with the trail alone', () => {
    const state = played('aA..aa aa..aa ...... Bbbbbb', 'RRR', 'RRR')
    expectLand(state, 'aaaaaa aa..aa')
  })

  it('takes what lies between two patches once they are joined twice', () => {
    const state = played('A..a...... a..a...... a..a...... Bbbbbbbbbb', 'RRRDDLLL', 'RRRRRRRR')
    expectLand(state, 'aaaa...... aaaa...... aaaa......')
  })

  it('does not leak through a corner, since the flood goes four ways', () => {
    const state = played('.a.... a..... .a.... .A.... Bbbbbb', 'RUUUL', 'RRRRR')
    expectLand(state, '.aa... aaa... .aa... .aa...')
  })

  it('takes a rival’s land, and their points with it', () => {
    const state = arena('A.b.... abbb... a...... Bbbbbbb')
    const events = play(state, 'RRDDLL', 'RRRRRR')
    expectLand(state, 'aaa.... aaab... aaa....')
    expect(state.players.map((player) => player.score)).toEqual([9, 8])
    expect(events.find((event) => event.type === 'capture')).toMatchObject({ seat: 0, stolen: 3 })
  })

  const RING = `
    aaA.aa.
    a....a.
    aBbb.a.
    a....a.
    aaaaaa.
    ......b`

  it('around a rival leaves them in, with a trail from where the land has gone', () => {
    const state = played(RING, 'RR', 'RR')
    expect(causes(state)).toEqual(['in', 'in'])
    expect(state.players[1]).toMatchObject({ score: 1, trail: [2 * 7 + 3] })
    expectLand(state, 'aaaaaa. aaaaaa. aaaaaa. aaaaaa. aaaaaa. ......b')
  })

  it('around a rival’s trail leaves the trail as it is', () => {
    const state = played(RING, 'RR', 'DR')
    expect(state.players[1]).toMatchObject({ out: null, trail: [3 * 7 + 1, 3 * 7 + 2] })
  })
})

describe('two captures on one tick', () => {
  it('both count', () => {
    expectLand(played('A.a ... B.b', 'RR', 'RR'), 'aaa ... bbb')
  })

  it('leave the cells that both claim as they were', () => {
    const state = played(
      `aaaA.a.
       a....a.
       a.B.ba.
       a....a.
       aaaaaa.
       ......b`,
      'RR',
      'RR',
    )
    expectLand(state, 'aaaaaa. aaaaaa. aaa.aa. aaaaaa.')
    expect(causes(state)).toEqual(['in', 'in'])
    expect(state.players[1]).toMatchObject({ score: 1, trail: [2 * 7 + 4] })
  })
})
