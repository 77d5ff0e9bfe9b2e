import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { GAMES } from '#shared/games/index.ts'

const sheets = ['renderer/guest/play.css', ...GAMES.map(({ id }) => `renderer/games/${id}/phone.css`)]

// WebKit can keep a media query's old rules after a turn.
test.each(sheets.filter((sheet) => existsSync(sheet)))('%s turns by `data-sideways`', (sheet) => {
  expect(readFileSync(sheet, 'utf8')).not.toContain('(orientation:')
})
