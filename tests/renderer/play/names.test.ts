import { expect, it, onTestFinished } from 'vitest'
import { shownName, shownSeats } from '#renderer/i18n/seat-names.ts'
import { i18n } from '#renderer/i18n/texts.ts'

it('shows default names in the present language, and typed ones as they are', async () => {
  expect(['Người 2', 'Player 4', 'Player 9'].map((name) => shownName(name))).toEqual([
    'Player 2',
    'Player 4',
    'Player 9',
  ])
  onTestFinished(async () => {
    await i18n.changeLanguage('en')
  })
  await i18n.changeLanguage('vi')
  const seats = shownSeats([
    { kind: 'person', name: 'Player 1' },
    { kind: 'person', name: 'Bot 2' },
    { kind: 'builtin', name: 'Bot 3' },
    { kind: 'builtin', name: 'Hal' },
  ])
  expect(seats.map(({ name }) => name)).toEqual(['Người 1', 'Bot 2', 'Máy 3', 'Hal'])
})
