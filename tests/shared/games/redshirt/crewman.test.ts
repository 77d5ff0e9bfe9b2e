import { expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { Scenario } from './scenario.ts'

const alone = () => new Scenario().alone()

test('he starts at column 9, row 16, and takes 8 ticks a cell', () => {
  const run = alone()
  expect(run.position).toEqual([9, 16])
  expect(run.play(24, 'LEFT').position).toEqual([6, 16])
  expect(run.state.crewman.progress).toBe(0)
  expect(run.state.score).toBe(30)
})

test.each(range(8))('released %d ticks into a step, he finishes it and stops', (ticks) => {
  expect(
    alone()
      .play(9 + ticks, 'LEFT')
      .play(60).position,
  ).toEqual([7, 16])
})

test('each tap is one step, even during a step', () => {
  expect(alone().play(1, 'LEFT').play(2).play(1, 'LEFT').play(60).position).toEqual([7, 16])
})

test('a wall stops him', () => {
  expect(alone().play(60, 'UP').position).toEqual([9, 16])
  expect(alone().play(200, 'LEFT').position).toEqual([4, 16])
})

test('a turn held a little early carries him to its opening, and one far too early stops him', () => {
  const running = () => alone().place([1, 20]).play(8, 'RIGHT')
  expect(running().play(32, 'RIGHT').play(24, 'UP').position).toEqual([8, 19])
  expect(running().play(60, 'UP').position).toEqual([2, 20])
})

test('a turn tapped on the run is kept for the next cell, and then forgotten', () => {
  const tappedAfter = (ticks: number) => alone().place([1, 20]).play(ticks, 'RIGHT').play(1, 'UP')
  expect(tappedAfter(42).play(21, 'RIGHT').position).toEqual([8, 19])
  expect(tappedAfter(34).play(29, 'RIGHT').position).toEqual([9, 20])
})

test('the tunnel leads from either side to the other', () => {
  const run = alone().place([0, 9])
  expect(run.play(8, 'LEFT').position).toEqual([18, 9])
  expect(run.play(8, 'RIGHT').position).toEqual([0, 9])
  expect(run.count('tunnel')).toBe(2)
})
