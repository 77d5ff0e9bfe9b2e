import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { localDate } from '#shared/data/daily.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { jsonOf } from '#tests/electron/host-support/folders.ts'
import { scoreOf } from '#tests/electron/host-support/samples.ts'
import { readFeatRun } from '#tests/shared/games/feat-runs.ts'
import { openArcade } from './support/index.ts'
import { loseQuickly } from './support/steps.ts'

/** Classic's silver medal. */
const silver = 18_000

/** Minh's old score, and somebody's saved run in which a feat has just been done. */
function prepareData(dataDir: string) {
  const old = scoreOf('old', { game: 'redshirt', board: 'classic-instinct', name: 'Minh', score: silver })
  writeFileSync(join(dataDir, 'scores.json'), JSON.stringify({ version: 1, scores: [old] }))
  const recording = {
    ...readFeatRun('redshirt', 'full-house'),
    seats: [{ kind: 'person', name: 'Player 1' }],
  }
  const board = writeLeaderboard(game, game.schemas.options.parse(recording.options), [])
  const summary = { slot: 'redshirt-a', runId: 'run', game: 'redshirt', board, isPractice: false, marks: {} }
  const save = { version: 1, ...summary, score: 0, seconds: 1, date: old.date, recording }
  mkdirSync(join(dataDir, 'saves'))
  writeFileSync(join(dataDir, 'saves', 'redshirt-a.json'), JSON.stringify(save))
}

it('gives medals and feats to a player, through a save and a restart, and plays the daily from the shelf', async () => {
  const arcade = await openArcade({
    prepareData,
    args: ['--player', 'Anna'],
    settings: { lastGame: 'redshirt' },
  })
  const held = () => arcade.page.$$eval('.cabinet .medal.held', (all) => all.map((each) => each.ariaLabel))
  const doneFeats = async () => {
    await arcade.keyboard.choose('[data-member]')
    await arcade.keyboard.answer('Bests and trophies')
    await arcade.keyboard.choose('[data-tab=redshirt]')
    await arcade.page.waitForSelector('[data-feat]')
    const done = await arcade.page.$$eval('.done[data-feat]', (all) => all.map((each) => each.dataset.feat))
    await arcade.keyboard.press('back')
    return done
  }
  expect(await held()).toEqual([])

  await arcade.keyboard.act('continue')
  await arcade.playing()
  expect(await arcade.page.textContent('[data-stat=medal]')).toMatch(/Next goal.*\d/)
  await loseQuickly(arcade)
  await arcade.page.waitForSelector('[data-award=full-house]')
  expect(await arcade.page.locator('.medal-line').count()).toBeGreaterThan(0)
  await arcade.restart()
  expect(await doneFeats()).toContain('full-house')

  await arcade.keyboard.choose('[data-member]')
  await arcade.keyboard.answer('Someone else plays')
  await arcade.keyboard.choose('[data-player=Minh]')
  await expect.poll(held).toEqual(['Silver'])
  expect(await doneFeats()).toEqual([])

  await arcade.keyboard.act('today')
  await arcade.playing()
  await loseQuickly(arcade)
  expect(await arcade.page.textContent('.results-board h2')).toContain(localDate(new Date()).slice(0, 4))
  await arcade.keyboard.act('shelf')
  expect(await arcade.page.textContent('[data-action=today]')).toBe('Daily: Pac-ManStreak: 1 day')
  expect(await arcade.page.locator('.today-pips [data-done]').count()).toBe(1)

  // An editor changes the language while the arcade is open.
  const edited = { ...jsonOf(arcade.dataDir, 'settings.json'), language: 'vi' }
  writeFileSync(join(arcade.dataDir, 'settings.json'), JSON.stringify(edited))
  await arcade.page.waitForSelector('.toast:has-text("settings.json was changed")')
  await expect.poll(() => arcade.page.textContent('[data-action=settings]')).toBe('Cài đặt')
})
