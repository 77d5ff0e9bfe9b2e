import { connect } from 'node:net'
import type { BridgeEvent, BridgeResults, Launch, Method, Outcome } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { CommandBots } from '../services/command-bots.ts'
import { talkOver, type ToCommand, type ToWindow } from '../services/link.ts'

/** The `freeplay` command that started this window. */
export interface Command {
  launch: Launch | null
  bots: CommandBots
  opensParty: boolean
  sayShown(): void
  sayParty(link: Outcome<string>): void
}

export function reachCommand(address: string, onGone: () => void): Promise<Command> {
  const socket = connect(address).on('close', onGone)
  const asked = new Map<number, (outcome: Outcome<unknown>) => void>()
  let lastId = 0
  let emit: ((event: BridgeEvent) => void) | undefined

  return new Promise((resolve) => {
    const say = talkOver<ToWindow, ToCommand>(socket, (message) => {
      if (message.kind === 'start')
        resolve({
          launch: message.launch,
          bots,
          opensParty: message.opensParty ?? false,
          sayShown: () => say({ kind: 'shown' }),
          sayParty: (link) => say({ kind: 'party', link }),
        })
      else if (message.kind === 'event') emit?.(message.event)
      else asked.get(message.id)?.(message.outcome)
    })

    async function relay<Name extends Method>(method: Name, argument: unknown): Promise<BridgeResults[Name]> {
      const id = ++lastId
      say({ kind: 'call', id, method, argument })
      const outcome = await new Promise<Outcome<unknown>>((answer) => asked.set(id, answer))
      asked.delete(id)
      if (outcome.ok) return outcome.value as BridgeResults[Name]
      throw new InputError(outcome.problem.message, outcome.problem.code, outcome.problem.values)
    }

    const bots: CommandBots = {
      handlers: {
        beginTwin: (round) => relay('beginTwin', round),
        advanceTwin: (progress) => relay('advanceTwin', progress),
        endTwin: (progress) => relay('endTwin', progress),
        stopBots: () => relay('stopBots', undefined),
      },
      connect: (listener) => void (emit = listener),
    }
  })
}
