import { readTune, type Tune } from '#renderer/audio/score.ts'
import { EFFECTS, gameOf, TUNES } from '#tests/sounds/catalogue.ts'
import { clickAtSeam, peakOfPileUp, renderSeam, TARGETS } from '#tests/sounds/checks.ts'
import { loudness, margin, octaveLevels, peak } from '#tests/sounds/signal.ts'
import { loopSeconds, Studio } from '#tests/sounds/studio.ts'
import { atLeast, under, worstOf, type Row } from './measure.ts'

const CPU_SECONDS = 30

async function renderedRows(studio: Studio): Promise<Row[]> {
  const lufs: Record<string, number> = {}
  const peaks: Record<string, number> = {}
  const clicks: Record<string, number> = {}
  const margins: Record<string, number> = {}
  const octaves: Record<string, number[][]> = {}
  for (const [name, tune] of Object.entries(TUNES)) {
    const audio = await studio.tune(tune)
    const effects = Object.entries(EFFECTS).filter(([effect]) => gameOf(effect) === gameOf(name))
    lufs[name] = loudness(audio)
    clicks[name] = clickAtSeam(await renderSeam(studio, tune))
    peaks[name] = Math.max(
      peak(audio),
      await peakOfPileUp(
        studio,
        tune,
        effects.map(([, sound]) => sound),
      ),
    )
    ;(octaves[gameOf(name)] ??= []).push(octaveLevels(audio))
  }
  for (const [name, sound] of Object.entries(EFFECTS)) {
    const audio = await studio.effect(sound)
    margins[name] = Math.min(...(octaves[gameOf(name)] ?? []).map((music) => margin(audio, music)))
  }
  console.error('Loudness of the tunes in LUFS:', lufs)
  const spread = Math.max(...Object.values(lufs)) - Math.min(...Object.values(lufs))
  return [
    under('The loudest tune above the softest', spread, TARGETS.spread, 'dB'),
    worstOf(
      under,
      'Peak of a tune, its layers and a pile of effects, at full volume',
      peaks,
      TARGETS.peak,
      'dB',
    ),
    worstOf(under, 'Sharpest edge at a tune’s seam, against its peak', clicks, TARGETS.click, 'dB'),
    worstOf(atLeast, 'An effect above its game’s music, in its own octave', margins, TARGETS.margin, 'dB'),
  ]
}

async function cpuRow(studio: Studio): Promise<Row> {
  const notesPerSecond = (tune: Tune) => Object.values(readTune(tune).notes).flat().length / loopSeconds(tune)
  const [name, busiest] = Object.entries(TUNES).toSorted(
    ([, first], [, second]) => notesPerSecond(second) - notesPerSecond(first),
  )[0]!
  const percent = await studio.cpuPercent(busiest, CPU_SECONDS)
  return under(`The busiest tune with every layer (${name}): share of a core`, percent, 5, '%')
}

async function inStudio<Result>(work: (studio: Studio) => Promise<Result>) {
  const studio = await Studio.open()
  return work(studio).finally(() => studio.close())
}

export async function measure(): Promise<Row[]> {
  return [...(await inStudio(renderedRows)), await inStudio(cpuRow)]
}
