import { expect, test } from 'vitest'
import { nameKey } from '#shared/data/names.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import { withPlayers } from './support/scores.ts'
import { seatedPlayers } from './support/steps.ts'

/** With two players: the first rolls a 6 for the order. Then come 2 and 6, 3 and 4, 4 and 4, 5 and 2. */
const EARLY_SIX = 1
const FIRST_CHOICE_TICK = 2
/** Four `classic` end a Quick match soon. Seat 3 wins with 15 points. */
const SHORT_MATCH = 474

const STACKED_NAME = 'Nguyễn Ẩn'

const person = (name: string): Seat => ({ kind: 'person', name })
const machine = (name: string): Seat => ({ kind: 'builtin', name, bot: 'classic' })

const textsOf = ({ page }: Arcade, selector: string) => page.locator(selector).allTextContents()
const logOf = (arcade: Arcade) =>
  arcade.page
    .locator('.horsechess-log [data-event] > span')
    .evaluateAll((lines) => lines.map((line) => line.firstChild!.textContent))
const placesOf = async (arcade: Arcade) => (await arcade.state<State>()).places

async function expectFocus({ page }: Arcade, label: string) {
  const focused = () =>
    page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent)
  await expect.poll(focused).toContain(label)
}

async function awaitTask({ page }: Arcade, task: 'roll' | 'move') {
  await page.waitForSelector(`[data-task=${task}]`)
}

async function openSetup(seats: Seat[], options = {}, preferences: object = { autoMove: false }) {
  const setups = { horsechess: { seats, options: { match: 'standard', ...options } } }
  const names = seats.flatMap(({ kind, name }) => (kind === 'person' ? name : []))
  // A player who has never played would find Dash.
  const lastModes = Object.fromEntries(names.map((name) => [`horsechess ${nameKey(name)}`, 'standard']))
  const arcade = await openArcade({
    args: names.flatMap((name) => ['--player', name]),
    prepareData: withPlayers(...names),
    size: [800, 600],
    settings: { lastGame: 'horsechess', lastModes, setups, preferences: { horsechess: preferences } },
  })
  await arcade.keyboard.choose('[data-game=horsechess]')
  await arcade.screen('setup')
  return arcade
}

async function startOn(arcade: Arcade, seed: number) {
  const { page } = arcade
  await page.click('[data-action=more]')
  await page.click('[data-action=seed]')
  await page.fill('input', String(seed))
  await arcade.keyboard.press('confirm')
  await page.click('button:text-is("Close")')
  await page.click('[data-action=play]')
  await arcade.fastForward(100)
}

test('a person and a machine set up, play turns, switch language and cancel a quit', async () => {
  const arcade = await openSetup([])
  const { keyboard, page } = arcade
  await keyboard.choose('[data-colour=yellow] [data-action=remove]')
  await keyboard.choose('[data-colour=red] [data-action=remove]')
  await keyboard.choose('[data-seat="0"] [data-action=name]')
  await page.fill('input', STACKED_NAME.normalize('NFD'))
  await keyboard.press('confirm')
  await keyboard.choose('[data-seat="0"] [data-action=colour]')
  await keyboard.answer('Yellow')
  await keyboard.set('language', 'Tiếng Việt')
  expect(await textsOf(arcade, '[data-action=name]')).toEqual([STACKED_NAME, 'Máy 2'])
  await keyboard.set('language', 'English')
  await startOn(arcade, EARLY_SIX)

  for (const _ of ['for the order', 'for the turn']) {
    await awaitTask(arcade, 'roll')
    await keyboard.press('confirm')
  }
  await expectFocus(arcade, 'Horse 1: Leaves the nest')
  await keyboard.press('right', 'confirm')
  await expectFocus(arcade, 'Horse 2: Moves 2 forward')
  await keyboard.press('right', 'confirm')
  expect(await textsOf(arcade, '.horsechess-callout')).toEqual(['Needs a 6 on one die'])
  await keyboard.press('left', 'confirm')
  await awaitTask(arcade, 'roll')
  await keyboard.press('confirm')
  await expectFocus(arcade, 'First die: 4')
  await keyboard.press('right', 'right', 'confirm')
  await expectFocus(arcade, 'Horse 2: Moves 8 forward')
  await page.setViewportSize({ width: 700, height: 900 })
  await keyboard.press('confirm')
  await awaitTask(arcade, 'roll')
  expect(await arcade.state()).toMatchObject({
    colours: ['yellow', 'green'],
    places: [
      [-1, 10, -1, -1],
      [-1, -1, -1, -1],
    ],
  })

  const english = await logOf(arcade)
  expect(english).toContain(`${STACKED_NAME}’s horse 2 leaves the nest.`)
  await keyboard.act('language')
  await expect
    .poll(() => logOf(arcade))
    .toEqual([
      'Máy 2 không có nước đi.',
      'Máy 2 đổ được 5 và 2.',
      `${STACKED_NAME} cho ngựa 2 đi 8 ô theo tổng.`,
      `${STACKED_NAME} đổ được 4 và 4.`,
      'Máy 2 không có nước đi.',
      'Máy 2 đổ được 3 và 4.',
      `${STACKED_NAME} cho ngựa 2 đi 2 ô.`,
      `${STACKED_NAME} ra quân ngựa 2.`,
      `${STACKED_NAME} đổ được 2 và 6.`,
      `${STACKED_NAME} đi trước.`,
      `${STACKED_NAME} đổ được 6 khi chọn người đi trước.`,
    ])
  await expectNamesDrawn(arcade)

  // Enter rolls, whichever of the panel's buttons was used last.
  const focusedAction = () => page.evaluate(() => (document.activeElement as HTMLElement).dataset.action)
  expect(await focusedAction()).toBe('roll')
  await keyboard.act('quit')
  await keyboard.answer('Hủy')
  await expect.poll(focusedAction).toBe('roll')
  await keyboard.press('confirm')
  await expect.poll(async () => (await logOf(arcade)).length).toBeGreaterThan(english.length)
})

/** Every letter comes from the arcade's own fonts, and its ink fits in the line, accents and all. */
async function expectNamesDrawn({ page }: Arcade) {
  const selector = '.horsechess-name, .horsechess-status strong'
  await page.evaluate(() => document.fonts.ready)
  const devtools = await page.context().newCDPSession(page)
  const { root } = await devtools.send('DOM.getDocument')
  await devtools.send('CSS.enable')
  for (const nodeId of (await devtools.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector }))
    .nodeIds) {
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId })
    expect(new Set(fonts.map((font) => font.isCustomFont))).toEqual(new Set([true]))
  }
  const headroom = await page.locator(selector).evaluateAll((names) =>
    names.map((name) => {
      const pen = document.createElement('canvas').getContext('2d')!
      pen.font = getComputedStyle(name).font
      const ink = pen.measureText(name.textContent)
      const baseline = (name.clientHeight + ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2
      return baseline - ink.actualBoundingBoxAscent
    }),
  )
  expect(headroom).toHaveLength(5)
  expect(Math.min(...headroom)).toBeGreaterThanOrEqual(0)
}

test('forced moves play themselves, and rolls can, but not what was just undone', async () => {
  const arcade = await openSetup([person('An'), machine('Bình')], { players: 2 }, { autoRoll: true })
  await arcade.keyboard.set('kind', 'Practice')
  await startOn(arcade, EARLY_SIX)
  await arcade.until<State>((state) => state.log.some((event) => event.type === 'moved' && event.to === 10))
  await arcade.keyboard.press('rewind')
  for (let { tick } = await arcade.standing(); tick > FIRST_CHOICE_TICK; { tick } = await arcade.standing()) {
    await arcade.keyboard.press('rewind')
    expect((await arcade.standing()).tick).toBeLessThan(tick)
  }
  await expectFocus(arcade, 'Horse 1: Leaves the nest')
  expect((await logOf(arcade))[0]).toBe('An rolls 2 and 6.')
})

test('one person plays by mouse and one by pad', async () => {
  const arcade = await openSetup([person('An'), person('Bình')], { players: 2 })
  const { page } = arcade
  await startOn(arcade, EARLY_SIX)
  await page.click('.horsechess-tray-roll')
  await page.click('[data-action=roll]')
  await page.click('[data-horse="4"]')
  await page.hover('[data-horse="1"]', { force: true })
  await expectFocus(arcade, 'Horse 1: Needs a 6 on one die')
  await page.click('[data-horse="4"]')
  await awaitTask(arcade, 'roll')
  expect(await textsOf(arcade, '.horsechess-players [aria-current=true] .horsechess-name')).toEqual(['Bình'])

  const pad = await arcade.plugPad()
  while ((await logOf(arcade))[0] !== 'An rolls 4 and 4.') {
    await pad.press('confirm')
    await page.waitForSelector('[data-task=roll], [data-task=move]')
  }
  await pad.press('right', 'confirm', 'back')
  await expectFocus(arcade, 'Second die: 4')
  await pad.press('confirm', 'confirm')
  await expect.poll(async () => (await placesOf(arcade))[0]).toEqual([-1, -1, -1, 6])
})

test('stuck horses say why, the focus outlasts a pause, and a save outlasts the demo', async () => {
  const arcade = await openSetup([person('An'), person('Bình')], { players: 2 })
  const { keyboard, page } = arcade
  const pauseAndResume = async () => {
    await page.click('.play-buttons button')
    await keyboard.act('resume')
    await arcade.screen('play')
  }
  await startOn(arcade, EARLY_SIX)
  await page.click('.horsechess-tray-roll')
  await page.click('[data-action=roll]')
  await expectFocus(arcade, 'Horse 1: Leaves the nest')
  await keyboard.press('right', 'pause')
  await keyboard.act('resume')
  await expectFocus(arcade, 'Horse 2: Leaves the nest')
  await keyboard.press('down')
  await pauseAndResume()
  await expectFocus(arcade, 'Second die: 6')

  await page.click('[data-use=FIRST]', { force: true })
  await page.click('[data-horse="3"]', { force: true })
  expect(await textsOf(arcade, '.horsechess-reasons span')).toEqual(['Needs a 6 on one die'])
  expect((await arcade.standing()).tick).toBe(FIRST_CHOICE_TICK)
  await page.click('[data-use=SECOND]')
  await page.click('[data-horse="3"]')
  await expectFocus(arcade, 'Horse 3: Moves 2 forward')
  await keyboard.press('confirm')
  await page.click('.horsechess-tray-roll')
  await expect
    .poll(() => textsOf(arcade, '.horsechess-log small'))
    .toEqual(['Horses 1, 2, 3, 4: Needs a 6 on one die'])
  expect(await textsOf(arcade, '.horsechess-reasons span')).toEqual(['Needs a 6 on one die'])

  await keyboard.press('pause')
  await keyboard.act('leave')
  await page.waitForFunction(() => {
    const session = window.freeplayStage?.session
    return session?.purpose === 'demo' && session.run.tick > 4 && session.isBusy
  })
  // The demo rests while another window has the focus.
  const movesAfter = (event: 'focus' | 'blur') =>
    page.evaluate((type) => {
      document.hasFocus = () => type === 'focus'
      window.dispatchEvent(new Event(type))
      return window.freeplayStage!.session!.isMoving
    }, event)
  expect([await movesAfter('blur'), await movesAfter('focus')]).toEqual([false, true])
  await keyboard.act('continue')
  await awaitTask(arcade, 'roll')
  expect(await textsOf(arcade, '.horsechess-players .horsechess-name')).toEqual(['An', 'Bình'])
})

test('a family sets the table and its own rules, which are remembered, and plays on for places', async () => {
  const arcade = await openSetup([], {}, { autoRoll: true })
  const { keyboard, page } = arcade
  const minutesOfDash = async () => (await textsOf(arcade, '.mode small')).at(-1)
  await keyboard.set('mode', 'Dash', 'left')
  const forFour = await minutesOfDash()
  await keyboard.choose('[data-colour=blue] [data-action=remove]')
  await expectFocus(arcade, 'Seat a person')
  expect(await minutesOfDash()).not.toBe(forFour)
  await keyboard.press('confirm')
  await expectFocus(arcade, 'Player')
  await keyboard.choose('[data-colour=green] [data-action=remove]')
  await keyboard.choose('[data-rule=mustCapture]')
  await keyboard.act('reset-rules')
  for (const rule of ['dice', 'horses', 'playOn']) await keyboard.choose(`[data-rule=${rule}]`)

  await page.reload()
  await keyboard.choose('[data-game=horsechess]')
  await arcade.screen('setup')
  await keyboard.act('more')
  expect(await textsOf(arcade, '[data-changed]')).toEqual([
    'Dice 1',
    'Horses each 1',
    'Play for 2nd and 3rd Yes',
  ])
  await keyboard.press('back')
  expect(await seatedPlayers(arcade)).toEqual(['Person', 'Classic', 'Classic'])
  await startOn(arcade, 1)
  await arcade.screen('results')
  expect(await textsOf(arcade, '.horsechess-place')).toEqual(['1st', '2nd', '3rd'])
})

test('four machines finish a match, and Play Again keeps names and scores', async () => {
  const names = ['An', 'Bình', 'Châu', STACKED_NAME]
  const arcade = await openSetup(names.map(machine), {
    match: 'quick',
    colours: ['blue', 'yellow', 'green', 'red'],
  })
  await startOn(arcade, SHORT_MATCH)
  await arcade.screen('results')
  expect(await textsOf(arcade, '[data-honour] strong')).toEqual([STACKED_NAME, STACKED_NAME])
  expect(await textsOf(arcade, '.horsechess-players strong')).toEqual(['15', '-4', '-4', '-4'])
  expect(await textsOf(arcade, '.horsechess-place')).toEqual(['1st', '2nd', '3rd', '4th'])

  expect(await textsOf(arcade, '.horsechess-carried')).toEqual([])
  await arcade.keyboard.act('again')
  await arcade.screen('play')
  await arcade.playing()
  expect(await textsOf(arcade, '.horsechess-players .horsechess-name')).toEqual(names)
  expect(await textsOf(arcade, '.horsechess-players strong')).toEqual(['-4', '-4', '-4', '15'])
  expect(await textsOf(arcade, '.horsechess-carried')).toEqual(['Scores carry on from the last match.'])
})
