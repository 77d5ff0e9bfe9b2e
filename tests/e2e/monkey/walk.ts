// One seed's walk through the arcade. The seed gives its start and its choices; the games run in real time,
// so a second walk on that seed may part from the first.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { at, messageOf, range } from '#shared/engine/basics.ts'
import { chance, pick, seedRandom } from '#shared/engine/random.ts'
import { GAMES } from '#shared/games/index.ts'
import { Arcade } from '../support/arcade.ts'
import { PROJECT } from '../support/launch.ts'
import { FILES, FIXTURE, FIXTURE_NAME, LONG_FILE_NAME, PLAYERS_FIXTURE, SIZES, TEXTS } from './belongings.ts'
import { Checks } from './checks.ts'
import { Guest } from './guest.ts'
import { makeMove, type Monkey } from './moves.ts'
import { look, type Sight } from './sight.ts'
import { finishRun, reopenSetup, reopenShelf, startMode } from './tour.ts'

const PICTURES = join(PROJECT, 'log/monkey')
const HUNG_MS = 60_000
/** At a party, the percentage of steps that are the guest's. */
const GUEST_SHARE = 35
const STEPS_IN_RESULTS = 4

export interface Failure {
  fault: string
  start: string
  steps: string[]
  picture: string
}

/** What all walks have met. */
export class Findings {
  stepCount = 0
  readonly screens = new Set<string>()
  readonly dialogs = new Set<string>()
  readonly modes = new Set<string>()
  readonly endedModes = new Set<string>()
  readonly renderers = new Set<string>()
  /** The first of each kind. */
  readonly failures = new Map<string, Failure>()
}

/** Any four seeds in a row have an empty and a used folder in both languages, every third is a party, and every fifth has WebGL. */
function startOf(seed: number) {
  const hasFixture = seed % 2 === 1
  const fixture = seed % 8 === 1 || seed % 8 === 7 ? FIXTURE : PLAYERS_FIXTURE
  const language = seed % 4 === 1 || seed % 4 === 2 ? 'vi' : 'en'
  const isParty = seed % 3 === 0
  const renderer = seed % 5 === 2 ? 'webgl' : 'auto'
  const size = at(SIZES, Math.floor(seed / 2) % SIZES.length)
  const prepareData = (dataDir: string) => {
    if (!hasFixture) return
    copyFolder(join(fixture, 'data'), dataDir)
    const file = join(dataDir, 'settings.json')
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), language, renderer }))
  }
  const folder = hasFixture ? `the ${basename(fixture)} fixture` : 'an empty folder'
  return {
    isParty,
    options: {
      size,
      locale: language,
      settings: { renderer } as const,
      prepareData,
      args: isParty ? ['--party'] : [],
    },
    description: `seed ${seed}: ${folder}, ${language}, ${size.join('×')}${renderer === 'webgl' ? ', WebGL' : ''}${isParty ? ', with a guest' : ''}`,
  }
}

async function unlessHung(work: Promise<unknown>) {
  const stop = new AbortController()
  const hang = sleep(HUNG_MS, undefined, stop).then(() => Promise.reject(new Error('The page hangs')))
  await Promise.race([work, hang]).finally(() => stop.abort())
}

class Walk {
  private readonly steps: string[] = []
  private readonly checks: Checks
  private readonly monkey: Monkey
  private guest: Guest | undefined
  private sight: Sight | undefined
  private lastMode: string | undefined
  private hasQuit = false

  constructor(
    private readonly arcade: Arcade,
    private readonly seed: number,
    private readonly findings: Findings,
  ) {
    this.checks = new Checks(arcade)
    for (const name of [...TEXTS, FIXTURE_NAME, LONG_FILE_NAME]) this.checks.allowEllipsisIn(name)
    // A bot from a template goes by its file's name, which is the player's to change.
    for (const { id } of GAMES) this.checks.allowEllipsisIn(`my_${id}_bot`)
    const note = (step: string) => {
      const { screen, dialog } = this.sight ?? {}
      this.steps.push(`${screen}${dialog ? ` › ${dialog}` : ''}: ${step}`)
    }
    this.monkey = {
      arcade,
      random: seedRandom(seed),
      pads: new Map(),
      tries: new Map(),
      stay: { here: 0, away: 0 },
      note,
    }
  }

  async go(seconds: number, hasTour: boolean) {
    await this.settleIn()
    try {
      await this.visitPlayer()
      if (hasTour) await this.tour()
      if (hasTour) await this.playCup()
      const end = Date.now() + seconds * 1000
      while (Date.now() < end) await unlessHung(this.step())
    } catch (error) {
      await this.fail(`The walk broke off: ${messageOf(error)}`)
    } finally {
      await this.guest?.leave()
    }
  }

  /** A short walk would seldom come by a player's page, so each starts from one. */
  private async visitPlayer() {
    for (const selector of ['[data-action=players]', '[data-screen=players] [data-player]']) {
      this.monkey.note(`click on ${selector}`)
      await this.arcade.page.click(selector)
      await this.lookAround()
    }
  }

  private async tour() {
    for (const { id, modes } of GAMES) {
      for (const [place, mode] of modes.entries()) {
        this.monkey.note(`tour ${id} ${mode.id}`)
        this.monkey.pads.clear()
        await reopenSetup(this.arcade, id)
        await startMode(this.arcade, place)
        await this.lookAround()
        await finishRun(this.arcade)
        await this.arcade.screen('results')
        // A visitor is first asked who they are.
        while ((await this.lookAround()).typed !== undefined) await this.arcade.keyboard.press('confirm')
        for (const _ of range(STEPS_IN_RESULTS))
          if ((await look(this.arcade.page)).screen === 'results') await unlessHung(this.step())
      }
    }
  }

  /** Its rounds include races. */
  private async playCup() {
    const { page, keyboard } = this.arcade
    this.monkey.note('play a cup')
    this.monkey.pads.clear()
    await reopenShelf(this.arcade)
    await page.click('[data-action=cup]')
    await page.waitForSelector('.cup-round')
    while (await page.locator('.cup-round').count()) {
      await this.lookAround()
      await page.click('[data-action=start]')
      await this.arcade.screen('play')
      await this.lookAround()
      await finishRun(this.arcade)
      await page.waitForSelector('.cup-standings')
      await this.lookAround()
      await keyboard.press('confirm')
    }
    await page.waitForSelector('.podium')
    this.findings.screens.add('podium')
    await this.lookAround()
  }

  private async lookAround() {
    this.sight = await look(this.arcade.page)
    this.record(this.sight)
    for (const fault of await this.checks.faults()) await this.fail(fault)
    return this.sight
  }

  private async settleIn() {
    const { page, host } = this.arcade
    const files = seedRandom(this.seed)
    this.hasQuit = false
    this.monkey.pads.clear()
    void host.exited.then((code) => (this.hasQuit = code === 0))
    page.on('filechooser', (chooser) => {
      const file = pick(files, FILES)
      this.monkey.note(`open ${file.name}`)
      // A reload may have taken the chooser away.
      chooser.setFiles({ ...file, mimeType: 'application/octet-stream' }).catch(() => {})
    })
    await this.checks.watch()
    const { isParty, options } = startOf(this.seed)
    await this.guest?.leave()
    if (isParty) this.guest = await Guest.arrive(this.arcade, options.locale)
  }

  private async step() {
    if (this.guest && chance(this.monkey.random, GUEST_SHARE)) return this.stepOf(this.guest)
    const sight = await look(this.arcade.page)
    const { stay } = this.monkey
    stay.here = sight.screen === this.sight?.screen ? stay.here + 1 : 0
    stay.away = sight.screen === 'shelf' ? 0 : stay.away + 1
    this.sight = sight
    this.record(sight)
    if (sight.screen === 'halted') return this.startAgain()
    try {
      await makeMove(this.monkey, sight)
    } catch (error) {
      if (this.hasQuit) return this.startAgain()
      throw error
    }
    const { typed } = await look(this.arcade.page)
    if (typed) this.checks.allowEllipsisIn(typed)
    for (const fault of await this.checks.faults()) await this.fail(fault)
  }

  private async stepOf(guest: Guest) {
    this.findings.stepCount++
    this.findings.screens.add(await guest.makeMove(this.monkey.random, (step) => this.steps.push(step)))
    for (const fault of await this.checks.faultsOf(guest)) await this.fail(fault, guest.page)
  }

  /** After Quit. An arcade that halts while its host runs on has failed. */
  private async startAgain() {
    await Promise.race([this.arcade.host.exited, sleep(10_000, undefined, { ref: false })])
    if (!this.hasQuit) await this.fail('The arcade halted without quitting')
    this.monkey.note('start the app again')
    await this.arcade.restart({ args: startOf(this.seed).options.args })
    await this.settleIn()
  }

  private record({ screen, dialog, mode, renderer }: Sight) {
    const { findings } = this
    findings.stepCount++
    findings.screens.add(screen)
    if (renderer) findings.renderers.add(renderer)
    if (dialog) findings.dialogs.add(dialog)
    if (screen === 'play' && mode) findings.modes.add((this.lastMode = mode))
    if (screen === 'results' && this.lastMode) findings.endedModes.add(this.lastMode)
  }

  private async fail(fault: string, page = this.arcade.page) {
    const { failures } = this.findings
    const kind = fault.split('\n')[0]!.replace(/\d+/g, '#')
    if (failures.has(kind)) return
    const picture = join(PICTURES, `seed-${this.seed}-step-${this.steps.length}.png`)
    failures.set(kind, { fault, start: startOf(this.seed).description, steps: [...this.steps], picture })
    mkdirSync(PICTURES, { recursive: true })
    writeFileSync(picture.replace(/png$/, 'txt'), this.steps.join('\n'))
    // A page that hangs gives no picture.
    await page.screenshot({ path: picture, timeout: 10_000 }).catch(() => {})
  }
}

/** Walks for that long, after the tour if there is one, going on after a failure where it can. */
export async function walk(seed: number, seconds: number, findings: Findings, hasTour: boolean) {
  const { options, description } = startOf(seed)
  console.log(`Walking ${description}`)
  const arcade = await Arcade.start(options)
  try {
    await new Walk(arcade, seed, findings).go(seconds, hasTour)
  } finally {
    await arcade.close()
  }
}
