// Names that scripts written for MLGame and PAIA expect.
import type { Run } from '#shared/engine/run.ts'

export function playerName(seat: number): string {
  return `${seat + 1}P`
}

/** The options that the command line takes by position, by name. */
export function parametersOf({ game, setup }: Run): Record<string, unknown> {
  const options = setup.options as Record<string, unknown>
  const given = game.parameters.filter((key) => options[key] !== undefined)
  return Object.fromEntries(given.map((key) => [key, options[key]]))
}
