import { fixedMatch, fixedMenuMatch, matchesOf, type Bindings } from '#renderer/input/bindings.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import type { Source } from '#renderer/input/devices.ts'
import { IN_GAME, MENU } from '#renderer/input/schemes.ts'

/** The names of the other controls that a control's key or button works at the same time. */
export function conflictsOf(
  bindings: Bindings,
  source: Source,
  own: { scheme: Scheme; control: string; gameSchemes: readonly Scheme[] },
): string[] {
  const { scheme, control, gameSchemes } = own
  const together =
    scheme === MENU ? [MENU] : scheme === IN_GAME ? [IN_GAME, ...gameSchemes] : [scheme, IN_GAME]
  const labels = together.flatMap((other) => {
    const bound = matchesOf(bindings, other, source).map((match) => match.control)
    // Leaves out the binding itself, but only once: the same key in both key sets is a conflict.
    const others = other === scheme ? bound.toSpliced(bound.indexOf(control), 1) : bound
    const fixed = (other === MENU ? fixedMenuMatch(bindings, source) : fixedMatch(other, source))?.control
    const isAlwaysOn = fixed !== undefined && (other === MENU || (other === IN_GAME && fixed === 'pause'))
    if (isAlwaysOn && !(other === scheme && fixed === control)) others.push(fixed)
    return others.map((name) => other.controls[name]?.label() ?? name)
  })
  return [...new Set(labels)]
}
