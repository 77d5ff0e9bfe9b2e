import { z, type ZodType } from 'zod'
import { at } from './basics.ts'
import { findMode, flagsOf, modeOf, type Mode } from './mode.ts'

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

/**
 * A game's flat options, as the command line and recordings have them: the mode's name, what all modes share, and
 * each mode's own. Parsing applies the chosen mode's defaults, limits and fixed values.
 */
export function flatOptions<Options>(shared: z.ZodObject, modes: readonly Mode<Options>[]): ZodType<Options> {
  const fields = modes.reduce(
    (schema, { options }) => schema.extend(options.own ?? {}),
    z.object({ ...modeField(modes), ...shared.shape }),
  )
  const withDefaults = (given: unknown): unknown =>
    typeof given === 'object' && given !== null && !Array.isArray(given)
      ? { ...findMode(modes, given)?.options.defaults, ...given }
      : given
  const checked = (fields as unknown as ZodType<Options>)
    .overwrite((options) => ({ ...options, ...findMode(modes, options)?.options.fixed }))
    .superRefine(
      (options, context) => {
        const refusal = modeOf({ modes }, options).options.check?.(options)
        if (refusal) context.addIssue({ code: 'custom', path: [refusal.key], message: refusal.fault })
      },
      { when: ({ issues }) => issues.length === 0 },
    )
  return z.preprocess(withDefaults, checked)
}
