import { z } from 'zod'
import { optionsFor, type Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { canRace, raceOf } from '#shared/engine/race.ts'
import type { Flags } from './flags.ts'

export interface OptionInfo {
  key: string
  description: string
  choices: string[]
  initial: unknown
}

/** What a game's schema says of its options. One whose default is null is filled in by us, and `race` has its own flag. */
export function optionsOf(game: Game): OptionInfo[] {
  const { properties = {} } = z.toJSONSchema(game.schemas.options, { unrepresentable: 'any' })
  const defaults = game.schemas.options.parse({}) as Record<string, unknown>
  return Object.entries(properties)
    .map(([key, schema]) => ({
      key,
      description: (typeof schema === 'object' && schema.description) || '',
      choices: (typeof schema === 'object' && schema.enum?.map(String)) || [],
      initial: defaults[key],
    }))
    .filter(({ key, initial }) => initial !== null && key !== 'race')
}

/** The options that were typed, as parameters or with --set. */
export function typedOptions(
  game: Game,
  parameters: readonly string[],
  assignments: readonly string[],
): Record<string, unknown> {
  const known = optionsOf(game)
  const pairs = [
    ...parameters.map((text, index) => [game.parameters[index], text]),
    ...assignments.map(split),
  ]
  const typed: Record<string, unknown> = {}
  for (const [key = '', text = ''] of pairs) {
    const option = known.find((each) => loosely(each.key) === loosely(key))
    if (!option) {
      const keys = known.map((each) => each.key).join(', ')
      throw new InputError(`${game.id} has no option "${key}". It has ${keys}.`)
    }
    typed[option.key] = valueOf(option.choices.find((choice) => loosely(choice) === loosely(text)) ?? text)
  }
  return typed
}

/** Whether the game has the option `varied`, which makes its start follow the seed, and that is off. */
export function canVary(game: Game, options: unknown): boolean {
  return optionsOf(game).some(({ key }) => key === 'varied') && !(options as { varied?: boolean }).varied
}

export function parseOptions(game: Game, typed: Record<string, unknown>): unknown {
  const { data, error } = game.schemas.options.safeParse(typed)
  if (!error) return data
  const [issue] = error.issues
  const option = optionsOf(game).find(({ key }) => key === issue?.path[0])
  if (!option || !(option.key in typed))
    throw new InputError(`Wrong options for ${game.id}: ${issue?.message}`)
  const isNoChoice = option.choices.length > 0 && !option.choices.includes(String(typed[option.key]))
  const cause = isNoChoice ? `it is one of ${option.choices.join(', ')}` : issue?.message
  throw new InputError(
    `${option.key} cannot be "${String(typed[option.key])}" (${cause}). See freeplay ${game.id} -h.`,
  )
}

/** With --race, these options as a race of two. */
export function racedIf({ race }: Flags, game: Game, options: unknown): unknown {
  if (!race) return options
  const mode = modeOf(game, options)
  if (canRace(mode, options)) return optionsFor(game, raceOf(mode), options as object)
  const others = game.modes.filter((other) => canRace(other, optionsFor(game, other))).map(({ id }) => id)
  const advice =
    others.length > 0
      ? `Choose one of ${others.join(', ')}.`
      : `Leave out --race: ${game.id} has rivals already.`
  throw new InputError(`A race needs a mode that is played alone, which ${mode.id} is not. ${advice}`)
}

function split(assignment: string): string[] {
  const match = /^([^=]+)=(.*)$/s.exec(assignment)
  if (!match) throw new InputError(`--set takes KEY=VALUE, not "${assignment}".`)
  return match.slice(1)
}

/** `time-limit` is as good as `timeLimit`, and `easy` as `EASY`. */
function loosely(word: string): string {
  return word.toLowerCase().replaceAll(/(?<=\p{L})[-_]/gu, '')
}

function valueOf(text: string): string | number | boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true'
  // Only what reads back the same: the level 007 is not the level 7.
  return /^-?\d/.test(text) && String(Number(text)) === text ? Number(text) : text
}
