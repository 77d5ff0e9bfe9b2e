import { describe, expect, it } from 'vitest'
import { PAD } from '#renderer/input/controls.ts'
import { buttonsDown, GUESSED_LAYOUT, type PadLayout } from '#renderer/input/pad-layout.ts'
import { PadSurvey } from '#renderer/screens/controls/pad-survey.ts'
import { range } from '#shared/engine/basics.ts'

const reading = (axes: Record<number, number> = {}, button = -1) => ({
  axes: range(10).map((axis) => axes[axis] ?? 0),
  buttons: range(17).map((index) => ({ pressed: index === button })),
})
const down = (axes: Record<number, number>, layout?: PadLayout, before: number[] = []) => [
  ...buttonsDown(reading(axes), { layout, deadZone: 0.4, before: new Set(before) }),
]

describe('the stick', () => {
  it('counts as the D-pad outside the dead zone', () => {
    expect(down({ 0: 0.39 })).toEqual([])
    expect(down({ 0: 0.5, 1: -0.2 })).toEqual([PAD.dpadRight])
  })

  it('does not flicker on a diagonal', () => {
    expect(down({ 0: 0.65, 1: 0.7 }, undefined, [PAD.dpadRight])).toEqual([PAD.dpadRight])
    expect(down({ 0: 0.5, 1: 0.9 }, undefined, [PAD.dpadRight])).toEqual([PAD.dpadDown])
  })
})

it.each([
  [0, []],
  [9 / 7, []],
  [23 / 7, []],
  [-1, [PAD.dpadUp]],
  [-5 / 7, [PAD.dpadUp, PAD.dpadRight]],
  [1 / 7, [PAD.dpadDown]],
  [1, [PAD.dpadUp, PAD.dpadLeft]],
])('reads a hat at %f', (value, buttons) => {
  expect(new Set(down({ 9: value }, GUESSED_LAYOUT))).toEqual(new Set(buttons))
})

describe('the guided set-up', () => {
  function survey(
    firstRest: Record<number, number>,
    rest: Record<number, number>,
    directions: Record<number, number>[],
  ) {
    const pad = new PadSurvey()
    pad.observe(reading(firstRest, 0))
    pad.observe(reading(firstRest))
    const presses = [
      ...directions.map((axes) => reading({ ...rest, ...axes })),
      ...[2, 2, 1, 11, 2, 2, 2, 2, 2].map((button) => reading(rest, button)),
    ]
    for (const pressed of presses) for (const step of [pressed, pressed, reading(rest)]) pad.observe(step)
    expect(pad.isDone).toBe(true)
    return pad.layout
  }

  it('learns a hat that had sent nothing yet', () => {
    const layout = survey({}, { 5: 9 / 7 }, [{ 5: -1 }, { 5: 1 / 7 }, { 5: 5 / 7 }, { 5: -3 / 7 }])
    expect([-1, 1 / 7, 5 / 7, -3 / 7, 9 / 7].map((value) => down({ 5: value }, layout))).toEqual([
      [12],
      [13],
      [14],
      [15],
      [],
    ])
  })

  it('learns a D-pad on two axes beside triggers that rest at -1, and lets only spare buttons be skipped', () => {
    const triggers = { 2: -1, 5: -1 }
    const layout = survey(triggers, triggers, [{ 7: -1 }, { 7: 1 }, { 6: -1 }, { 6: 1 }])
    expect(down({ ...triggers, 6: 1 }, layout)).toEqual([PAD.dpadRight])
    expect(layout).toMatchObject({
      [PAD.bottom]: { button: 2 },
      [PAD.right]: { button: 1 },
      [PAD.start]: { button: 11 },
    })
    expect(Object.keys(layout)).toHaveLength(7)
  })
})
