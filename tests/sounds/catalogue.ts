// Every tune and effect, found by the names of their files.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Tune } from '#renderer/audio/score.ts'
import type { Sound } from '#renderer/audio/sound.ts'
import { breakSound } from '#renderer/games/arkanoid/sounds.ts'
import { homeSound, hopSound } from '#renderer/games/horsechess/sounds.ts'
import { pulse } from '#renderer/games/pacman/sounds.ts'
import { ping } from '#renderer/games/redshirt/sounds.ts'

const RENDERER = join(import.meta.dirname, '../../renderer')

/** By a name such as `arkanoid-deluxe-forge`, which starts with its game, or with `menu`. */
async function findAll<Item>(fileName: RegExp, mark: keyof Item): Promise<Record<string, Item>> {
  const found = new Map<unknown, string>()
  const visit = (value: unknown, path: string[]): void => {
    if (typeof value !== 'object' || value === null || found.has(value)) return
    if (mark in value) return void found.set(value, path.join('-'))
    for (const [key, inner] of Object.entries(value))
      visit(
        inner,
        /(SOUNDS|THEMES)$/.test(key)
          ? path
          : [...path, key.replace(/^[A-Z_]+$/, (name) => name.toLowerCase())],
      )
  }
  const files = readdirSync(RENDERER, { recursive: true, encoding: 'utf8' })
    .map((file) => file.split(/[/\\]/))
    .filter((path) => fileName.test(path.at(-1)!))
    .toSorted((first, second) => first.length - second.length)
  for (const path of files)
    visit(
      await import(`../../renderer/${path.join('/')}`),
      path[0] === 'games' ? path.slice(1, -1) : ['menu'],
    )
  return Object.fromEntries([...found].map(([item, name]) => [name, item as Item]))
}

export const TUNES = await findAll<Tune>(/^(shelf-)?music\.ts$/, 'sections')

export const EFFECTS: Record<string, Sound> = {
  ...(await findAll<Sound>(/^(menu-)?sounds\.ts$/, 'notes')),
  // Samples of those that play works out.
  'arkanoid-break': breakSound(1),
  'horsechess-hop': hopSound(0),
  'horsechess-home': homeSound('enter', 3),
  'pacman-pulse-hunted': pulse('hunted', 0, 0),
  'pacman-pulse-urgent': pulse('hunted', 1, 1),
  'pacman-pulse-hunting': pulse('hunting', 0, 0),
  'pacman-pulse-eyes': pulse('eyes', 0, 0),
  'redshirt-ping': ping(0),
}

export const gameOf = (name: string) => name.split('-')[0]!
