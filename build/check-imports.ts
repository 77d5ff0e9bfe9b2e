// Part of `npm run lint`: every import must point down the table of layers in the docs.
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { importFault, readLayers } from './layers.ts'
import { ROOT, SOURCE_DIRS } from './project.mjs'

const SPECIFIER = /(?:\bfrom |\bimport |\bimport\(|new URL\()'([#.][^']*)'/g

const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8')

function importsOf(file: string): string[] {
  return Array.from(read(file).matchAll(SPECIFIER), ([, specifier = '']) =>
    specifier.startsWith('#') ? specifier.slice(1) : posix.join(posix.dirname(file), specifier),
  ).filter((path) => /\.(tsx?|css)$/.test(path))
}

const layers = readLayers(read('docs/architecture.md'))
const files = SOURCE_DIRS.flatMap((dir) =>
  readdirSync(join(ROOT, dir), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${dir}/${name.replaceAll('\\', '/')}`),
)

for (const file of files) {
  for (const imported of importsOf(file)) {
    const fault = importFault(layers, file, imported)
    if (fault === undefined) continue
    console.error(`${file} imports ${imported}: ${fault}`)
    process.exitCode = 1
  }
}
