import { beforeEach, expect, it, vi } from 'vitest'
import { seatsToResume } from '#renderer/flow/runs.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { KEY_SETS } from '#renderer/input/devices.ts'
import { replacedSave, saveKindOf } from '#renderer/play/plan.ts'
import { become } from '#renderer/screens/company/who.ts'
import { remember, rememberMode } from '#renderer/screens/setup/memory.ts'
import { botSeat } from '#renderer/screens/setup/seating.ts'
import { chosenFor } from '#renderer/screens/setup/selection.ts'
import { changeSeat, resize, takeTurns, useTables } from '#renderer/screens/setup/table.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import * as company from '#renderer/state/company.ts'
import { setSpeed, speedAt, speedOf } from '#renderer/state/players.ts'
import { newPlayer } from '#shared/data/players.ts'
import { guestDevice } from '#shared/engine/seat.ts'
import type { Party } from '#shared/party/protocol.ts'
import { sampleScore } from '#tests/e2e/support/scores.ts'
import { saveOf } from '#tests/electron/host-support/samples.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))
const calls = vi.hoisted(() => [] as [string, unknown][])

vi.mock('#renderer/host/bridge.ts', () => ({
  call: async (...call: [string, unknown]) => void calls.push(call),
  onHostEvent() {},
}))
vi.mock('#renderer/state/stored.ts')
vi.mock('#renderer/state/settings.ts', async (original) => ({
  ...(await original<object>()),
  updateSettings: (changes: object) =>
    useArcade.setState(({ settings }) => ({ settings: { ...settings, ...changes } })),
}))

const FAMILY = ['Mum', 'Dad', 'Minh']
const everybody = () => FAMILY.forEach((name, pad) => company.join(name, `pad-${pad}`))
const namesIn = () => company.members().map(({ name }) => name)

function planOf(game: string, mode?: string) {
  const cabinet = cabinetOf(game)
  if (mode)
    rememberMode(
      cabinet,
      cabinet.game.modes.find(({ id }) => id === mode)!,
    )
  return chosenFor(cabinet).plan
}
const seated = (game: string, mode?: string) => planOf(game, mode).seats.map(({ name, bot }) => bot ?? name)

function withGuests(...names: string[]) {
  const guests = names.map((name) => ({ name, device: guestDevice(name), isAway: false }))
  useArcade.setState({ party: { guests } as Party })
}

/** Opens the arcade again. */
function restart() {
  const kept = new Map<string, string>()
  vi.stubGlobal('sessionStorage', { getItem: (key: string) => kept.get(key), setItem: kept.set.bind(kept) })
  company.useCompany.setState(company.useCompany.getInitialState())
  useTables.setState({}, true)
  kept.clear()
  company.startCompany()
}

beforeEach(() => {
  calls.length = 0
  useArcade.setState({ ...useArcade.getInitialState(), players: FAMILY.map((name) => newPlayer(name)) })
  restart()
})

it('seats the company in every game, and bots in the rest', () => {
  expect(seated('bisc')[0]).toBe('Player 1')
  everybody()
  for (const [game, mode] of [
    ['bisc', 'classic'],
    ['bisc', 'turf'],
    ['horsechess', 'dash'],
    ['pacman', 'versus'],
  ])
    expect(planOf(game!, mode).seats.slice(0, 3)).toMatchObject(
      FAMILY.map((name, pad) => ({ name, device: `pad-${pad}` })),
    )
})

it('gives a solo game to whoever has the turn', () => {
  everybody()
  company.giveTurn('Minh')
  expect(seated('pacman', 'sprint')).toEqual(['Minh'])
})

it('lets those who sat out play next, also at a table that was made smaller', () => {
  everybody()
  resize(cabinetOf('bisc'), 2)
  const tables = ['a', 'b', 'c', 'd', 'e', 'f'].map((runId) => {
    const names = seated('bisc')
    company.noteRun(runId, planOf('bisc').seats)
    takeTurns(cabinetOf('bisc'))
    return names.join()
  })
  expect(FAMILY.map((name) => tables.filter((table) => table.includes(name)).length)).toEqual([4, 4, 4])
})

it('remembers a bot, but neither the people nor the seats that were added for them', () => {
  const cabinet = cabinetOf('horsechess')
  remember(cabinet, { options: { players: 2 } })
  company.join('Mum')
  changeSeat(cabinet, 1, () => botSeat('expert'))
  withGuests('Mai', 'Lan')
  changeSeat(cabinet, 0, (seat) => seat)
  expect(seated('horsechess')).toEqual(['Mum', 'Mai', 'Lan'])
  withGuests()
  restart()
  expect(seated('horsechess')).toEqual(['Mum', 'expert'])
})

it('gives a player their own colour in Horse Chess, where it is free', () => {
  useArcade.setState({
    players: FAMILY.map((name, index) => ({
      ...newPlayer(name),
      colour: (['red', 'red', 'blue'] as const)[index]!,
    })),
  })
  everybody()
  const { colours } = planOf('horsechess').options as { colours: string[] }
  expect([colours[0], colours[2], new Set(colours).size]).toEqual(['red', 'blue', colours.length])
})

it('seats a guest under a known name as that player, and only once', () => {
  everybody()
  withGuests('DAD', 'Mai')
  expect(company.members().slice(-2)).toMatchObject([{ name: 'Dad', device: 'guest:dad' }, { name: 'Mai' }])
  expect(namesIn()).toEqual(['Mum', 'Minh', 'Dad', 'Mai'])
})

it('has room for twelve', () => {
  withGuests('Mai', 'Lan')
  for (let count = 0; count < 12; count++) company.join(company.freeVisitorName())
  expect(namesIn()).toHaveLength(12)
})

it('offers the same people at the next start, and takes somebody who was alone to be there again', () => {
  everybody()
  restart()
  expect([namesIn(), company.lastCompany().length]).toEqual([['Player 1'], 3])
  company.bringBackLastCompany()
  expect(company.members()).toMatchObject(FAMILY.map((name, pad) => ({ name, device: `pad-${pad}` })))
  company.replaceCompany(['Dad'])
  restart()
  expect(namesIn()).toEqual(['Dad'])
  company.join('Minh', 'pad-0')
  expect(namesIn()).toEqual(['Minh'])
})

it('opens a world only for who reached it, whatever the screen remembers', () => {
  everybody()
  useArcade.setState({ awards: [{ name: 'Mum', game: 'arkanoid', kind: 'stage', level: 3 }] })
  planOf('arkanoid', 'deluxe')
  resize(cabinetOf('arkanoid'), 1)
  remember(cabinetOf('arkanoid'), { options: { world: 3 } })
  const worlds = ['Mum', 'Minh'].map((name) => {
    company.giveTurn(name)
    return (planOf('arkanoid').options as { world: number }).world
  })
  expect(worlds).toEqual([3, 1])
})

it("slows a child's games, and those that they share, but not the next adult's", () => {
  everybody()
  setSpeed('Minh', 60)
  expect([planOf('pacman', 'regular'), planOf('bisc')].map(({ seats }) => speedAt(seats))).toEqual([100, 60])
})

it("never replaces another's save, nor one that is shared with others", () => {
  everybody()
  const saves = [planOf('pacman', 'regular'), planOf('bisc')].map((plan, index) =>
    saveOf(`run-${index}`, saveKindOf(plan)),
  )
  useArcade.setState({ saves })
  const replaced = () => [planOf('pacman'), planOf('bisc')].map((plan) => replacedSave(plan)?.runId)
  expect(replaced()).toEqual(['run-0', 'run-1'])
  company.leave('Mum')
  expect(replaced()).toEqual([undefined, undefined])
})

it("gives all that a visitor did tonight to the player that they turn out to be, and tallies tonight's wins", async () => {
  const wins = ['yesterday', 'first', 'second'].map((runId) =>
    sampleScore(runId, { name: 'Player 1', hasWon: true }),
  )
  useArcade.setState({ scores: wins })
  for (const runId of ['first', 'dropped', 'second']) company.noteRun(runId, company.members())
  await become('Player 1', 'minh')
  expect(calls).toContainEqual(['moveResults', { ids: ['first-0', 'dropped-0', 'second-0'], to: 'Minh' }])
  expect([namesIn(), company.tonight()]).toMatchObject([['Minh'], [{ name: 'Minh', wins: 2 }]])
})

it('goes on offering the same people after a visitor has played alone, also under a new name', () => {
  everybody()
  restart()
  company.join('Player 1', KEY_SETS[0])
  company.noteRun('alone', company.members())
  restart()
  company.noteRenamed('Dad', 'Bố')
  useArcade.setState({ players: ['Mum', 'Bố', 'Minh'].map((name) => newPlayer(name)) })
  expect(company.lastCompany().map(({ name }) => name)).toEqual(['Mum', 'Bố', 'Minh'])
})

it('seats only two at one keyboard where all move at once, and lets them take turns', () => {
  company.replaceCompany(FAMILY)
  const people = (game: string) => seated(game).filter((name) => FAMILY.includes(name))
  expect([people('bisc'), people('horsechess')]).toEqual([['Mum', 'Dad'], FAMILY])
  company.noteRun('first', planOf('bisc').seats)
  expect(people('bisc')).toEqual(['Mum', 'Minh'])
})

it("gives the visitors' speed to a new player, and never to one who has played before", async () => {
  useArcade.setState({ scores: [sampleScore('earlier', { name: 'Dad' })] })
  for (const name of ['Dad', 'Lan']) {
    company.replaceCompany([])
    setSpeed('Player 1', 60)
    company.noteRun(name, company.members())
    await become('Player 1', name)
  }
  expect(['Dad', 'Lan', 'Player 1'].map(speedOf)).toEqual([100, 60, 100])
})

it('never resumes a shared game with one pad in two seats', () => {
  everybody()
  const plan = planOf('bisc')
  company.leave('Dad')
  company.join('Mum', 'pad-1')
  const seats = seatsToResume(saveOf('shared', saveKindOf(plan)), plan.seats)
  expect(seats.slice(0, 3).map(({ device }) => device)).toEqual(['pad-1', undefined, 'pad-2'])
})

it("asks the next evening's visitor who they are", () => {
  company.noteRun('first', company.members())
  company.setAsked('Player 1', true)
  company.useCompany.setState(({ runs }) => ({ runs: runs.map((run) => ({ ...run, at: 0 })) }))
  company.noteRun('second', company.members())
  expect(company.wasAsked('Player 1')).toBe(false)
})

it('brings back no more of the last company than there is room for beside the guests', () => {
  company.useCompany.setState({ last: FAMILY.map((name) => ({ name })) })
  withGuests(...'ABCDEFGHIJ'.split(''))
  company.bringBackLastCompany()
  expect(namesIn().slice(0, 3)).toEqual(['Mum', 'Dad', 'A'])
  expect(namesIn()).toHaveLength(12)
})
