// The monkey itself runs by `npm run monkey`. This shows that its checks are not blind.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { FIXTURE } from './monkey/belongings.ts'
import { Checks } from './monkey/checks.ts'
import { openArcade } from './support/index.ts'

test('the monkey notices an error, a lost score, clipped or tiny text, a covered button and a lost focus', async () => {
  const arcade = await openArcade({
    prepareData: (dataDir) => copyFolder(join(FIXTURE, 'data'), dataDir),
  })
  const checks = new Checks(arcade)
  await checks.watch()
  checks.allowEllipsisIn('A name of my very own')
  await arcade.page.click('[data-action=settings]')
  await arcade.screen('settings')
  expect(await checks.faults()).toEqual([])

  await arcade.page.evaluate(() => {
    for (const textContent of ['A label of the arcade', 'A name of my very own']) {
      const label = Object.assign(document.createElement('p'), { className: 'clipped', textContent })
      label.style.maxWidth = '3rem'
      document.querySelector('header')!.append(label)
    }
    document.querySelector<HTMLElement>('h1')!.style.fontSize = '10px'
    const toast = Object.assign(document.createElement('p'), { className: 'toast', textContent: 'Planted' })
    toast.style.bottom = '0.4rem'
    document.querySelector('.toasts')!.append(toast)
    document.querySelector<HTMLElement>(':focus')!.style.outline = 'none'
    setTimeout(() => {
      throw new Error('Planted')
    })
  })
  const faults = new Set<string>()
  await expect
    .poll(async () => {
      for (const fault of await checks.faults()) faults.add(fault.split('\n')[0]!)
      return [...faults].sort()
    })
    .toEqual([
      'A toast covers "EscQuay lại"',
      'Clipped text in <p class="clipped">: "A label of the arcade"',
      'Error in the console: Error: Planted',
      'Error in the log: Error: Planted',
      'Text of 10 px in <h1 class="">: "Cài đặt"',
      expect.stringMatching(/^The focus on ".+" does not show$/),
    ])

  // Last, since the arcade may notice the change too, and its toast would push the planted one away.
  const file = join(arcade.dataDir, 'scores.json')
  const stored = JSON.parse(readFileSync(file, 'utf8'))
  writeFileSync(file, JSON.stringify({ ...stored, scores: stored.scores.slice(1) }))
  expect(await checks.faults()).toContain('Scores are gone unasked: pacman-run-0')
})
