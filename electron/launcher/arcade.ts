import type { Outcome } from '#shared/bridge.ts'
import type { HostOptions } from '../services/host.ts'

export interface Arcade {
  /** Resolves when the window or the host has ended, for whatever reason. */
  closed: Promise<void>
  close(): Promise<void>
}

export interface Opening extends HostOptions {
  open: boolean
  opensParty?: boolean
  /** Prints the line with the URL. */
  print(line: string): void
}

/** With no party, the arcade still opens, and can try again. */
export function announceParty(opening: Opening, link: Outcome<string>): void {
  if (link.ok) opening.print(`Guests join at ${link.value}`)
  else console.error(`No party was opened. ${link.problem.message}`)
}

/** Says that another Freeplay has the data folder, which leaves nothing to wait for. */
export function alreadyOpen({ dataDir, launch }: HostOptions): Arcade {
  const next = launch ? 'It takes over from here.' : 'Use its window or tab, or end it first.'
  console.error(`Freeplay is already open on ${dataDir}. ${next}`)
  return { closed: Promise.resolve(), close: () => Promise.resolve() }
}
