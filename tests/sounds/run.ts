// Renders every tune and effect to a WAV file in sounds/, or those whose names start with a word on the command line.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LAYERS } from '#renderer/audio/score.ts'
import { EFFECTS, TUNES } from './catalogue.ts'
import { loudness, peak, toWav, type Audio } from './signal.ts'
import { Studio } from './studio.ts'

const FOLDER = join(import.meta.dirname, '../../sounds')
const LAYER_SECONDS = 8

const wanted = process.argv.slice(2)
const chosen = <Item>(all: Record<string, Item>) =>
  Object.entries(all).filter(
    ([name]) => wanted.length === 0 || wanted.some((start) => name.startsWith(start)),
  )

function write(kind: string, name: string, audio: Audio) {
  mkdirSync(join(FOLDER, kind), { recursive: true })
  writeFileSync(join(FOLDER, kind, `${name}.wav`), toWav(audio))
}

const [tunes, effects] = [chosen(TUNES), chosen(EFFECTS)]
if (tunes.length + effects.length === 0) {
  console.error(`No name starts with ${wanted.join(' or ')}. The tunes are ${Object.keys(TUNES).join(', ')}.`)
  process.exit(2)
}

const studio = await Studio.open()
try {
  for (const [name, tune] of tunes) {
    const audio = await studio.tune(tune)
    write('tunes', name, audio)
    console.log(
      `${name} (${tune.title}): ${loudness(audio).toFixed(1)} LUFS, peak ${peak(audio).toFixed(1)} dB`,
    )
    for (const layer of LAYERS.filter((one) =>
      Object.values(tune.parts).some((part) => part.layer === one),
    )) {
      const music = { tune, layers: { [layer]: true } }
      write('layers', `${name}-${layer}`, await studio.render({ seconds: LAYER_SECONDS, music }))
    }
  }
  for (const [name, sound] of effects) write('effects', name, await studio.effect(sound))
} finally {
  await studio.close()
}
console.log(`Tunes: ${tunes.length}. Effects: ${effects.length}. The files are in ${FOLDER}`)
