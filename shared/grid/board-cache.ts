/** Enough for a run, its twin, a demo and the levels on either side of them. */
const KEPT_BOARDS = 12

/**
 * Remembers what `derive` makes of a board's rows, such as its `TileMap`, so that a state need only hold the
 * rows. A cloned state finds the same result by their text. The rows must never change.
 */
export function cachedByRows<Derived extends object>(
  derive: (rows: readonly string[]) => Derived,
): (rows: readonly string[]) => Derived {
  const byIdentity = new WeakMap<readonly string[], Derived>()
  const byText = new Map<string, Derived>()
  return (rows) => {
    const known = byIdentity.get(rows)
    if (known) return known
    const text = rows.join('\n')
    const derived = byText.get(text) ?? derive(rows)
    byIdentity.set(rows, derived)
    byText.delete(text)
    byText.set(text, derived)
    const [oldest] = byText.keys()
    if (byText.size > KEPT_BOARDS && oldest !== undefined) byText.delete(oldest)
    return derived
  }
}
