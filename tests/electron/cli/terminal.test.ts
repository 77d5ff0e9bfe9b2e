import { expect, test } from 'vitest'
import { table } from '#electron/cli/terminal.ts'

test('wide characters, emoji and accents line up in a table', () => {
  const rows = ['Annie', '小明', '👩‍🚀', 'Vie\u0323\u0302t'].map((name) => [name, '7'])
  expect(table(rows, ['left', 'right']).split('\n')).toEqual(['Annie  7', '小明   7', '👩‍🚀     7', 'Việt   7'])
})
