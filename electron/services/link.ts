import type { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { BridgeEvent, Launch, Method, Outcome } from '#shared/bridge.ts'
import { parseObject } from './store/json.ts'

// The command and the Electron that it started talk in lines of JSON over a private socket, because
// Electron has no usable standard streams on Windows. When the link ends, the window closes.

export type ToWindow =
  | { kind: 'start'; launch: Launch | null; opensParty?: boolean }
  | { kind: 'event'; event: BridgeEvent }
  | { kind: 'answer'; id: number; outcome: Outcome<unknown> }

export type ToCommand =
  | { kind: 'shown' }
  | { kind: 'party'; link: Outcome<string> }
  | { kind: 'call'; id: number; method: Method; argument: unknown }

/** Hears the other side, and gives the way to speak to it. */
export function talkOver<Heard, Said>(
  socket: Socket,
  hear: (message: Heard) => void,
): (message: Said) => void {
  createInterface({ input: socket })
    .on('line', (line) => {
      // A process that is killed leaves half a line.
      const message = parseObject(line)
      if (message) hear(message as Heard)
    })
    .on('error', () => socket.destroy())
  socket.on('error', () => socket.destroy())
  return (message) => void socket.write(`${JSON.stringify(message)}\n`)
}
