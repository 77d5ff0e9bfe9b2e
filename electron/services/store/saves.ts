import { visitorName } from '#shared/data/names.ts'
import { ownersOf, type Save } from '#shared/data/saves.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { GAMES } from '#shared/games/index.ts'
import { Collection } from './collection.ts'
import { FORMAT_VERSION } from './document.ts'
import type { Folder } from './folder.ts'
import { isObject } from './json.ts'
import { mendedSaveSchema } from './mend.ts'

/** Whether it is the same run, played further. Dates can't tell, as clocks get set back. */
function isLonger(save: Save, other: Save): boolean {
  return save.runId === other.runId && save.recording.ticks > other.recording.ticks
}

/** Whether it has a game, rules or options that this release does not know, and would play wrongly. */
function needsLaterRelease({ recording: { game: id, options, rulesVersion } }: Save): boolean {
  const game = GAMES.find((each) => each.id === id)
  if (!game || rulesVersion > game.rulesVersion) return true
  const parsed = game.schemas.options.safeParse(options).data
  return isObject(options) && isObject(parsed) && Object.keys(options).some((key) => !(key in parsed))
}

/** The unfinished runs. A save's file name is its slot, whatever the file says. */
export class Saves {
  private readonly files: Collection<Save>
  /** Saves whose slot another run has taken, by another program's doing. Each gets a slot of its own. */
  private readonly displaced: Save[] = []
  /** The runs that another program has put here while the arcade is open. Nobody has agreed to replace them. */
  private readonly arrived = new Set<string>()

  constructor(
    folder: Folder,
    private readonly hasFinished: (runId: string) => boolean,
  ) {
    const choose = (found: Save, other: Save): Save => {
      if (found.runId !== other.runId) this.displaced.push(other)
      return isLonger(other, found) ? other : found
    }
    this.files = new Collection(folder, 'saves', {
      version: FORMAT_VERSION,
      read: (json) => mendedSaveSchema.safeParse(json).data,
      write: (save) => save,
      merge: choose,
      reconcile: choose,
      isTooNew: needsLaterRelease,
    })
  }

  get all(): Save[] {
    return this.files.ids().flatMap((slot) => {
      const save = this.files.get(slot)
      return save ? { ...save, slot } : []
    })
  }

  /** Takes in what other programs did to the files, and gives the names of those that changed. */
  refresh(): string[] {
    const slots = this.files.refresh()
    for (const { slot, runId } of this.all) if (slots.includes(slot)) this.arrived.add(runId)
    return slots.map((slot) => `saves/${slot}.json`)
  }

  /** Gives a save to be resumed. From now on, its run may write over it. */
  resume(slot: string): Save | undefined {
    const save = this.all.find((other) => other.slot === slot)
    if (save) this.arrived.delete(save.runId)
    return save
  }

  /** Stores a run that is being played, in place of what its slot holds. Gives the slot that it has now. */
  write(save: Save): string {
    const { all } = this
    const rival = all.find(({ runId }) => runId === save.runId) ?? all.find(({ slot }) => slot === save.slot)
    if (rival && this.arrived.has(rival.runId)) {
      if (!isLonger(rival, save)) this.arrived.delete(rival.runId)
      return this.add(save)
    }
    return this.put(save, rival?.slot ?? save.slot)
  }

  /** Stores a save without losing any: of one run the longer stays, and two runs each get a slot. */
  add(save: Save): string {
    const own = this.all.find(({ runId }) => runId === save.runId)
    if (own) return isLonger(save, own) ? this.put(save, own.slot) : own.slot
    const taken = this.files.ids()
    let { slot } = save
    for (let copy = 2; taken.includes(slot); copy++) slot = `${save.slot.slice(0, 70)}-${copy}`
    return this.put(save, slot)
  }

  /** With null for a name, the seat is left to a visitor. A save goes with the last of its owners. */
  renameOwners(nameFor: (save: Save, name: string, seat: number) => string | null): void {
    for (const save of this.all.filter(({ owners }) => owners)) {
      const before = save.recording.seats
      const names = before.map((seat, index) =>
        isPerson(seat) ? nameFor(save, seat.name, index) : seat.name,
      )
      if (before.every(({ name }, index) => name === names[index])) continue
      const seats = before.map((seat, index) => ({ ...seat, name: names[index] ?? visitorName(index + 1) }))
      const owners = ownersOf(seats)
      if (owners.length === 0) this.files.remove(save.slot)
      else this.put({ ...save, owners, recording: { ...save.recording, seats } }, save.slot)
    }
  }

  /** Removes the saves of finished runs, and finds slots for the displaced ones. */
  tidy(): void {
    for (const { slot, runId } of this.all) if (this.hasFinished(runId)) this.files.remove(slot)
    for (const save of this.displaced.splice(0)) this.add(save)
  }

  private put(save: Save, slot: string): string {
    if (!this.hasFinished(save.runId)) this.files.set(slot, { ...save, slot })
    return slot
  }
}
