import { connect } from 'node:net'
import type { BridgeEvent, BridgeResults, Launch, Method, Outcome } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { CommandBots } from '../services/command-bots.ts'
import { talkOver, type CommandEnd } from '../services/link.ts'

/** The `freeplay` command that started this window. */
export interface Command {
  launch: Launch | null
  bots: CommandBots
  opensParty?: boolean
  sayShown(): void
  sayParty(link: Outcome<string>): void
}

export async function reachCommand(address: string, onGone: () => void): Promise<Command> {
  let emit: ((event: BridgeEvent) => void) | undefined
  const command = talkOver<CommandEnd>(connect(address).on('close', onGone), {
    emit: (event) => emit?.(event),
  })

  async function relay<Name extends Method>(method: Name, argument: unknown): Promise<BridgeResults[Name]> {
    const outcome = await command.call({ method, argument })
    if (outcome.ok) return outcome.value as BridgeResults[Name]
    throw new InputError(outcome.problem.message, outcome.problem.code, outcome.problem.values)
  }

  return {
    ...(await command.start()),
    bots: {
      handlers: {
        beginTwin: (round) => relay('beginTwin', round),
        advanceTwin: (progress) => relay('advanceTwin', progress),
        endTwin: (progress) => relay('endTwin', progress),
        stopBots: () => relay('stopBots', undefined),
      },
      connect: (listener) => void (emit = listener),
    },
    sayShown: () => void command.onShown(),
    sayParty: (link) => void command.onParty(link),
  }
}
