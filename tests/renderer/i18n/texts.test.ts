import { readdirSync, readFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { formatDuration, i18n } from '#renderer/i18n/texts.ts'
import { t as cupText } from '#renderer/screens/cup/texts.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const sources = readdirSync('renderer', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path: path.replaceAll('\\', '/'), code: readFileSync(`renderer/${path}`, 'utf8') }))
const defining = sources.filter(({ code }) => /defineTexts\(/.test(code))
for (const { path } of defining) await import(/* @vite-ignore */ `../../../renderer/${path}`)

const bundles = (language: string) =>
  i18n.getDataByLanguage(language) as Record<string, Record<string, string>>
const gaps = (text: string) => new Set(text.match(/{{\w+}}/g))

it('has each set of texts under a name of its own', () => {
  expect(Object.keys(bundles('en'))).toHaveLength(
    defining.flatMap(({ code }) => code.match(/defineTexts\(/g)).length,
  )
})

it.each(Object.keys(bundles('en')))('has all of %s in Vietnamese', (name) => {
  const [english, vietnamese] = [bundles('en')[name]!, bundles('vi')[name]!]
  expect(Object.keys(vietnamese).toSorted()).toEqual(Object.keys(english).toSorted())
  for (const [key, text] of Object.entries(english)) {
    const translated = vietnamese[key]!
    expect(translated.trim(), key).not.toBe('')
    expect(translated, key).toBe(translated.normalize('NFC'))
    if (/[a-z]+ [a-z]+ [a-z]+/.test(text)) expect(translated, key).not.toBe(text)
    // A host's own message is English, and a count of one needs no number.
    const isFree = name === 'problems' || key.endsWith('_one')
    if (!isFree) expect(gaps(translated), key).toEqual(gaps(text))
  }
})

it('has no words in markup that bypass the texts', () => {
  const wordsInMarkup =
    /<[a-z][^<>]*(?<!=)>\s*(?!Freeplay)[A-Z][a-z]+[^<>{}()]*<\/|(aria-label|title|label)="[A-Z]/
  expect(
    sources
      .filter(({ path, code }) => path.endsWith('.tsx') && wordsInMarkup.test(code))
      .map(({ path }) => path),
  ).toEqual([])
})

it('has a text for one in Vietnamese too, which has no plural', async () => {
  await i18n.changeLanguage('vi')
  const titles = [1, 2].map((count) => cupText('cupWon', { count, names: 'Lan' }))
  await i18n.changeLanguage('en')
  expect(titles).toEqual(['Lan đoạt cúp!', 'Cùng đoạt cúp!'])
})

it('writes durations as a clock does', () => {
  expect([0, 61.9, 3599, 3600, 36_065].map(formatDuration)).toEqual([
    '0:00',
    '1:01',
    '59:59',
    '1:00:00',
    '10:01:05',
  ])
})
