import { expect, it } from 'vitest'
import { LANGUAGES } from '#shared/data/settings.ts'
import { GAMES } from '#shared/games/index.ts'
import { openArcade } from './support/index.ts'
import { sampleScore, withScores } from './support/scores.ts'
import { reachTick } from './support/steps.ts'

const MOST_WORDS = 60
const SMALLEST_PIXELS = 26

/** Runs in the page: the words that can be seen, and the size of the smallest. */
function readScreen() {
  const walker = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT)
  const words: string[] = []
  let smallest = Infinity
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement!
    const own = node.textContent!.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word))
    if (own.length === 0 || parent.closest('.unseen') || !parent.checkVisibility()) continue
    words.push(...own)
    smallest = Math.min(smallest, parseFloat(getComputedStyle(parent).fontSize))
  }
  return { count: words.length, smallest, text: words.join(' ') }
}

it.each(LANGUAGES)('has few and large words on the shelf and on every card, in %s', async (language) => {
  const prepareData = withScores([sampleScore('old')])
  const { page } = await openArcade({ size: [1920, 1080], settings: { language }, prepareData })
  expect((await page.evaluate(readScreen)).smallest).toBeGreaterThanOrEqual(SMALLEST_PIXELS)
  const faults: string[] = []
  const firstModes: string[] = []
  for (const { id, modes } of GAMES) {
    await page.dispatchEvent(`[data-game=${id}]`, 'click')
    firstModes.push(modes[Number(await page.getAttribute('.modes', 'aria-valuenow'))]!.id)
    for (const [index, mode] of modes.entries()) {
      await page.dispatchEvent(`[data-mode="${index}"]`, 'click')
      for (let lessons = await page.locator('.lesson-pips > *').count(); lessons > 0; lessons--) {
        const { count, smallest, text } = await page.evaluate(readScreen)
        if (count > MOST_WORDS || smallest < SMALLEST_PIXELS)
          faults.push(`${id} ${mode.id}, ${count} words of ${smallest} px: ${text}`)
        await page.dispatchEvent('.one-lesson', 'click')
      }
    }
    await page.dispatchEvent('footer button', 'click')
  }
  expect(faults).toEqual([])
  expect(firstModes.slice(0, 5)).toEqual(['regular', 'voyage', 'deluxe', 'dash', 'turf'])
})

it('shows a player their controls in their first game of a mode, each until it is used, and opens on that mode again', async () => {
  const arcade = await openArcade({ args: ['--player', 'An'] })
  const { page, keyboard } = arcade
  const shown = () =>
    page.$$eval('.first-controls .prompt', (all) => all.map((each) => each.lastChild!.textContent))
  await keyboard.choose('[data-game=redshirt]')
  await keyboard.set('mode', 'Deep Space')
  await keyboard.act('play')
  await reachTick(arcade, 1)
  expect(await shown()).toEqual(['Move', 'Phaser', 'Shut a door'])
  await keyboard.press('left')
  await expect.poll(shown).toEqual(['Phaser', 'Shut a door'])

  for (const [name, card] of Object.entries({ Bình: 'Voyage', An: 'Deep Space' })) {
    await arcade.restart({ args: ['--player', name] })
    await arcade.page.dispatchEvent('[data-game=redshirt]', 'click')
    expect(await arcade.page.getAttribute('.modes', 'aria-valuetext')).toBe(card)
  }
})
