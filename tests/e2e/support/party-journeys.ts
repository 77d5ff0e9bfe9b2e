// Whole parties in real browsers. The tests take these with a short cut of the line, and the benchmark with a long one.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import type { GuestSession } from '#renderer/guest/guest-session.ts'
import type { ReplaySession } from '#renderer/play/replay-session.ts'
import type { Score } from '#shared/data/scores.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { Run } from '#shared/engine/run.ts'
import { game as horseChess } from '#shared/games/horsechess/game.ts'
import { GAMES } from '#shared/games/index.ts'
import { Arcade, type ArcadeOptions } from './arcade.ts'
import type { Lag } from './link.ts'
import { partyLink, Phones, SIDEWAYS, type Phone } from './phone.ts'
import { withPlayers } from './scores.ts'
import { openSetup, reachTick, seriousViolations } from './steps.ts'

export interface Conditions {
  /** How long Lan's line stays dead once everybody has noticed. */
  cutMs: number
  lag?: Lag
}

/** Fails if any page has reported an error. */
export async function atParty<Result>(
  options: ArcadeOptions,
  journey: (arcade: Arcade, phones: Phones) => Promise<Result>,
) {
  const [arcade, phones] = await Promise.all([Arcade.start(options), Phones.start()])
  try {
    const result = await journey(arcade, phones)
    assert.deepEqual([...arcade.problems, ...phones.problems], [])
    return result
  } finally {
    await phones.close()
    await arcade.close()
  }
}

const shows = (page: Page, selector: string, text: string) =>
  page.locator(selector, { hasText: text }).waitFor()

const stored = ({ dataDir }: Arcade, file: 'scores' | 'players') =>
  JSON.parse(readFileSync(join(dataDir, `${file}.json`), 'utf8'))[file] as Score[]
const playerNames = (arcade: Arcade) => stored(arcade, 'players').map(({ name }) => name)

export async function actionsOf({ page }: Arcade, seat: number) {
  const { actions, inputs } = await page.evaluate(() => window.freeplayStage!.session!.run.recording())
  return inputs[seat]!.flatMap((number, index) => (index % 2 === 1 ? [actions[number]!] : []))
}

/** Runs in a page. The same on the party's computer and on a guest that is in step, whatever the game keeps secret. */
export function publicChecksumOf(session?: { run: Run }) {
  if (!session) return undefined
  const { mode, state } = session.run
  return session.run.checksum.call({ state: mode.secrets?.hide(state) ?? state })
}

/** From the pause menu or the results, to the shelf. */
export async function leaveRun({ page, keyboard }: Arcade) {
  const isOnShelf = async () => (await page.getAttribute('main', 'data-screen')) === 'shelf'
  while (!(await isOnShelf())) {
    const exits = page.locator(
      ':is([data-action=leave], [data-action=shelf], .keys .primary, .dialog .danger):not([inert] *)',
    )
    await exits
      .first()
      .click({ timeout: 1000 })
      // A slow click can time out and still work. Back on the shelf would then ask to quit.
      .catch(async () => (await isOnShelf()) || keyboard.press('back'))
    await page.waitForTimeout(100)
  }
}

/** Once Mai has joined by phone she is the whole company, so she takes the first seat of every game. */
export const WITH_MAI_SEATED: ArcadeOptions = { args: ['--party', '--player', 'Mai'], size: [800, 600] }

/** Opens each mode's setup screen from the shelf, and gives a name for it. GAME=ID,ID picks games. */
export async function* eachMode(arcade: Arcade) {
  for (const { id } of GAMES.filter((game) => process.env.GAME?.includes(game.id) ?? true)) {
    for (let card = 0, cards = 1; card < cards; card++) {
      await openSetup(arcade, arcade.keyboard, id)
      cards = await arcade.page.locator('[data-mode]').count()
      if (cards > 0) await arcade.page.click(`[data-mode="${card}"]`)
      yield `${id}-${card}`
    }
  }
}

/** Starts a game in place of its save, if it has one. */
export async function startAfresh(arcade: Arcade, game: string) {
  const { page, keyboard } = arcade
  await openSetup(arcade, keyboard, game)
  await page.click('[data-action=play]')
  await page.waitForSelector('main[data-screen=play], .dialog .danger')
  if ((await page.locator('.dialog .danger').count()) > 0) await keyboard.choose('.dialog .danger')
  await arcade.playing()
}

/** One guest reloads, the other loses the line, and a watcher joins. */
async function haveMishaps(
  arcade: Arcade,
  [mai, lan]: Phone[],
  { cutMs }: Conditions,
  latecomer: () => Promise<Phone>,
) {
  await mai!.page.reload()
  await mai!.playing()
  assert.equal((await mai!.view()).seat, 1)

  lan!.link.cut()
  await takeTurns(mai!.page)
  await shows(arcade.page, '[role=dialog]', 'Waiting for Lan')
  const { tick } = await arcade.standing()
  await shows(mai!.page, '.guest-pause', 'Waiting for Lan')
  await shows(lan!.page, '.guest-pause', 'Đang kết nối lại')
  const [watcher] = await Promise.all([latecomer(), arcade.page.waitForTimeout(cutMs)])
  await shows(watcher.page, '.guest-pause', 'Waiting for Lan')
  assert.equal((await arcade.standing()).tick, tick)

  lan!.link.mend()
  await Promise.all([lan!.playing(), watcher.playing()])
  assert.deepEqual([(await lan!.view()).seat, (await watcher.view()).seat], [2, undefined])
  return watcher
}

/** Plays to the end. Every screen, the stored scores, the tally and the replay must agree on it. */
async function finish(arcade: Arcade, phones: Phone[]) {
  const { page, keyboard } = arcade
  const pages = [page, ...phones.map((phone) => phone.page)]
  const sessions = await Promise.all(
    pages.map((each) => each.evaluateHandle(() => window.freeplayStage!.session!)),
  )
  await arcade.fastForward(60)
  // The run waits for its bot at each step, which a busy machine makes slow.
  await page.waitForSelector('main[data-screen=results]', { timeout: 150_000 })
  await Promise.all(phones.map((phone) => phone.screen('lobby')))
  const ends = await Promise.all(
    sessions.map((handle) =>
      handle.evaluate((session) => {
        // The results may have come while a guest was still showing the last steps.
        while ((session as Partial<GuestSession>).follower?.step());
        const { mode, state, standing, tick } = session.run
        return { ...standing, tick, state: JSON.parse(JSON.stringify(mode.secrets?.hide(state) ?? state)) }
      }),
    ),
  )
  const end = ends[0]!
  assert.equal(end.status, 'GAME_OVER')
  for (const other of ends) assert.deepEqual(other, end)
  assert.equal(await phones[0]!.page.textContent('.guest-result h1'), await page.textContent('h1'))
  for (const phone of phones) {
    const shown = await phone.page.locator('.guest-result strong').allTextContents()
    assert.deepEqual(
      // BISC's come after the share.
      shown.map((text) => Number(text.replace(/^.*%|[^\d-]/g, ''))),
      end.scores,
    )
  }

  // Only a visitor at this computer is asked who they are, if their score counts for anything.
  let local = await sessions[0]!.evaluate(({ run }) => run.setup.seats[0]!.name)
  if ((await page.locator('.results-name').count()) > 0) {
    assert.equal(local, 'Player 1')
    local = 'Huy'
    await page.fill('.text-entry input', local)
    await keyboard.press('confirm')
  }
  await shows(phones[0]!.page, '.guest-result li', local)
  await keyboard.act('watch')
  await arcade.screen('replay')
  await arcade.playing()
  const replayed = await page.evaluate(() => (window.freeplayStage!.session as ReplaySession).outcome.scores)
  assert.deepEqual(replayed, end.scores)

  const scores = stored(arcade, 'scores')
  assert.deepEqual(
    scores.map(({ name }) => name),
    [local, 'Mai', 'Lan'],
  )
  const winners = scores.flatMap(({ name, hasWon }) => (hasWon ? [`${name}1`] : []))
  assert.deepEqual(await phones[0]!.page.locator('.win-tally li').allTextContents(), winners)
  await keyboard.press('back')
  await keyboard.act('shelf')
  await arcade.screen('shelf')
  const onShelf = await page.$$eval('[data-member]:has(.wins)', (all) =>
    all.map((member) => `${member.dataset.member}${member.querySelector('.wins')!.textContent}`),
  )
  assert.deepEqual(onShelf, winners)
  return { end, scores }
}

/** Opened by pad, and joined by the typed code. The arcade knows Lan, and Mai is new. */
export function playTurf(conditions: Conditions, options: object = {}) {
  const settings = {
    setups: { bisc: { options: { mode: 'turf', players: 4, firstTo: 1, ...options }, seats: [] } },
  }
  return atParty({ settings, prepareData: withPlayers('Lan'), size: [800, 600] }, async (arcade, phones) => {
    const { page } = arcade
    const { lag } = conditions
    const pad = await arcade.plugPad()
    await openSetup(arcade, pad, 'bisc')
    await pad.act('party')
    await pad.act('open')
    const address = `http://${await page.textContent('[data-party=address]')}`
    const code = (await page.textContent('[data-party=code]'))!
    await pad.act('done')
    const byCode = async (name: string, device = {}) => {
      const phone = await phones.open(address, { lag, ...device })
      await phone.page.fill('[name=name]', name)
      await phone.page.fill('[name=code]', name === 'Mai' ? 'AAAAAA' : code.toLowerCase())
      await phone.tap('join')
      return phone
    }

    const mai = await byCode('Mai')
    assert.equal(await mai.page.evaluate(() => isSecureContext), false)
    await shows(mai.page, '[role=alert]', 'That is not the code')
    assert.deepEqual(await seriousViolations(mai), [])
    await mai.page.fill('[name=code]', code)
    const unblock = await mai.blockSockets()
    await mai.tap('join')
    await shows(mai.page, '[role=alert]', 'The Wi-Fi is right')
    await unblock()
    await mai.tap('join')
    await shows(page, '[data-seat="1"]', 'Mai')
    await mai.staysAwake()

    await pad.act('party')
    await pad.choose('[data-guest=Mai]')
    await pad.answer('Remove from the party…')
    await pad.answer('Remove')
    await shows(mai.page, '[role=alert]', 'You were removed')
    await mai.page.reload()
    await shows(mai.page, '[role=alert]', 'You were removed')
    await pad.choose('[data-removed=Mai]')
    await page.waitForSelector('[data-removed]', { state: 'detached' })
    await pad.act('done')
    await mai.page.fill('[name=code]', code)
    await mai.tap('join')
    await shows(page, '[data-seat="1"]', 'Mai')
    const lan = await byCode('lan', { locale: 'vi-VN', viewport: SIDEWAYS, isStrict: true })
    await shows(lan.page, '.guest-next', 'Bạn có chỗ rồi')
    assert.deepEqual(await seriousViolations(lan), [])

    await pad.act('play')
    await Promise.all([mai.playing(), lan.playing()])
    await page.evaluate(() => window.dispatchEvent(new Event('blur')))
    await mai.swipe('up')
    await lan.stroke('.guest-pad', [-50, 0])
    await page.waitForFunction(() => {
      const [, ...guests] = window.freeplayStage!.session!.run.recording().inputs
      return guests.slice(0, 2).every((inputs) => inputs.length > 0)
    })
    assert.deepEqual([(await actionsOf(arcade, 1))[0], (await actionsOf(arcade, 2))[0]], ['UP', 'LEFT'])

    await mai.flickAndTap('pause')
    await shows(page, '[role=dialog]', 'Paused by Mai')
    assert.deepEqual(await lan.liftOneOfTwoThumbs(), ['LEFT'])
    await lan.tap('resume')
    await mai.playing()
    const watcher = await haveMishaps(arcade, [mai, lan], conditions, () => byCode('Bà'))
    const ending = await finish(arcade, [mai, lan, watcher])
    assert.match((await mai.page.textContent('.guest-result strong'))!, /^[\d.]+% · \d+ cells?$/)

    assert.deepEqual(
      ending.scores.slice(1).map(({ byGuest }) => byGuest),
      [true, undefined],
    )
    const others = playerNames(arcade)
    assert.deepEqual(
      others.filter((name) => name !== 'Huy'),
      ['Lan'],
    )
    // The window has lost the focus, so pads are not heard.
    await arcade.keyboard.act('party')
    await arcade.keyboard.choose('[data-guest=Mai]')
    await arcade.keyboard.answer('Keep as a player')
    await arcade.untilCallsAnswered()
    assert.deepEqual(playerNames(arcade), [...others, 'Mai'])
    return ending
  })
}

/** Takes the page's turns by its own buttons, as fast as they come. */
function takeTurns(page: Page) {
  return page.evaluate(() => {
    const offered = (selector: string) =>
      document.querySelector<HTMLElement>(`${selector}[aria-disabled=false]`)
    setInterval(
      () => (offered('[data-action=roll]') ?? offered('[data-horse]') ?? offered('[data-use]'))?.click(),
      20,
    )
  })
}

/** No number that a phone was sent is the seed, the key, a word that the generator ever held, or a state's checksum. */
function assertNoSecrets(heard: string[], recording: Recording) {
  const run = Run.from(horseChess, recording)
  const { diceKey } = run.setup.options
  assert.ok(diceKey)
  const secrets = [recording.seed, ...diceKey, ...run.state.random.words]
  while (run.tick < run.length) {
    run.playBack()
    secrets.push(...run.state.random.words, run.checksum())
  }
  const numbers = new Set(heard.flatMap((text) => text.match(/\d+/g) ?? []).map(Number))
  assert.ok(heard.some((text) => text.includes('"rolled"')))
  assert.deepEqual(
    secrets.filter((secret) => numbers.has(Math.abs(secret))),
    [],
  )
}

/** Saved in the middle, and finished at another party the next day. With no conditions, nothing goes wrong. */
export function playDash(conditions?: Conditions) {
  const settings = { setups: { horsechess: { options: { match: 'dash', players: 4 }, seats: [] } } }
  return atParty(
    { settings, args: ['--party', '--player', 'Huy'], size: [800, 600] },
    async (arcade, phones) => {
      const lag = conditions?.lag
      const invite = async (link: string) => [
        await phones.join(link, 'Mai', { lag }),
        await phones.join(link, 'Lan', { lag, locale: 'vi-VN', viewport: SIDEWAYS }),
      ]
      const firstDay = await invite(await partyLink(arcade))
      await openSetup(arcade, arcade.keyboard, 'horsechess')
      await arcade.keyboard.act('play')
      await arcade.fastForward(10)
      await Promise.all([takeTurns(arcade.page), takeTurns(firstDay[1]!.page)])
      await firstDay[0]!.page.tap('[data-action=roll][aria-disabled=false]')
      await takeTurns(firstDay[0]!.page)
      await reachTick(arcade, 15)
      // The match now gets no further than Mai's next roll.
      await firstDay[0]!.page.reload()
      await firstDay[0]!.page.waitForFunction(() => {
        const offered = (selector: string) =>
          document.querySelector<HTMLElement>(`${selector}[aria-disabled=false]`)
        ;(offered('[data-horse]') ?? offered('[data-use]'))?.click()
        return offered('[data-action=roll]') !== null
      })
      await arcade.page.waitForSelector('[role=dialog]', { state: 'detached' })
      await arcade.keyboard.press('pause')
      await shows(firstDay[0]!.page, '.guest-pause', 'Paused at the big screen')
      assert.equal(await firstDay[0]!.page.locator('.horsechess-control[aria-disabled=false]').count(), 0)
      const saved = await arcade.standing()
      await arcade.keyboard.act('leave')
      await Promise.all(firstDay.map((phone) => phone.screen('lobby')))

      await arcade.restart({ args: ['--party'] })
      await shows(firstDay[0]!.page, '[role=alert]', 'The party has ended')
      await Promise.all(firstDay.map(({ page }) => page.close()))
      // The save is Huy's too, so it is offered before the guests are back.
      await arcade.keyboard.act('continue')
      await shows(arcade.page, '[role=dialog]', 'Waiting for Mai')
      await arcade.playing()
      assert.deepEqual(await arcade.standing(), saved)
      const link = await partyLink(arcade)
      const guests = await invite(link)
      await Promise.all(guests.map((phone) => phone.playing()))

      const latecomer = () => phones.join(link, 'Bà', { lag })
      // The match waits for Lan only on her turn, so the others play up to it.
      if (conditions) await takeTurns(arcade.page)
      const watchers = conditions ? [await haveMishaps(arcade, guests, conditions, latecomer)] : []
      await Promise.all([arcade, ...guests].map(({ page }) => takeTurns(page)))
      const recording = await arcade.page.evaluateHandle(() => window.freeplayStage!.session!.run)
      const ending = await finish(arcade, [...guests, ...watchers])
      assertNoSecrets(phones.heard, await recording.evaluate((run) => run.recording()))
      return ending
    },
  )
}
