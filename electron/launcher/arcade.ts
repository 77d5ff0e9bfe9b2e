import type { HostOptions } from '../services/host.ts'

export interface Arcade {
  /** Resolves when the window or the host has ended, for whatever reason. */
  closed: Promise<void>
  close(): Promise<void>
}

export interface Opening extends HostOptions {
  open: boolean
  /** Prints the line with the URL. */
  print(line: string): void
}

export const ALREADY_CLOSED: Arcade = { closed: Promise.resolve(), close: () => Promise.resolve() }

export function sayAlreadyOpen({ dataDir, launch }: HostOptions): void {
  const next = launch ? 'It takes over from here.' : 'Use its window or tab, or end it first.'
  console.error(`Freeplay is already open on ${dataDir}. ${next}`)
}
