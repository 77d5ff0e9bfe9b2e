import { z, type ZodType } from 'zod'
import { at } from './basics.ts'
import { findMode, flagsOf, modeOf, seatOption, type Mode } from './mode.ts'
import { canRace, LANE_COUNTS } from './race.ts'

const inLowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value)

/** The option that names the mode, such as `mode` or `match`. */
function modeField(modes: readonly Mode[]): z.ZodRawShape {
  const key = at(Object.keys(flagsOf(at(modes, 0))), 0)
  const nameOf = (mode: Mode): string => String(flagsOf(mode)[key])
  const names = [...new Set(modes.map(nameOf))]
  const described = names.map((name) => `${name} (${modes.find((mode) => nameOf(mode) === name)?.about})`)
  return {
    [key]: z.preprocess(inLowerCase, z.enum(names)).default(at(names, 0)).describe(described.join(', ')),
  }
}

const RACE_FIELD = z
  .literal(LANE_COUNTS)
  .optional()
  .describe('The number of lanes in a race, as --race sets it')

/** The values that are in force whatever was asked for. Each lane of a race has one seat. */
function fixedBy(mode: Mode | undefined, { race }: { race?: number }): object {
  const isShared =
    race !== undefined && mode && mode.seating.counts.length > 1 && mode.seating.counts.includes(1)
  return { ...mode?.options.fixed, ...(isShared && { [seatOption(mode)]: 1 }) }
}

function refusalOf(mode: Mode, options: unknown): { key: string; fault: string } | undefined {
  if (mode.lane && !canRace(mode.lane, options))
    return { key: 'race', fault: `${mode.lane.id} is not played alone, so it has no race` }
  return mode.options.check?.(options)
}

/**
 * A game's flat options, as the command line and recordings have them: the mode's name, what all modes share, and
 * each mode's own. Parsing applies the chosen mode's defaults, limits and fixed values.
 */
export function flatOptions<Options>(shared: z.ZodObject, modes: readonly Mode<Options>[]): ZodType<Options> {
  const fields = modes.reduce(
    (schema: z.ZodObject, { options }) => schema.extend(options.own ?? {}),
    z.object({ ...modeField(modes), ...shared.shape, race: RACE_FIELD }),
  )
  const withDefaults = (given: unknown): unknown =>
    typeof given === 'object' && given !== null && !Array.isArray(given)
      ? { ...findMode(modes, given)?.options.defaults, ...given }
      : given
  const checked = (fields as unknown as ZodType<Options>)
    .overwrite((options) => ({ ...options, ...fixedBy(findMode(modes, options), options as object) }))
    .superRefine(
      (options, context) => {
        const refusal = refusalOf(modeOf({ modes }, options), options)
        if (refusal) context.addIssue({ code: 'custom', path: [refusal.key], message: refusal.fault })
      },
      { when: ({ issues }) => issues.length === 0 },
    )
  return z.preprocess(withDefaults, checked)
}
