// Students' names, made fit to tell rows and files apart.
import { printable } from '../terminal.ts'

const MAX_NAME_LENGTH = 190
const MAX_SLUG_LENGTH = 30

/** Adds a number to each name that repeats an earlier one. */
function madeDistinct(
  names: readonly string[],
  numbered: (name: string, number: number) => string,
): string[] {
  const taken = new Set<string>()
  return names.map((name) => {
    let free = name
    for (let number = 2; taken.has(free); number++) free = numbered(name, number)
    taken.add(free)
    return free
  })
}

export function uniqueNames(names: readonly string[]): string[] {
  return madeDistinct(
    names.map((name) => name.slice(0, MAX_NAME_LENGTH)),
    (name, number) => `${name} (${number})`,
  )
}

/** Names may differ only in how accents are composed, or in what is invisible. Then the odd ones are spelt out. */
export function labelsOf(names: readonly string[]): string[] {
  const lookOf = (name: string): string =>
    printable(name.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '').replaceAll(/\s+/g, ' '))
      .trim()
      .normalize()
  const looks = names.map(lookOf)
  const code = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return names.map((name) => {
    const look = lookOf(name)
    const isClear = name === look || looks.indexOf(look) === looks.lastIndexOf(look)
    return isClear ? name : `${look} ("${name.replaceAll(/[^ -~]| (?= )/g, code)}")`
  })
}

/** For file names that work, and differ, on every system. */
export function slugsOf(names: readonly string[]): string[] {
  const slugs = names.map((name) =>
    name
      .normalize()
      .toLowerCase()
      .replace(/\.(py|[cm]?js|dat|level)$/, '')
      .replaceAll(/[^\p{L}\p{M}\p{N}_]+/gu, '-')
      .slice(0, MAX_SLUG_LENGTH)
      .replaceAll(/^-|-$/g, ''),
  )
  return madeDistinct(
    slugs.map((slug) => slug || 'bot'),
    (slug, number) => `${slug}-${number}`,
  )
}
