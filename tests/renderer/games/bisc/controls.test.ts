import { expect, it } from 'vitest'
import { act } from '#renderer/games/bisc/controls.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import { DIRECTIONS, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { startOf } from '#tests/shared/games/start.ts'

const fresh = () => startOf(game)
const ahead = fresh().players[0]!.heading
const [turn, otherTurn] = DIRECTIONS.filter((way) => way !== ahead && way !== OPPOSITE[ahead])

/** The heading of the first step, after taps on those ticks. Negative ones come before the round. */
function firstHeading(taps: Record<number, Direction | undefined>) {
  const state = fresh()
  const inputs = new SeatInputs([{ kind: 'person', name: '' }], [])
  for (let tick = -5; state.steps === 0; tick++) {
    const control = taps[tick]
    if (control) inputs.press({ control, device: 'keys-0', sourceId: control })
    if (control) inputs.release(control)
    const input = inputs.read(0)
    if (tick >= 0) classic.step(state, [act(input, state)], () => {})
  }
  return state.players[0]!.heading
}

it('takes a turn that was tapped at any time in the countdown', () => {
  for (let tick = 0; tick < 60; tick++) expect(firstHeading({ [tick]: turn })).toBe(turn)
})

it('lets a player change their mind, and forgets the round before', () => {
  expect(firstHeading({ 0: turn, 20: otherTurn })).toBe(otherTurn)
  expect(firstHeading({ 0: turn, 20: ahead })).toBe(ahead)
  expect(firstHeading({ [-1]: turn })).toBe(ahead)
})
