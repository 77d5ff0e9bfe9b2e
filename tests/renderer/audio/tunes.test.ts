// The rules of the craft that can be checked on paper, for every tune.
import { describe, expect, test } from 'vitest'
import { chordAt, readTune, secondsAt, type Chord, type ScoreNote } from '#renderer/audio/score.ts'
import { pitchOf } from '#renderer/audio/sound.ts'
import { TUNES } from '#tests/sounds/catalogue.ts'

type Pitched = ScoreNote & { pitch: number }
type Span = Pick<ScoreNote, 'beat' | 'beats'>

const isIn = ({ root, intervals }: Chord, pitch: number) => intervals.includes((pitch - root) % 12)
const overlap = (first: Span, second: Span) =>
  Math.min(first.beat + first.beats, second.beat + second.beats) - Math.max(first.beat, second.beat)
const pairs = <Item>(items: Item[]) => items.slice(1).map((item, index) => [items[index]!, item] as const)

test('the shelf, the cup, five games and five worlds have a tune each', () => {
  expect(new Set(Object.values(TUNES).map(({ title }) => title)).size).toBeGreaterThanOrEqual(12)
})

describe.each(Object.entries(TUNES))('%s', (_, tune) => {
  const { beats, chords, notes } = readTune(tune)
  const sections = Object.values(tune.sections)
  const scale = tune.scale.split(' ').map((name) => pitchOf(`${name}4`) % 12)
  const pitched = (part: string) => notes[part]!.filter((note): note is Pitched => note.pitch !== undefined)
  const voices = Object.keys(tune.parts).filter(
    (part) => !tune.parts[part]!.layer && pitched(part).length > 0,
  )
  const melodies = voices.filter((part) => !tune.parts[part]!.from)
  /** Where the rule is broken, as a musician would look it up. */
  const faults = (
    parts: string[],
    isFault: (note: Pitched, next: Pitched | undefined, part: string) => boolean,
  ) =>
    parts.flatMap((part) =>
      pitched(part)
        .filter((note, index, all) => isFault(note, all[index + 1], part))
        .map(
          ({ beat }) =>
            `${part}, bar ${Math.floor(beat / tune.beatsPerBar) + 1}, beat ${(beat % tune.beatsPerBar) + 1}`,
        ),
    )

  test('lasts a minute or more in whole phrases, and no section is like another', () => {
    expect(secondsAt(tune, beats)).toBeGreaterThanOrEqual(60)
    expect((beats / tune.beatsPerBar) % 4).toBe(0)
    expect(new Set(sections.map((section) => section.chords)).size).toBe(sections.length)
    expect(sections.length).toBeGreaterThanOrEqual(3)
    expect(voices.length).toBeGreaterThanOrEqual(4)
  })

  test('keeps to its key, or to the chord that leaves it', () => {
    const isStray = ({ pitch, beat }: Pitched) =>
      !scale.includes(pitch % 12) && !isIn(chordAt(chords, beat), pitch)
    expect(faults(voices, isStray)).toEqual([])
  })

  test('puts notes of the chord on strong beats and long notes, or resolves to one by step', () => {
    const isLeftHanging = (note: Pitched, next: Pitched | undefined) => {
      const isStrong = note.beat % (tune.beatsPerBar === 4 ? 2 : tune.beatsPerBar) === 0
      const exposed = chords.filter((chord) => overlap(chord, note) > (isStrong ? 0 : 1))
      const resolves =
        next && Math.abs(next.pitch - note.pitch) <= 2 && isIn(chordAt(chords, next.beat), next.pitch)
      return exposed.some((chord) => !isIn(chord, note.pitch)) && !(resolves && note.beats <= 1)
    }
    expect(faults(melodies, isLeftHanging)).toEqual([])
  })

  test('never holds a semitone or a minor ninth between two voices', () => {
    const all = voices.flatMap(pitched)
    const grates = (note: Pitched) =>
      all.some((other) => [1, 13].includes(note.pitch - other.pitch) && overlap(note, other) >= 1)
    expect(faults(voices, grates)).toEqual([])
  })

  test('holds no accompaniment into a chord that it is no part of', () => {
    const lingers = (note: Pitched) =>
      chords.some((chord) => overlap(chord, note) >= 1 && !isIn(chord, note.pitch))
    const accompaniment = voices.filter((part) => !melodies.includes(part))
    expect(faults(accompaniment, lingers)).toEqual([])
  })

  test('has melodies that could be played: in range, and with no leap over an octave', () => {
    const leaps = (note: Pitched, next: Pitched | undefined) =>
      next !== undefined && overlap(note, next) > -1 && Math.abs(next.pitch - note.pitch) > 12
    expect(faults(melodies, leaps)).toEqual([])
    expect(faults(melodies, ({ pitch }) => pitch < pitchOf('C4') || pitch > pitchOf('D6'))).toEqual([])
  })

  test('moves no melody into a new chord in fifths or octaves with the bass', () => {
    const sounding = (part: string, beat: number) =>
      pitched(part).find((note) => note.beat <= beat && beat < note.beat + note.beats)?.pitch
    const parallels = melodies.flatMap((part) =>
      pairs(chords).flatMap(([, { beat }]) => {
        const [before, after] = [beat - 0.25, beat].map((when) => [
          sounding(part, when),
          sounding('bass', when),
        ])
        const [first, second] = [before!, after!].map(([high, low]) => (high! - low!) % 12)
        const isParallel =
          first === second && [0, 7].includes(first!) && (before![0]! - after![0]!) % 12 !== 0
        return isParallel ? [`${part}, bar ${beat / tune.beatsPerBar + 1}`] : []
      }),
    )
    expect(parallels).toEqual([])
  })
})

test("Horse Chess's tune has five notes and no others, bends some, and has a woodblock", () => {
  const tune = TUNES['horsechess-theme']!
  const { notes } = readTune(tune)
  const all = Object.values(notes).flat()
  const pitches = all
    .flatMap(({ pitch, bentFrom }) => [pitch, bentFrom])
    .filter((pitch) => pitch !== undefined)
  expect(new Set(pitches.map((pitch) => pitch % 12)).size).toBe(5)
  expect(all.filter(({ bentFrom }) => bentFrom).length).toBeGreaterThan(20)
  expect(notes.woodblock!.length).toBeGreaterThan(100)
})
