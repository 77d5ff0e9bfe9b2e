import { range } from '#shared/engine/basics.ts'
import type { Options } from './options.ts'

export const TEAMS = [
  [0, 1],
  [2, 3],
] as const

/** The seats that win or lose together: a team, or one player. */
export type Side = readonly number[]

export function sidesOf(options: Options): readonly Side[] {
  return options.teams ? TEAMS : range(options.players).map((seat) => [seat])
}

export function sideOf({ teams }: Options, seat: number): Side {
  return teams ? TEAMS[seat < 2 ? 0 : 1] : [seat]
}

export function partnerOf({ teams }: Options, seat: number): number | undefined {
  return teams ? seat ^ 1 : undefined
}

/** `other` may be any owner of a cell. A seat is on its own side. */
export function isSameSide(options: Options, seat: number, other: number | undefined): boolean {
  return other === seat || (options.teams && other === partnerOf(options, seat))
}
