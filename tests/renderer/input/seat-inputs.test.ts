import { expect, it } from 'vitest'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { steer } from '#renderer/input/steering.ts'
import type { Seat } from '#shared/engine/seat.ts'

const DEVICES = ['keys-0', 'keys-1', 'pad-0']
const person = (device?: string): Seat => ({ kind: 'person', name: '', device })
const BOT: Seat = { kind: 'builtin', name: '' }
const press = (inputs: SeatInputs, control: string, device = 'keys-0') =>
  inputs.press({ control, device, sourceId: device + control })
const ticks = (inputs: SeatInputs, count: number, seat = 0) =>
  Array.from({ length: count }, () => steer(inputs.read(seat)))

it('gives each of two taps within one tick a tick of its own', () => {
  const inputs = new SeatInputs([person()], DEVICES)
  for (const control of ['UP', 'LEFT']) {
    press(inputs, control)
    inputs.release(`keys-0${control}`)
  }
  expect(ticks(inputs, 3)).toEqual(['UP', 'LEFT', 'NONE'])
})

it('follows the key pressed last, and then the one still held', () => {
  const inputs = new SeatInputs([person('pad-0')], DEVICES)
  press(inputs, 'UP')
  press(inputs, 'LEFT', 'keys-1')
  expect(ticks(inputs, 3)).toEqual(['UP', 'LEFT', 'LEFT'])
  inputs.release('keys-1LEFT')
  expect(ticks(inputs, 1)).toEqual(['UP'])
  inputs.releaseAll()
  expect(ticks(inputs, 1)).toEqual(['NONE'])
})

it('keeps each device to its seat, and deals out the free ones', () => {
  const inputs = new SeatInputs([person(), BOT, person('keys-0'), person('pad-3')], DEVICES)
  inputs.dealDevices(DEVICES)
  expect(inputs.devices).toEqual(['keys-1', undefined, 'keys-0', 'pad-0'])
  press(inputs, 'DOWN', 'pad-0')
  expect([0, 2, 3].flatMap((seat) => ticks(inputs, 1, seat))).toEqual(['NONE', 'NONE', 'DOWN'])
})

it('gives a lost seat to the next free pad, whatever its number', () => {
  const inputs = new SeatInputs([person('pad-1'), person('pad-0')], [...DEVICES, 'pad-1'])
  expect(inputs.disconnect('pad-2')).toBe(false)
  expect(inputs.disconnect('pad-0')).toBe(true)
  expect(inputs.reclaim('pad-1')).toBe(false)
  expect(inputs.reclaim('pad-2')).toBe(true)
  expect(inputs.devices).toEqual(['pad-1', 'pad-2'])
  expect(inputs.lostSeats.size).toBe(0)
})

it('gives two pads that come back their own seats', () => {
  const inputs = new SeatInputs([person('pad-1'), person('pad-0')], ['pad-0', 'pad-1'])
  for (const device of ['pad-0', 'pad-1']) inputs.disconnect(device)
  for (const device of ['pad-1', 'pad-0']) inputs.reclaim(device)
  expect(inputs.devices).toEqual(['pad-1', 'pad-0'])
})

it('keeps a seat for a pad that is asleep when the run starts', () => {
  const inputs = new SeatInputs([person('pad-0'), person('pad-1')], DEVICES)
  inputs.dealDevices(DEVICES)
  expect([...inputs.lostSeats]).toEqual([1])
  inputs.follow(['pad-0', 'pad-3'])
  expect(inputs.devices).toEqual(['pad-0', 'pad-3'])
  inputs.follow(['pad-3'])
  expect([...inputs.lostSeats]).toEqual([0])
})

it('gives a pad its own seat before a spare pad takes it', () => {
  const inputs = new SeatInputs([person('pad-1'), person('pad-2')], ['keys-0'])
  inputs.dealDevices(['keys-0'])
  inputs.follow(['pad-0', 'pad-1'])
  expect(inputs.devices).toEqual(['pad-1', 'pad-0'])
})

it('lets go of a leaning stick when its player takes to the keyboard', () => {
  const inputs = new SeatInputs([person()], DEVICES)
  press(inputs, 'DOWN', 'pad-0')
  press(inputs, 'UP')
  inputs.release('keys-0UP')
  expect(ticks(inputs, 3)).toEqual(['DOWN', 'UP', 'NONE'])
})
