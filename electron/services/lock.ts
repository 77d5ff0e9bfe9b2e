import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { realpathSync, rmSync } from 'node:fs'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import type { Launch } from '#shared/bridge.ts'
import { MAX_COMPANY, playerSchema } from '#shared/data/players.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { MAX_SEATS, seatSchema } from '#shared/engine/seat.ts'
import { codeOf } from './error-code.ts'

// The lock is a local socket named after the data folder. The system frees it when its holder dies, it has no
// clock that sleep could upset, and it needs no room on the disk. A second start knocks on it.

const MAX_KNOCK_BYTES = 100_000_000
const SOCKET_NAME_BYTES = 108

const launchSchema: z.ZodType<Launch> = z.discriminatedUnion('kind', [
  z.looseObject({ kind: z.literal('replay'), recording: recordingSchema }),
  z.looseObject({ kind: z.literal('company'), names: z.array(playerSchema.shape.name).max(MAX_COMPANY) }),
  z.looseObject({
    kind: z.literal('play'),
    game: z.string(),
    options: z.unknown(),
    seats: z.array(seatSchema.refine((seat) => seat.kind !== 'outside')).max(MAX_SEATS),
    seed: z.number().optional(),
    fps: z.number().optional(),
    maxFrames: z.number().optional(),
    rounds: z.number().optional(),
    writesLog: z.boolean(),
    isWatched: z.boolean(),
  }),
])

const knockSchema = z.object({
  launch: launchSchema.nullable(),
  files: z.array(z.string()).optional(),
  shows: z.boolean(),
})

/** What a second start asks of the first: to play its command line, to open files, and to come to the front. */
export type Knock = z.infer<typeof knockSchema>

export interface Lock {
  release(): void
}

/** One name for a folder, through any link, whether or not it exists yet. */
function realName(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realName(dirname(path)), basename(path))
  }
}

export function folderKey(dataDir: string): string {
  const name = realName(resolve(dataDir))
  const spelling = process.platform === 'linux' ? name : name.toLowerCase()
  return createHash('sha256').update(spelling).digest('hex').slice(0, 24)
}

/** The names of a folder's lock. Its holder has all those that its Node can use. */
function addressesOf(dataDir: string): string[] {
  const name = `freeplay-${folderKey(dataDir)}`
  if (process.platform === 'win32') return [`\\\\.\\pipe\\${name}`]
  if (process.platform !== 'linux') return [join(tmpdir(), name)]
  // Some versions of Node pad an abstract socket's name and some don't, so it is padded here. Node 22.0 to 22.16 and 23
  // refuse zeros as padding, but Freeplay 1.0, which may share the folder, looks only for that name.
  return ['\0', '-'].map((padding) => `\0${name}`.padEnd(SOCKET_NAME_BYTES, padding))
}

/** Hands the request to the Freeplay that has this data folder open. False if there is none. */
export async function knock(dataDir: string, request: Knock): Promise<boolean> {
  for (const address of addressesOf(dataDir)) if (await knockAt(address, request)) return true
  return false
}

async function knockAt(address: string, request: Knock): Promise<boolean> {
  const socket = connect(address)
  try {
    await once(socket, 'connect')
  } catch {
    return false
  }
  socket.on('error', () => {})
  await new Promise<void>((sent) => socket.end(JSON.stringify(request), sent))
  socket.destroy()
  return true
}

function createDoor(onKnock: (request: Knock) => void): Server {
  return createServer((socket) => {
    let text = ''
    socket.unref().setEncoding('utf8')
    socket.on('error', () => {})
    socket.on('data', (chunk: string) => {
      text += chunk
      if (text.length > MAX_KNOCK_BYTES) socket.destroy()
    })
    socket.on('end', () => {
      const request = readKnock(text)
      if (request) onKnock(request)
    })
  })
}

function readKnock(text: string): Knock | undefined {
  try {
    return knockSchema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

async function listenOrKnock(door: Server, address: string, request: Knock): Promise<'free' | 'held'> {
  for (let triesLeft = 2; ; triesLeft--) {
    try {
      await once(door.listen(address), 'listening')
      return 'free'
    } catch (error) {
      if (codeOf(error) === 'EINVAL' && address.endsWith('\0')) return 'free'
      if (codeOf(error) !== 'EADDRINUSE' || triesLeft === 0) throw error
    }
    if (await knockAt(address, request)) return 'held'
    // A socket that is a file outlives a holder that was killed.
    if (address.startsWith('/')) rmSync(address, { force: true })
  }
}

/** Takes the lock, or hands `request` to its holder and gives null. */
export async function lockOrKnock(
  dataDir: string,
  request: Knock,
  onKnock: (request: Knock) => void,
): Promise<Lock | null> {
  const doors: Server[] = []
  const release = (): void => doors.forEach((door) => door.close())
  for (const address of addressesOf(dataDir)) {
    const door = createDoor(onKnock).unref()
    doors.push(door)
    if ((await listenOrKnock(door, address, request)) === 'held') {
      release()
      return null
    }
  }
  return { release }
}
