// Finishes the notices that Vite writes for the libraries in a bundle.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Vite finds only the packages that scripts import, and the fonts come in through CSS. */
export function addFontLicenses(notices: string, fontsDir: string): void {
  for (const font of readdirSync(fontsDir)) {
    const text = readFileSync(join(fontsDir, font, 'LICENSE'), 'utf8')
    appendFileSync(notices, `\n## ${font} (font)\n\n${text}`)
  }
}

/** Puts the packages that have the very same text above one copy of it. Fifty of them have Apache's. */
export function mergeEqualLicenses(notices: string): void {
  const [intro, ...sections] = readFileSync(notices, 'utf8').split(/^(?=## \S+ - \d)/m)
  const headingsByText = new Map<string, string>()
  for (const section of sections) {
    const heading = section.slice(0, section.indexOf('\n') + 1)
    const text = section.slice(heading.length)
    headingsByText.set(text, (headingsByText.get(text) ?? '') + heading)
  }
  writeFileSync(notices, [intro, ...[...headingsByText].map(([text, headings]) => headings + text)].join(''))
}
