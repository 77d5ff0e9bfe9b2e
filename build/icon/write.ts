// Writes the icons that electron-builder.yml names: one large, and a set by size for Linux.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawIcon } from './draw.ts'

const dir = join(import.meta.dirname, '../../release/icons')
mkdirSync(join(dir, 'linux'), { recursive: true })
writeFileSync(join(dir, 'icon.png'), drawIcon(1024))
for (const size of [16, 24, 32, 48, 64, 128, 256, 512]) {
  writeFileSync(join(dir, 'linux', `${size}x${size}.png`), drawIcon(size))
}
