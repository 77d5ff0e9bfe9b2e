import { expect, test } from 'vitest'
import { readTune, secondsAt, type Part, type Tune } from '#renderer/audio/score.ts'
import { hertzOf, pitchOf } from '#renderer/audio/sound.ts'

function tuneOf(chords: string, line: string, part: Partial<Part> = {}): Tune {
  const parts = { only: { instrument: 'keys', ...part } } as const
  const sections = { first: { chords, only: line } }
  return { title: 'Test', scale: 'C', beatsPerMinute: 120, beatsPerBar: 4, decibels: 0, parts, sections }
}

const notesOf = (...written: Parameters<typeof tuneOf>) => readTune(tuneOf(...written)).notes.only!
const pitches = (names: string) => names.split(' ').map(pitchOf)

test('notes have their usual pitches, sharp or flat', () => {
  expect(pitches('C4 C#4 Db4 B3')).toEqual([60, 61, 61, 59])
  expect(hertzOf('A5')).toBe(880)
})

test('the words of a bar share it, and a note is held over the bar line', () => {
  expect(notesOf('C | C', 'C4 . E4 F4~G4 | - . . . . . . A4')).toMatchObject([
    { pitch: 60, beat: 0, beats: 1 },
    { pitch: 64, beat: 2, beats: 1 },
    { pitch: 67, bentFrom: 65, beat: 3, beats: 1.5 },
    { pitch: 69, beat: 7.5, beats: 0.5 },
  ])
})

test('a short line repeats, and its figures follow the chords', () => {
  const played = notesOf('C | Am F', '1 3 5 10', { from: 'E2' })
  expect(played.map(({ pitch }) => pitch)).toEqual(pitches('C3 E3 G3 E4 A2 C3 C3 A3'))
})

test('a stroke is a drum, or a chord whose voices move as little as they can', () => {
  expect(notesOf('C', 'x o')).toEqual([
    { beat: 0, beats: 2, force: 1 },
    { beat: 2, beats: 2, force: 0.5 },
  ])
  const played = notesOf('C | G7', 'x', { from: 'A3' })
  expect(played.map(({ pitch }) => pitch)).toEqual(pitches('C4 E4 G4 B3 D4 F4'))
})

test('swing delays the off-beat only', () => {
  const tune = { ...tuneOf('C', '.'), swing: 0.6 }
  expect([1, 1.5, 2].map((beat) => secondsAt(tune, beat))).toEqual([0.5, 0.8, 1])
})

test('a slip of the pen is named', () => {
  expect(() => notesOf('C', 'H4')).toThrow('Not a note: H4')
  expect(() => notesOf('Cmin', 'C4')).toThrow('Not a chord: Cmin')
  expect(() => notesOf('C | C | C', 'C4 | D4')).toThrow('2 bars do not fill 3')
  expect(() => notesOf('C', '5')).toThrow('The figure 5')
  const sections = { first: { chords: 'C', bas: '1' } }
  expect(() => readTune({ ...tuneOf('C', '.'), sections })).toThrow('no part called bas')
})
