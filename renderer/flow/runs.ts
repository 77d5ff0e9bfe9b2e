import { silence } from '#renderer/audio/synth.ts'
import { showBotFailure } from '#renderer/bots/failure.tsx'
import { cabinetOf } from '#renderer/games/index.ts'
import { call, logError } from '#renderer/host/bridge.ts'
import { describeSave } from '#renderer/play/describe.ts'
import { again, isStored, keyed, replacedSave, restarted, type Plan } from '#renderer/play/plan.ts'
import { Play, type Resumed } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { members, turnHolder } from '#renderer/state/company.ts'
import { knownPlayer } from '#renderer/state/players.ts'
import { settings, updateSettings } from '#renderer/state/settings.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { choose, closeDialogs } from '#renderer/ui/dialogs.tsx'
import { playerNamed } from '#shared/data/players.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { at } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { Run } from '#shared/engine/run.ts'
import { isGuest, isPerson, type Seat } from '#shared/engine/seat.ts'
import { check } from './check.ts'
import { goToShelf, jumpTo } from './screens.ts'
import { t } from './texts.ts'

/** There is one run at a time. */
let current: Play | undefined
/** The last run's bots and log, being wound up. Only the next run's outside bots wait for it. */
let closing: Promise<void> = Promise.resolve()

export function currentPlay(): Play | undefined {
  return current
}

export function pauseCurrentPlay(): void {
  current?.pause()
}

export function saveCurrentPlay(): void {
  current?.keeper.save()
}

/** Saves and closes the run, if there is one. Its outside bots stay for another run only if asked to. */
export function closeCurrentPlay({ keepsBots = false } = {}): Promise<void> {
  const play = current
  current = undefined
  if (!play) return closing
  play.keeper.save()
  closing = Promise.all([closing, play.close({ keepsBots })]).then(() => {}, showFailure)
  return closing
}

export async function quit(): Promise<void> {
  await closeCurrentPlay()
  jumpTo({ name: 'halted', reason: 'quit' })
  await call('quit', undefined).catch(logError)
}

function isBotFailure(error: unknown): error is InputError {
  return error instanceof InputError && error.code === 'bot-failed'
}

function showFailure(error: unknown, retry?: () => void): void {
  if (isBotFailure(error)) return showBotFailure(error, retry)
  if (error instanceof InputError && error.code !== 'bug') return report(error)
  logError(error)
  toast(t('crashed'), 'bad')
}

/** A game, its view or a bot threw: the run is saved, and the arcade goes on. */
export function recoverFrom(error: unknown): void {
  // Whoever is writing a bot will mend it and want the same game again.
  const plan = isBotFailure(error) && !useArcade.getState().host.isCommandWindow ? current?.plan : undefined
  void closeCurrentPlay()
  closeDialogs()
  jumpTo(plan ? { name: 'setup', cabinet: plan.cabinet } : { name: 'shelf' })
  showFailure(error, plan && (() => begin(again(plan))))
}

export function leavePlay(play: Play): void {
  silence()
  // A score that has just been earned is shown first.
  const isLastOfCommand = play.plan.exits?.afterLeave && !play.keeper.needsName
  if (play === current && play.keeper.hasResult && !isLastOfCommand) return showResults(play)
  const { exits, cabinet, page } = play.plan
  if (exits?.afterLeave) return void exits.afterLeave()
  void closeCurrentPlay()
  if (page === undefined) goToShelf()
  else jumpTo({ name: 'page', cabinet, page })
}

function showResults(play: Play): void {
  void closeCurrentPlay()
  closeDialogs()
  jumpTo({ name: 'results', play })
}

function afterEnd(play: Play): void {
  const exit = play.plan.exits?.afterEnd(play.keeper.needsName)
  if (exit) void exit()
  else if (play.plan.page === undefined) showResults(play)
  else leavePlay(play)
}

function begin(plan: Plan, resumed?: Resumed): void {
  try {
    const play = new Play(resumed ? plan : keyed(plan), { resumed, after: closeCurrentPlay() })
    current = play
    play.onEnd = () => afterEnd(play)
    play.session.onFailure = recoverFrom
    jumpTo({ name: 'play', play })
    const { id } = plan.cabinet.game
    if (isStored(plan) && settings().lastGame !== id) updateSettings({ lastGame: id })
  } catch (error) {
    recoverFrom(error)
  }
}

/** A save's people take up the devices that they have now. If it has no owner, those who are in take their places. */
export function seatsToResume({ owners = [] }: SaveSummary, seats: readonly Seat[]): Seat[] {
  const people = seats.filter(isPerson)
  if (owners.length === 0 && people.length === 1)
    return seats.map((seat) => (isPerson(seat) ? turnHolder() : seat))
  const free = owners.length === 0 ? members().filter(({ name }) => !playerNamed(people, name)) : []
  const present = seats.map((seat) => {
    if (!isPerson(seat)) return undefined
    const isTaken = isGuest(seat) || knownPlayer(seat.name)
    return playerNamed(members(), seat.name) ?? (isTaken ? undefined : free.shift())
  })
  // The device of somebody who is not in may be another's by now, and would leave their seat with none.
  const isHeld = ({ device }: Seat): boolean => present.some((other) => device && other?.device === device)
  return seats.map((seat, index) => {
    const member = present[index]
    if (member) return { ...seat, ...member }
    return isHeld(seat) ? { ...seat, device: undefined } : seat
  })
}

/** With a plan, the save goes on as that plan, with its people's devices. */
export async function resumePlay({ slot }: SaveSummary, plan?: Plan): Promise<void> {
  try {
    const reading = call('readSave', slot)
    const checked = await check(
      'save',
      reading.then(({ recording }) => recording),
    )
    if (!checked) return
    const save = await reading
    const { recording, keyframes, feats } = checked
    const cabinet = cabinetOf(recording.game)
    const seats = plan
      ? recording.seats.map((seat) => playerNamed(plan.seats, seat.name) ?? seat)
      : seatsToResume(save, recording.seats)
    const run = Run.from(cabinet.game, { ...recording, seats })
    run.restore(at(keyframes, keyframes.length - 1))
    const purpose = save.isPractice ? 'practice' : 'play'
    closeDialogs()
    begin(
      { ...plan, ...run.setup, cabinet, marks: save.marks, purpose },
      { run, keyframes, feats, runId: save.runId, seconds: save.seconds },
    )
  } catch (error) {
    report(error)
  }
}

/** Starts a run. If that would replace a saved one, the player chooses. Gives whether this plan was started. */
export async function startPlay(plan: Plan): Promise<boolean> {
  const save = replacedSave(plan)
  const choice =
    save &&
    (await choose({
      title: t('replaceTitle'),
      text: describeSave(save),
      answers: [
        { value: 'resume', label: t('continueSaved') },
        { value: 'replace', label: t('replaceSaved'), isDangerous: true },
      ],
    }))
  if (save && choice === 'resume') await resumePlay(save)
  if (save && choice !== 'replace') return false
  begin({ ...plan, slot: save?.slot })
  return true
}

/** With the outside bots of the run before, as they are. */
export function startNextRun(plan: Plan): void {
  void closeCurrentPlay({ keepsBots: true })
  begin(plan)
}

/** Outside bots start afresh, so that every change to their files counts. */
export function restartPlay({ plan, keeper }: Play, seats = plan.seats): void {
  silence()
  keeper.save()
  const slot = useArcade.getState().saves.find(({ runId }) => runId === keeper.runId)?.slot ?? plan.slot
  begin({ ...restarted({ ...plan, seats }), slot })
}
