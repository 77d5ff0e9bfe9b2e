import { expect, it } from 'vitest'
import { nameFault, tidyName } from '#shared/data/names.ts'

it('trims, joins accents to their letters, and drops what cannot be seen', () => {
  expect(tidyName('  Vie\u0323\u0302t\t\u202e A\u0000 ')).toBe('Việt A')
})

it.each([
  ['', 'empty'],
  [' \u200b\u200d ', 'empty'],
  ['ABCDEFGHIJ', undefined],
  ['ABCDEFGHIJK', 'too-long'],
  ['ệ'.normalize('NFD').repeat(10), undefined],
  [`a${'\u0301'.repeat(500)}`, 'too-long'],
  [' VIỆT '.normalize('NFD'), 'taken'],
])('judges a name (%#)', (name, fault) => {
  expect(nameFault(name, ['Việt'])).toBe(fault)
})
