import { expect, test } from 'vitest'
import type { State } from '#shared/games/redshirt/state.ts'
import { openArcade } from './support/index.ts'
import { openSetup, seriousViolations } from './support/steps.ts'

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
  await shown('.redshirt-place').toContain('puts every crystal back')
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

test('a Voyage from a ship that was reached, with the kit, to the ending', async () => {
  const arcade = await openArcade({
    size: [800, 600],
    settings: {
      lastGame: 'redshirt',
      reached: { redshirt: 7 },
      // Ship 8 was chosen in Practice, and the player has bound a direction in an earlier release.
      setups: { redshirt: { options: { mode: 'voyage', ship: 8 }, seats: [] } },
      keys: { 'steering.LEFT': ['KeyJ', 'KeyA'] },
    },
  })
  const { keyboard, page } = arcade
  const shown = (selector: string) => expect.poll(() => page.textContent(selector))
  const takeLastCrystal = async () => {
    await arcade.until<State>(({ phase }) => phase === 'arriving')
    await page.evaluate(() => {
      const state = window.freeplayStage!.session!.run.state as State
      state.dots = [state.crewman.cell - 1]
    })
    await page.keyboard.down('KeyJ')
    await arcade.until<State>(({ phase }) => phase === 'cleared')
    await page.keyboard.up('KeyJ')
  }

  await openSetup(arcade, keyboard, 'redshirt')
  await shown('[data-choice=ship]').toContain('Ship 1')
  await keyboard.set('ship', 'Ship 7', 'left')
  await shown('header').toContain('Voyage from ship 7')
  await keyboard.act('play')
  await arcade.fastForward(3)
  await takeLastCrystal()

  await arcade.until<State>(({ ship }) => ship === 8)
  await arcade.fastForward(1)
  const pad = await arcade.plugPad()
  await page.keyboard.down('KeyJ')
  await arcade.until<State>(({ score, phase }) => phase === 'running' && score > 420)
  await pad.mash('confirm')
  await page.keyboard.press('KeyX')
  await arcade.until<State>(({ kit }) => kit!.charges === 3 && kit!.doorWaitTicks > 0)
  await page.keyboard.up('KeyJ')
  const place = (await page.locator('.redshirt-place').boundingBox())!
  expect(place.y + place.height).toBeLessThan(570)
  await arcade.fastForward(8)
  await shown('.redshirt-message').toContain('Your crystals are safe')
  await arcade.fastForward(3)
  await takeLastCrystal()

  await shown('.redshirt-ending').toContain('Home at last')
  await arcade.fastForward(1)
  expect(await seriousViolations(arcade)).toEqual([])
  await pad.mash('confirm')
  await arcade.fastForward(30)
  await arcade.screen('results')
  // Enter takes the name, though a pad was used last.
  await keyboard.press('confirm')
  await shown('main').toContain('He never has to wear red again')
  await keyboard.act('setup')
  await keyboard.set('ship', 'Ship 8')
  await keyboard.set('mode', 'Classic', 'left')
  await shown('header').toContain('Classic · Instinct')
})
