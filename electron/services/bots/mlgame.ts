// Names that scripts written for MLGame and PAIA expect.
import type { Run } from '#shared/engine/run.ts'

export function playerName(seat: number): string {
  return `${seat + 1}P`
}

/** The options that the command line takes by position, by name. */
export function parametersOf({ game, setup }: Run): Record<string, unknown> {
  const options = setup.options as Record<string, unknown>
  const given = game.parameters.filter((key) => options[key] !== undefined)
  return Object.fromEntries(given.map((key) => [key, asTyped(options[key])]))
}

/** A level's id is text here, and PAIA's is a number. A file's name stays text, even 007. */
function asTyped(value: unknown): unknown {
  return typeof value === 'string' && /^(0|[1-9]\d{0,8})$/.test(value) ? Number(value) : value
}

/** Whether a script serves as MLGame's do, or reads its one ball, and knows of no scene with several. */
export function isForMlgame(script: string): boolean {
  return /SERVE_TO_|["']ball["']|\.ball\b/.test(script) && !/["'.]balls\b/.test(script)
}
