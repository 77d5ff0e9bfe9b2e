// The command and the Electron that it started call each other in lines of JSON over a private socket, because
// Electron has no usable standard streams on Windows. When the link ends, the window closes.
import type { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import { createBirpc, type BirpcReturn } from 'birpc'
import type { BridgeEvent, Launch, Method, Outcome } from '#shared/bridge.ts'
import { parseObject } from './store/json.ts'

/** What the window may ask of the command. */
export interface CommandEnd {
  start(): { launch: Launch | null; opensParty?: boolean }
  onShown(): void
  onParty(link: Outcome<string>): void
  /** Passes on a call of the page's to the command's bots. */
  call(message: { method: Method; argument: unknown }): Promise<Outcome<unknown>>
}

export interface WindowEnd {
  emit(event: BridgeEvent): void
}

/** Serves this end's functions, and gives the other end's. */
export function talkOver<Remote extends object>(
  socket: Socket,
  own: CommandEnd | WindowEnd,
): BirpcReturn<Remote, object> {
  socket.on('error', () => socket.destroy())
  return createBirpc<Remote, object>(own, {
    post: (message: object) => socket.write(`${JSON.stringify(message)}\n`),
    on: (hear) =>
      createInterface({ input: socket })
        .on('line', (line) => {
          // A process that is killed leaves half a line.
          const message = parseObject(line)
          if (message) hear(message)
        })
        .on('error', () => socket.destroy()),
    timeout: -1,
  })
}
