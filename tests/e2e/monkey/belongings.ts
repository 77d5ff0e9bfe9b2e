// What the monkey brings along: windows, pads, things to type and files to hand over.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT } from '../support/launch.ts'
import type { PadModel } from '../support/pad.ts'

export const FIXTURE = join(PROJECT, 'tests/fixtures/format-1')
/** It has players, and a company to offer. */
export const PLAYERS_FIXTURE = join(PROJECT, 'tests/fixtures/format-2')

/** Of the player whose scores and saves the fixture holds. */
export const FIXTURE_NAME = 'Người chơi 1'

export const SIZES: [width: number, height: number][] = [
  [800, 600],
  [1280, 800],
  [1024, 768],
  [1366, 650],
  [1920, 1080],
  [900, 1100],
]

export const PADS: PadModel[] = [
  { index: 0, id: 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)' },
  { index: 1, id: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)' },
  { index: 2, id: 'Arcade stick', hasHat: true },
]

export const TEXTS = ['An', 'Bảo', 'Nguyễn Thị Hằng', 'WWWWWWWWWWWW', '<b>&"{{x}}', '=1+1', ' ', '7', '12345']

export const LONG_FILE_NAME = 'A level with a very long name indeed'

export const FILES = [
  ...readdirSync(join(FIXTURE, 'exported')).map((name) => ({
    name,
    buffer: readFileSync(join(FIXTURE, 'exported', name)),
  })),
  { name: 'family backup.json', buffer: readFileSync(join(PLAYERS_FIXTURE, 'exported/backup.json')) },
  ...Object.entries({
    'tower.dat': '0 0 -1\n75 60 0\n75 70 1\n',
    [`${LONG_FILE_NAME}.dat`]: '0 0 -1\n0 50 0\n500 -80 1\n',
    'mistyped.dat': 'O O\n0 50 0\n25 50 0\n',
    'cut short.replay': '{"game":',
    'empty.json': '',
  }).map(([name, text]) => ({ name, buffer: Buffer.from(text) })),
]
