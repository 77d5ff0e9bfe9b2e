import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSame } from '#electron/services/bots/is-same.ts'
import { MarkedReader } from '#electron/services/bots/output-readers.ts'
import { Pickler } from '#electron/services/bots/pickle.ts'
import { sandbox } from '#tests/electron/cli/sandbox.ts'

test.each([false, true])(
  'Python loads any JSON data from our pickles (sharing repeats: %s)',
  (sharesRepeats) => {
    const edges = [
      255,
      256,
      -1,
      2 ** 31,
      -(2 ** 31) - 1,
      2 ** 53 - 1,
      0.5,
      'Hà 🐎',
      '',
      [0, 2 ** 15],
      [1, 0],
      [-1, 0.5],
    ]
    const pairs = Array.from({ length: 600 }, (_, index) => [index % 300, 7])
    const random = fc.sample(fc.jsonValue({ stringUnit: 'grapheme' }), { seed: 1, numRuns: 300 })
    const values = JSON.parse(JSON.stringify([edges, pairs, random]))
    const pickler = new Pickler({ sharesRepeats })
    pickler.start()
    pickler.write(values)
    pickler.stop()
    const { python } = sandbox({ values: pickler.take() })
    expect(
      JSON.parse(python('import json, pickle; print(json.dumps(pickle.load(open("values", "rb"))))')),
    ).toEqual(values)
  },
)

test('isSame agrees with comparing JSON', () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, '0', null),
      fc.array(tie('data'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a'), tie('data')),
    ),
  }))
  const agrees = (one: unknown, other: unknown) =>
    isSame(one, structuredClone(one)) &&
    isSame(one, other) === (JSON.stringify(one) === JSON.stringify(other))
  expect(fc.check(fc.property(data, data, agrees), { seed: 1, numRuns: 2000 }).failed).toBe(false)
})

test('answers and prints are told apart however the output is cut', () => {
  const print = fc.string({ unit: fc.constantFrom('\0', 't', 'o', '\n', '"', 'é') })
  fc.assert(
    fc.property(fc.array(fc.tuple(print, fc.string())), fc.integer({ min: 1, max: 9 }), (turns, size) => {
      const output = turns.map(([text, answer]) => `${text}\0token${JSON.stringify(answer)}\n`).join('')
      const reader = new MarkedReader('token')
      const answers: unknown[] = []
      let prints = ''
      for (let start = 0; start < output.length; start += size)
        reader.read(
          output.slice(start, start + size),
          (answer) => answers.push(answer),
          (text) => (prints += text),
        )
      expect(answers).toEqual(turns.map(([, answer]) => answer))
      expect(prints).toBe(turns.map(([text]) => text).join(''))
    }),
    { seed: 1 },
  )
})
