import { expect, test } from 'vitest'
import type { State } from '#shared/games/redshirt/state.ts'
import { openArcade } from './support/index.ts'

test('from the instructions, through both boards, to the final score and a new game', async () => {
  const arcade = await openArcade()
  const { keyboard, page } = arcade
  const shown = (selector: string) => expect.poll(() => page.textContent(selector))

  await keyboard.choose('[data-game=redshirt]')
  await arcade.screen('setup')
  await shown('main').toContain('Caught on the ship: no life lost')
  await keyboard.press('confirm')
  await arcade.playing()

  const messages = await page.evaluateHandle(() => {
    const seen = new Set<string>()
    const note = () => {
      const message = document.querySelector('.redshirt-message > p')
      if (message) seen.add(message.textContent)
    }
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true })
    return seen
  })

  const run = await page.evaluateHandle(() => window.freeplayStage!.session!.run)
  await keyboard.hold('left')
  await arcade.until<State>((state) => state.score >= 50)
  await keyboard.release('left')

  await arcade.fastForward(15)
  await arcade.screen('results')
  expect(await messages.evaluate((seen) => [...seen])).toEqual([
    'No life lost. Yet.',
    '2 lives left',
    '1 life left',
  ])
  const { status, scores } = await run.evaluate(({ standing }) => standing)
  expect(status).toBe('GAME_OVER')
  await shown('[data-stat=score]').toBe(`Score${scores[0]}`)
  await keyboard.press('back')

  await keyboard.act('again')
  await arcade.until<State>((state) => state.score === 0 && state.lives === 3 && !state.isAway)
})
