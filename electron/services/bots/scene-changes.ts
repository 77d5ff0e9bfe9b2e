type Fields = Record<string, unknown>

/** A scene as the difference from the one before. Bricks and walls seldom change, and cost the most to send. */
export function sceneChanges(before: Fields, scene: Fields): { changed: Fields; removed: string[] } {
  const changed: Fields = {}
  const removed: string[] = []
  for (const key in scene) if (!isSame(before[key], scene[key])) changed[key] = scene[key]
  for (const key in before) if (scene[key] === undefined && before[key] !== undefined) removed.push(key)
  return { changed, removed }
}

/** For JSON data, and many times faster than Node's general comparison. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false
  if (!Array.isArray(first) || !Array.isArray(second))
    return (
      Array.isArray(first) === Array.isArray(second) && isSame(Object.entries(first), Object.entries(second))
    )
  if (first.length !== second.length) return false
  for (let index = 0; index < first.length; index++) if (!isSame(first[index], second[index])) return false
  return true
}
