import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Tune } from '#renderer/audio/score.ts'
import type { Sound } from '#renderer/audio/sound.ts'
import { breakSound } from '#renderer/games/arkanoid/sounds.ts'
import { alarmSound, soundOf } from '#renderer/games/bisc/sounds.ts'
import { homeSound, hopSound } from '#renderer/games/horsechess/sounds.ts'
import { pulse } from '#renderer/games/pacman/sounds.ts'
import { ping, soundsOf } from '#renderer/games/redshirt/sounds.ts'
import { game as bisc } from '#shared/games/bisc/game.ts'
import type { Event as BiscEvent } from '#shared/games/bisc/state.ts'
import { game as redshirt } from '#shared/games/redshirt/game.ts'
// Every tune and effect, found by the names of their files.
import { startOf } from '#tests/shared/games/start.ts'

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
      await import(pathToFileURL(join(RENDERER, ...path)).href),
      path[0] === 'games' ? path.slice(1, -1) : ['menu'],
    )
  return Object.fromEntries([...found].map(([item, name]) => [name, item as Item]))
}

export const TUNES = await findAll<Tune>(/^(shelf-|cup-)?music\.ts$/, 'sections')

const inBisc = (event: BiscEvent) => soundOf(event, startOf(bisc, {}, 1), [{ kind: 'person', name: '' }])!
const aboard = startOf(redshirt, {}, 1)

export const EFFECTS: Record<string, Sound> = {
  ...(await findAll<Sound>(/^(menu-)?sounds\.ts$/, 'notes')),
  // Samples of those that play works out.
  'arkanoid-break': breakSound(1),
  'bisc-alarm': alarmSound(0),
  'bisc-turn': inBisc({ type: 'turn', seat: 0 }),
  'bisc-venture': inBisc({ type: 'venture', seat: 0 }),
  'bisc-back': inBisc({ type: 'back', seat: 0, cells: [] }),
  'bisc-capture': inBisc({ type: 'capture', seat: 0, cells: [1, 2, 3], trail: [], stolen: 0 }),
  'horsechess-hop': hopSound(0),
  'horsechess-home': homeSound('enter', 3),
  'pacman-pulse-hunted': pulse('hunted', 0, 0),
  'pacman-pulse-urgent': pulse('hunted', 1, 1),
  'pacman-pulse-hunting': pulse('hunting', 0, 0),
  'pacman-pulse-eyes': pulse('eyes', 0, 0),
  'redshirt-dot': soundsOf({ type: 'dot', cell: 0 }, aboard)[0]!,
  'redshirt-beam': soundsOf({ type: 'arriving' }, aboard)[0]!,
  'redshirt-aboard': soundsOf({ type: 'arriving' }, aboard)[1]!,
  'redshirt-planetside': soundsOf({ type: 'arriving' }, { ...aboard, isAway: true })[1]!,
  'redshirt-ping': ping(0),
}

export const gameOf = (name: string) => name.split('-')[0]!
