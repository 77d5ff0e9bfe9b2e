import { cardFor, type Cabinet } from '#renderer/cabinet.ts'
import { connectedDevices } from '#renderer/input/devices.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import type { Run } from '#shared/engine/run.ts'
import { BoardSupply } from './board-supply.ts'
import { workerLink } from './bot-links.ts'
import type { Controller, Wakeup } from './controller.ts'
import { LiveSession, type LiveSetup } from './live-session.ts'
import { People } from './people.ts'
import { RemoteBots, type BotLink } from './remote-bots.ts'

export function wakeupOf(session: () => LiveSession): Wakeup {
  return { onReady: () => session().wake(), onFailure: (error) => session().fail(error) }
}

export interface SessionSetup extends Pick<LiveSetup, 'purpose' | 'timeline' | 'maxTicks' | 'listeners'> {
  hostLink?: BotLink
  guests?: Controller
}

/** Connects a run to this computer's devices, the workers and the host. */
export function openSession(
  cabinet: Cabinet,
  run: Run,
  { hostLink, guests, ...setup }: SessionSetup,
): LiveSession {
  const { seats, options } = run.setup
  const { controls } = cardFor(cabinet, run.mode).play(options)
  const inputs = new SeatInputs(seats, connectedDevices())
  if (controls) inputs.dealDevices(connectedDevices())
  const wakeup = wakeupOf(() => session)
  const links = [seats.some((seat) => seat.kind === 'builtin') ? workerLink() : undefined, hostLink]
  const bots = links.flatMap((link) => (link ? [new RemoteBots(run, link, wakeup)] : []))
  const session: LiveSession = new LiveSession(cabinet, run, {
    ...setup,
    people: new People(run, inputs, controls),
    others: guests ? [guests, ...bots] : bots,
    boards: new BoardSupply(run, wakeup).take,
  })
  return session
}
