import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { game } from '#shared/games/redshirt/game.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { playUntil } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import { leaderboardOfSetup, openSetup, seriousViolations } from './support/steps.ts'

test('from the instructions, through both boards, to the final score and a new game', async () => {
  const arcade = await openArcade()
  const { keyboard, page } = arcade
  const shown = (selector: string) => expect.poll(() => page.textContent(selector))

  await keyboard.choose('[data-game=redshirt]')
  await arcade.screen('setup')
  await keyboard.set('mode', 'Classic', 'left')
  await keyboard.act('help')
  await shown('.backdrop:not([inert])').toContain('Caught on the ship: no life lost')
  await keyboard.press('back')
  await keyboard.act('play')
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

/** A Voyage from ship 7, saved just before the last crystal of the last ship is taken. */
function saveNearEnding(dataDir: string) {
  const options = { mode: 'voyage', kit: true, ship: 7 }
  const until = ({ ship, dots }: State) => ship === 8 && dots.length === 1
  const run = playBots(game, { options, seed: 2, bots: ['veteran'], until })
  const recording = { ...run.recording(), seats: [{ kind: 'person', name: 'Player 1' }] }
  const board = writeLeaderboard(game, run.setup.options, [])
  const summary = { slot: 'redshirt-a', runId: 'run', game: game.id, board, isPractice: false, marks: {} }
  const save = { version: 1, ...summary, score: 0, seconds: 1, date: new Date().toISOString(), recording }
  mkdirSync(join(dataDir, 'saves'))
  writeFileSync(join(dataDir, 'saves', 'redshirt-a.json'), JSON.stringify(save))
}

test('a saved Voyage to its ending, then another from the ship that it reached, with the kit', async () => {
  const arcade = await openArcade({
    size: [800, 600],
    prepareData: saveNearEnding,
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
  const pad = await arcade.plugPad()

  await openSetup(arcade, keyboard, 'redshirt')
  await shown('[data-choice=ship]').toContain('Ship 1')
  await keyboard.set('ship', 'Ship 7', 'left')
  expect(await leaderboardOfSetup(arcade)).toBe('Voyage with other settings')
  await keyboard.press('back')
  await keyboard.act('continue')
  await playUntil<State>(arcade, ['veteran'], ({ phase }) => phase === 'ending')

  await shown('.redshirt-ending').toContain('Home at last')
  expect(await seriousViolations(arcade)).toEqual([])
  await pad.mash('confirm')
  await arcade.fastForward(30)
  await arcade.screen('results')
  // Enter takes the name, though a pad was used last.
  await keyboard.press('confirm')
  await shown('main').toContain('He never has to wear red again')
  await keyboard.act('setup')
  await keyboard.set('mode', 'Classic', 'left')
  expect(await leaderboardOfSetup(arcade)).toContain('Classic · Instinct')
  await keyboard.set('mode', 'Voyage')
  await keyboard.set('ship', 'Ship 8')

  await keyboard.act('play')
  await arcade.playing()
  await page.keyboard.down('KeyJ')
  await arcade.until<State>(({ ship, score, phase }) => ship === 8 && phase === 'running' && score > 0)
  await pad.mash('confirm')
  await page.keyboard.press('KeyX')
  await arcade.until<State>(({ kit }) => kit!.charges === 3 && kit!.doorWaitTicks > 0)
  await page.keyboard.up('KeyJ')
  const place = (await page.locator('.redshirt-place').boundingBox())!
  expect(place.y + place.height).toBeLessThan(570)
  await arcade.fastForward(8)
  await shown('.redshirt-message').toContain('Your crystals are safe')
})
