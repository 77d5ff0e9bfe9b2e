import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { call } from '#renderer/host/bridge.ts'
import { isDefaultName, shownName } from '#renderer/i18n/seat-names.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { shownScores } from '#renderer/state/scores.ts'
import { playerName, settings } from '#renderer/state/settings.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { scoresBy, trophiesOf } from '#shared/data/trophies.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { describeFeat } from './describe.ts'
import type { Keeper } from './keeper.ts'
import { isStored } from './plan.ts'
import { t } from './texts.ts'

/** Somebody who plays alone, with no name on their seat, is who the shelf says is playing. */
function nameAt(seats: readonly Seat[], seat: number): string {
  const { name } = at(seats, seat)
  return isDefaultName(name) && seats.filter(isPerson).length === 1 ? playerName(settings()) : shownName(name)
}

/** Announces a person's new feat and stores it at once, so that it is theirs however the run is left. */
export function awardFeat(
  { plan, runId, marks, session: { run } }: Keeper,
  feat: string,
  seat: number,
): void {
  const { cabinet, purpose, seats, seed } = plan
  const isOwnWork = isPerson(at(seats, seat)) && !marks.helpedSeats?.includes(seat)
  // A run that is over is about to be stored, with all its feats.
  if (purpose !== 'play' || !isStored(plan) || !isOwnWork || run.isOver) return
  const name = nameAt(seats, seat)
  if (trophiesOf(run.game, scoresBy(shownScores(), name)).feats.includes(feat)) return
  // A score with the run's own id would make the store take the run for finished.
  const ownId = crypto.randomUUID()
  const entry = {
    id: `${ownId}-${seat}`,
    runId: ownId,
    keptFrom: runId,
    game: run.game.id,
    board: null,
    name,
    score: 0,
    hasWon: false,
    feats: [feat],
    seconds: 0,
    seed,
    date: new Date().toISOString(),
  }
  useArcade.setState(({ scores }) => ({ scores: [...scores, entry] }))
  call('keepFeat', entry).catch(report)
  toast(t('featDone', { name, feat: describeFeat(cabinet, feat).name }))
  playSound(MENU_SOUNDS.feat)
}
