import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '#shared/engine/input-error.ts'
import { readLevel, writeLevel } from '#shared/games/arkanoid/level-file.ts'
import { levelSchema, type Level } from '#shared/games/arkanoid/level.ts'

const CLEAN = '20 40 -1\n0 0 0\n30 15 1\n'
const BRICKS = [
  [20, 40, 0],
  [50, 55, 1],
]

const read = (content: string | Buffer) => readLevel('my.dat', Buffer.from(content))

const ENCODINGS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
]

const coordinate = fc.integer({ min: -300, max: 600 })
const levels = fc.array(fc.tuple(coordinate, coordinate, fc.constantFrom(0, 1)), {
  minLength: 1,
}) as fc.Arbitrary<Level>

describe('loads', () => {
  test.each([
    ['the clean file', CLEAN],
    ['0 in place of -1', '20 40 0\n0 0 0\n30 15 1'],
    ['another type number, as normal', '20 40 -1\n0 0 7\n30 15 1'],
    ['decimal commas', '20,0;40,0;-1,0\n0,0;0,0;0,0\n30,0;15,0;1,0'],
    ['three decimals throughout', '20,000\t40,000\t-1\n0,000\t0,000\t0\n30,000\t15,000\t1'],
    ['three decimals in the bricks alone', '20 40 -1\n0.000 0.000 0\n30.000 15.000 1'],
    ['a title above an offset that ends in 0', 'Level 2\n20 40 0\n0 0 0\n30 15 1'],
    ['a title like a mistyped offset, above a sure one', `O O\n${CLEAN}`],
    ['quotes and empty cells', ',"20","40","-1",\n,,,,\n,"0","0","0",\n,"30","15","1",'],
    ['exponents, as NumPy saves', '2.0e+01 4.0e+01 -1.0e+00\n0.0e+00 0 0\n3.0e+01 1.5e+01 1'],
    ['columns in the order of their heading', 'Type,Y,X\n-1,40,20\n0,0,0\n1,15,30'],
    ['signs', '+20 40 \u22121\n-0 0 0\n30 15 1'],
    ['a title in an old encoding', Buffer.from(`Château\n${CLEAN}`, 'latin1')],
  ])('%s', (_, content) => expect(read(content)).toEqual(BRICKS))

  test('bricks that overlap or stick out of the field', () => {
    expect(read('0 0 -1\n-10 0 0\n-10 0 1\n190 5 0').flat()).toEqual([-10, 0, 0, -10, 0, 1, 190, 5, 0])
  })

  test('what it wrote', () => {
    fc.assert(
      fc.property(levels, (level) => {
        expect(read(writeLevel(level))).toEqual(level)
      }),
      { seed: 1 },
    )
  })

  test('the same level, however it was saved', () => {
    const habits = fc.record({
      title: fc.constantFrom(
        '',
        '# 1 2 3',
        '// mine',
        'Level 7',
        'x,y,type',
        'Màn của tôi',
        'sep=;',
        '3 little pigs',
      ),
      separator: fc.constantFrom(' ', '   ', '\t', ',', ', ', ';', '; ', '\u00a0'),
      newline: fc.constantFrom('\n', '\r\n', '\r', ' \n', '\n\n', '\r\n\t\r\n'),
      decimals: fc.constantFrom('', '.0', '.00'),
      hasLastNewline: fc.boolean(),
      encode: fc.constantFrom(...ENCODINGS),
    })
    fc.assert(
      fc.property(levels, coordinate, coordinate, habits, (level, left, top, habit) => {
        const rows = [[left, top, -1], ...level.map(([x, y, type]) => [x - left, y - top, type])]
        const lines = rows.map((row) => row.map((number) => number + habit.decimals).join(habit.separator))
        const text = [habit.title, ...lines].join(habit.newline) + (habit.hasLastNewline ? habit.newline : '')
        expect(read(habit.encode(text))).toEqual(level)
      }),
      { seed: 1, numRuns: 600 },
    )
  })

  test('5,000 bricks', () => expect(read(`0 0 -1\n${'0 0 0\n'.repeat(5000)}`)).toHaveLength(5000))
})

describe('refuses', () => {
  test.each([
    ['', 'my.dat: there are no bricks'],
    ['# soon\n20 40 -1\n', 'my.dat: there are no bricks'],
    [`${CLEAN}\n5 5\n`, 'my.dat, line 5: expected three whole numbers (x, y and type), but found "5 5"'],
    [`${CLEAN}1 2 3 4`, 'line 4: expected three'],
    [`${CLEAN}the end`, 'line 4: expected three'],
    [`${CLEAN}10.5 0 0`, 'my.dat, line 4: "10.5" is not a whole number'],
    [`${CLEAN}10,5;0;0`, 'line 4: "10,5" is not a whole number'],
    [`${CLEAN}10 0 hard`, 'line 4: "hard" is not a whole number'],
    [`${CLEAN}${'9'.repeat(50)} 0 0`, 'line 4: "9999999999999999999999999999999999999999…" is more than'],
    ['20 4O -1\n0 0 0\n30 15 1', 'line 1: "4O" is not a whole number'],
    ['O,O,-1\n0,0,0\n30,15,1', 'line 1: "O" is not a whole number'],
    ['#REF!,40,-1\n0,0,0\n30,15,1', 'line 1: "#REF!" is not a whole number'],
    ['O O\n0 0 0\n30 15 1', 'line 1: "O O" looks like a mistyped offset'],
    ['Mine\n20 4O\n0 0 0\n30 15 1', 'line 2: "20 4O" looks like a mistyped offset'],
    ['2O 4O -l\n0 0 0\n30 15 1', 'line 1: "2O 4O -l" looks like a mistyped offset'],
    ['x=20, y=40\n0 0 0\n30 15 1', 'line 1: "x=20, y=40" looks like a mistyped offset'],
    ['0\t0\t-1\n1,000\t50\t0', 'line 2: "1,000" may have decimals or a thousands separator'],
    ['0;0;-1\n1.000;2.000;0', 'line 2: "1.000" may have decimals or a thousands separator'],
    ['-1,000 0 -1\n1025 50 0', 'line 1: "-1,000" may have decimals'],
    ['20 40\n0 0 0\n30 15 1', 'line 1: expected three'],
    ['20|40|-1\n0|0|0', 'line 1: expected three'],
    ['PK\x03\x04\0\0\0\0\x01', 'my.dat: this is not UTF-8 text'],
  ])('%j', (content, message) => expect(() => read(content)).toThrow(message))

  test('too much', () => {
    expect(() => read(`0 0 -1\n${'0 0 0\n'.repeat(5001)}`)).toThrow(
      'line 5002: there are more than 5000 bricks',
    )
    expect(() => read(CLEAN.padEnd(1_000_001))).toThrow('larger than 1 MB')
  })

  test('anything else with a cause, or else gives a level that the rules can play', () => {
    const pieces = fc.constantFrom(
      '0',
      '-1',
      '25',
      '-0',
      '1e9',
      '.',
      ',',
      ';',
      ' ',
      ' ',
      '\n',
      '"',
      '#',
      'x',
      '\0',
      CLEAN,
    )
    const files = fc.oneof(
      fc.uint8Array(),
      fc.array(pieces, { maxLength: 30 }).map((parts) => Buffer.from(parts.join(''))),
    )
    fc.assert(
      fc.property(files, (bytes) => {
        let level: Level
        try {
          level = readLevel('my.dat', bytes)
        } catch (error) {
          expect(error).toBeInstanceOf(InputError)
          expect((error as Error).message).toMatch(/^my\.dat(, line \d+)?: \P{C}+$/u)
          return
        }
        expect(JSON.parse(JSON.stringify(levelSchema.parse(level)))).toEqual(level)
      }),
      { seed: 1, numRuns: 3000 },
    )
  })
})
