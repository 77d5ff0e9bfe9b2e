// How tunes are written down, and how they are read. docs/music.md explains the notation.
import { at } from '#shared/engine/basics.ts'
import type { InstrumentName } from './instruments.ts'
import { pitchOf } from './sound.ts'

export const LAYERS = ['danger', 'power', 'hurry'] as const
export type Layer = (typeof LAYERS)[number]

export interface Part {
  instrument: InstrumentName
  /** What it plays in a section that gives it no line. With none, it rests there. */
  line?: string
  /** Chords and their roots lie in the octave from this note up. A part with no notes of its own needs it. */
  from?: string
  decibels?: number
  /** From -1, left, to 1. */
  pan?: number
  /** It is heard only while play calls for this. */
  layer?: Layer
}

/** The chords, and a line for any of the parts by its name. A line that is shorter than the chords repeats. */
export type Section = { chords: string } & Record<string, string>

export interface Tune {
  title: string
  /** The notes of its key, the tonic first. */
  scale: string
  beatsPerMinute: number
  beatsPerBar: number
  /** How much of a beat its first half takes; 0.5 by default. */
  swing?: number
  /** Evens out the tunes' loudness. `npm run sounds` measures it. */
  decibels: number
  parts: Record<string, Part>
  /** Played in this order, and then from the top. */
  sections: Record<string, Section>
}

/** What should be playing. */
export interface Cue {
  tune: Tune
  layers?: Partial<Record<Layer, boolean>>
}

interface Span {
  /** From the top of the tune. */
  beat: number
  beats: number
}

export interface Chord extends Span {
  /** Semitones above C. */
  root: number
  /** Semitones above the root. */
  intervals: readonly number[]
}

export interface ScoreNote extends Span {
  /** None for a drum. */
  pitch?: number
  /** The pitch that it is bent from. */
  bentFrom?: number
  /** From 0 to 1. */
  force: number
}

export interface Score {
  beats: number
  chords: Chord[]
  /** By part, in order. */
  notes: Record<string, ScoreNote[]>
}

const QUALITIES: Record<string, readonly number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
  6: [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  '7sus4': [0, 5, 7, 10],
}

/** For each figure, which of the chord's notes it is and in which octave. */
const FIGURES: Record<string, readonly [note: number, octave: number]> = {
  1: [0, 0],
  3: [1, 0],
  5: [2, 0],
  8: [0, 1],
  10: [1, 1],
  12: [2, 1],
}

const SOFT = 0.5

/** The words of a bar share it equally. `-` holds the last word, over a bar line too, and `.` rests. */
function readLine(line: string, { beat, beats }: Span, beatsPerBar: number): (Span & { word: string })[] {
  const bars = line.split('|').map((bar) => bar.trim().split(/\s+/))
  const barCount = beats / beatsPerBar
  if (barCount % bars.length !== 0) throw new Error(`${bars.length} bars do not fill ${barCount}: ${line}`)
  const spans: (Span & { word: string })[] = []
  for (let bar = 0; bar < barCount; bar++) {
    const words = at(bars, bar % bars.length)
    const step = beatsPerBar / words.length
    words.forEach((word, index) => {
      const last = spans.at(-1)
      if (word === '-' && last) last.beats += step
      else spans.push({ word, beat: beat + bar * beatsPerBar + index * step, beats: step })
    })
  }
  return spans.filter(({ word }) => word !== '.')
}

function readChord(name: string): Omit<Chord, keyof Span> {
  const [, root, quality = ''] = /^([A-G][#b]?)(.*)$/.exec(name) ?? []
  const intervals = QUALITIES[quality]
  if (!root || !intervals) throw new Error(`Not a chord: ${name}`)
  return { root: pitchOf(`${root}4`) % 12, intervals }
}

export function chordAt(chords: readonly Chord[], beat: number): Chord {
  return chords.findLast((chord) => chord.beat <= beat) ?? at(chords, 0)
}

function readWord(word: string, { from }: Part, { root, intervals }: Chord): Omit<ScoreNote, keyof Span>[] {
  const force = word === 'o' ? SOFT : 1
  const isStroke = word === 'x' || word === 'o'
  const figure = FIGURES[word]
  if (!isStroke && !figure) {
    const pitches = word.split('~').map(pitchOf)
    return [{ force, pitch: pitches.at(-1), bentFrom: pitches.at(-2) }]
  }
  if (!from) {
    if (figure) throw new Error(`The figure ${word} is in a part that has no "from"`)
    return [{ force }]
  }
  // Kept within one octave, each voice of a chord moves to the nearest note of the next.
  const placed = (pitch: number): number => pitchOf(from) + ((pitch + 120 - pitchOf(from)) % 12)
  if (figure) return [{ force, pitch: placed(root) + at(intervals, figure[0]) + 12 * figure[1] }]
  // A chord of four notes leaves its root to the bass.
  return intervals.slice(-3).map((interval) => ({ force, pitch: placed(root + interval) }))
}

export function readTune({ title, parts, sections, beatsPerBar }: Tune): Score {
  const score: Score = { beats: 0, chords: [], notes: {} }
  for (const { chords, ...lines } of Object.values(sections)) {
    const stranger = Object.keys(lines).find((name) => !parts[name])
    if (stranger) throw new Error(`${title} has no part called ${stranger}`)
    const section = { beat: score.beats, beats: chords.split('|').length * beatsPerBar }
    for (const { word, ...span } of readLine(chords, section, beatsPerBar))
      score.chords.push({ ...span, ...readChord(word) })
    for (const [name, part] of Object.entries(parts)) {
      const notes = readLine(lines[name] ?? part.line ?? '.', section, beatsPerBar).flatMap(
        ({ word, ...span }) =>
          readWord(word, part, chordAt(score.chords, span.beat)).map((note) => ({ ...span, ...note })),
      )
      ;(score.notes[name] ??= []).push(...notes)
    }
    score.beats += section.beats
  }
  return score
}

/** When a beat falls, swing included. */
export function secondsAt({ beatsPerMinute, swing = 0.5 }: Tune, beat: number): number {
  const part = beat % 1
  const swung = part < 0.5 ? 2 * part * swing : swing + (2 * part - 1) * (1 - swing)
  return ((Math.floor(beat) + swung) * 60) / beatsPerMinute
}
