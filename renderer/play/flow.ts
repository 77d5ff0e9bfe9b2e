import { silence } from '#renderer/audio/synth.ts'
import { showBotFailure } from '#renderer/bots/failure.tsx'
import { cabinetOf } from '#renderer/games/index.ts'
import { call, logError } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { goToShelf, jumpTo } from '#renderer/state/screens.ts'
import { choose, closeDialogs } from '#renderer/ui/dialogs.tsx'
import { report, toast } from '#renderer/ui/toasts.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { at } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { describeSave } from './describe.ts'
import { again, freshSeed, slotOf, type Plan } from './plan.ts'
import { Play, type Resumed } from './play.ts'
import { t } from './texts.ts'
import { choreWorker } from './workers.ts'

/** There is one run at a time. */
let current: Play | undefined
/** The last run's bots and log, being wound up. The next run starts after that. */
let closing: Promise<void> = Promise.resolve()

export function pauseCurrentPlay(): void {
  current?.pause()
}

export function saveCurrentPlay(): void {
  current?.save()
}

/** Saves and closes the run, if there is one. Its outside bots stay for another round only if asked to. */
export function closeCurrentPlay({ keepsBots = false } = {}): Promise<void> {
  const play = current
  current = undefined
  if (!play) return closing
  play.save()
  closing = play.close().catch(showFailure)
  if (!keepsBots && play.plan.seats.some((seat) => seat.kind === 'outside')) {
    closing = closing.then(() => call('stopBots', undefined)).then(() => {}, report)
  }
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
  const plan = isBotFailure(error) && !useArcade.getState().host.isGuest ? current?.plan : undefined
  void closeCurrentPlay()
  closeDialogs()
  jumpTo(plan ? { name: 'setup', cabinet: plan.cabinet } : { name: 'shelf' })
  showFailure(error, plan && (() => void begin(again(plan))))
}

export function leavePlay({ plan }: Play): void {
  silence()
  if (useArcade.getState().host.isGuest || plan.launch?.rounds !== undefined) return void quit()
  void closeCurrentPlay()
  if (plan.page === undefined) return goToShelf()
  jumpTo({ name: 'page', cabinet: plan.cabinet, page: plan.page })
}

function afterRun(play: Play): void {
  const { plan } = play
  const { launch } = plan
  const round = (launch?.round ?? 0) + 1
  const isLastRound = round >= (launch?.rounds ?? Infinity)
  // A score that ranks gets its name first.
  if (isLastRound && !play.scores?.some(({ board }) => board !== null)) return void quit()
  if (launch && !isLastRound && useArcade.getState().host.isGuest) {
    const seed = launch.seed === undefined ? freshSeed() : (launch.seed + round) % (MAX_SEED + 1)
    return void begin({ ...plan, seed, launch: { ...launch, round } }, { keepsBots: true })
  }
  if (plan.page !== undefined) return leavePlay(play)
  void closeCurrentPlay()
  jumpTo({ name: 'results', play })
}

async function begin(
  plan: Plan,
  { resumed, keepsBots }: { resumed?: Resumed; keepsBots?: boolean } = {},
): Promise<void> {
  await closeCurrentPlay({ keepsBots })
  try {
    // Two quick presses of Play both get here.
    void closeCurrentPlay()
    const play = new Play(plan, resumed)
    current = play
    play.onEnd = () => afterRun(play)
    play.session.onFailure = recoverFrom
    jumpTo({ name: 'play', play })
  } catch (error) {
    recoverFrom(error)
  }
}

export async function resumePlay({ slot }: SaveSummary): Promise<void> {
  try {
    const save = await call('readSave', slot)
    const { recording, keyframes } = await choreWorker.do('check', save.recording)
    const cabinet = cabinetOf(recording.game)
    const run = Run.from(cabinet.game, recording)
    run.restore(at(keyframes, keyframes.length - 1))
    const plan: Plan = {
      ...run.setup,
      cabinet,
      slot,
      marks: save.marks,
      purpose: save.isPractice ? 'practice' : 'play',
    }
    await begin(plan, { resumed: { run, keyframes, runId: save.runId, seconds: save.seconds } })
  } catch (error) {
    report(error)
  }
}

/** Starts a run. If that would replace a saved one, the player chooses. */
export async function startPlay(plan: Plan): Promise<void> {
  const save = useArcade.getState().saves.find(({ slot }) => slot === slotOf(plan))
  if (!save) return begin(plan)
  const choice = await choose({
    title: t('replaceTitle'),
    text: describeSave(save),
    answers: [
      { value: 'resume', label: t('continueSaved') },
      { value: 'replace', label: t('replaceSaved'), isDangerous: true },
    ],
  })
  if (choice === 'resume') await resumePlay(save)
  if (choice === 'replace') await begin(plan)
}

export function restartPlay({ plan }: Play): void {
  silence()
  void begin(again(plan), { keepsBots: true })
}
