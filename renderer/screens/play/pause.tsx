import type { ReactNode } from 'react'
import { leavePlay, restartPlay } from '#renderer/flow/runs.ts'
import { openScreen } from '#renderer/flow/screens.ts'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { fixedMatch, matchesOf } from '#renderer/input/bindings.ts'
import { modelName, modelOf } from '#renderer/input/pad-names.ts'
import { IN_GAME, MENU } from '#renderer/input/schemes.ts'
import type { Play } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { currentParty } from '#renderer/state/party.ts'
import { settings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { confirm, Dialog } from '#renderer/ui/dialogs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { at } from '#shared/engine/basics.ts'
import { isGuest } from '#shared/engine/seat.ts'
import { PartyButton } from '../party/party-button.tsx'
import { PreferenceRows } from '../setup/preferences.tsx'
import { presentSeats } from '../setup/seating.ts'
import { showHowToPlay } from './how-to-play.tsx'
import { t } from './texts.ts'

export async function askToLeave(play: Play): Promise<void> {
  if (!isAtStake(play)) return leavePlay(play)
  const text = t(
    play.keeper.isResumable ? (useArcade.getState().isSaving ? 'leaveSaved' : 'leaveUnsaved') : 'leaveLost',
  )
  play.session.setPaused(true)
  if (await confirm({ title: t('leaveTitle'), text, yes: t('leave') })) leavePlay(play)
}

/** Whether anybody would mind if the run were gone. */
function isAtStake({ plan, session }: Play): boolean {
  return session.people.length > 0 && plan.purpose !== 'test' && session.run.tick > 0 && !session.isFinished
}

async function askToRestart(play: Play): Promise<void> {
  const { cabinet, options, seats } = play.plan
  if (
    !isAtStake(play) ||
    (await confirm({ title: t('restartTitle'), text: t('leaveLost'), yes: t('restart') }))
  )
    restartPlay(play, seats.some(isGuest) ? presentSeats(cabinet, options, seats) : seats)
}

/** Whose pad is whose, where several people play. */
function SeatedPads({ play }: { play: Play }): ReactNode {
  const { inputs, people } = play.session
  return people.map((seat) => {
    const name = shownName(at(play.plan.seats, seat).name)
    const isLost = inputs.lostSeats.has(seat)
    const model = modelOf(isLost ? inputs.lastUsed[seat] : inputs.devices[seat])
    if (!isLost && model === undefined) return null
    return (
      <p key={seat} className={`pad-lost ${isLost ? 'fault' : 'muted'}`} role={isLost ? 'alert' : undefined}>
        <Icon name={isLost ? 'warning' : 'pad'} /> {isLost ? t('padLost', { name }) : <b>{name}</b>}
        {model !== undefined && ` (${modelName(model)})`}
      </p>
    )
  })
}

function PauseButtons({ play }: { play: Play }): ReactNode {
  const { cabinet } = play.plan
  const { inputs } = play.session
  const isSaved = useArcade((arcade) => arcade.isSaving) && play.keeper.isResumable
  useDeviceInput((event) => {
    if (event.type !== 'press') return false
    const { source } = event
    if (source.kind === 'button' && inputs.reclaim(source.pad.device)) {
      play.pause()
      return true
    }
    const isPause =
      matchesOf(settings(), IN_GAME, source)[0]?.control === 'pause' && !fixedMatch(MENU, source)
    if (isPause) play.resume()
    return isPause
  })
  return (
    <div className="rows">
      <SeatedPads play={play} />
      <Button tone="primary" data-action="resume" isDefault onPress={() => play.resume()}>
        {t('resume')}
      </Button>
      <Button data-action="restart" onPress={() => askToRestart(play)}>
        {t('restart')}
      </Button>
      <Button data-action="help" onPress={() => showHowToPlay(play.plan)}>
        {t('howToPlay')}
      </Button>
      <PreferenceRows cabinet={cabinet} />
      {currentParty() && <PartyButton />}
      <Button data-action="settings" onPress={() => openScreen({ name: 'settings' })}>
        {t('settings')}
      </Button>
      <Button data-action="leave" onPress={() => (isSaved ? leavePlay(play) : askToLeave(play))}>
        {t(isSaved ? 'saveAndLeave' : 'leave')}
      </Button>
    </div>
  )
}

export function PauseMenu({ play }: { play: Play }): ReactNode {
  const guard = play.session.inputs.lostSeats.size > 0 ? 'unasked' : 'asked'
  return (
    <Dialog title={t('paused')} depth={1} guard={guard} onBack={() => play.resume()}>
      <PauseButtons play={play} />
    </Dialog>
  )
}
