import type { ReactNode } from 'react'
import { fixedMatch, matchesOf } from '#renderer/input/bindings.ts'
import { IN_GAME, MENU } from '#renderer/input/schemes.ts'
import { leavePlay, restartPlay } from '#renderer/play/flow.ts'
import { slotOf } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { openScreen } from '#renderer/state/screens.ts'
import { settings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { confirm, Dialog, showMessage } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import { Lessons } from '#renderer/ui/lessons.tsx'
import { at } from '#shared/engine/basics.ts'
import { PreferenceRows } from '../setup/rows.tsx'
import { t } from './texts.ts'

/** Asks first where leaving loses the run, or breaks off other people's match. */
export async function askToLeave(play: Play): Promise<void> {
  const { plan, session } = play
  const isSaved = slotOf(plan) !== undefined
  const losesRun = !isSaved && session.people.length > 0 && plan.purpose !== 'test'
  if (!session.isFinished && (losesRun || plan.cabinet.game.seating)) {
    session.setPaused(true)
    if (
      !(await confirm({
        title: t('leaveTitle'),
        text: t(isSaved ? 'leaveSaved' : 'leaveLost'),
        yes: t('leave'),
      }))
    )
      return
  }
  leavePlay(play)
}

async function askToRestart(play: Play): Promise<void> {
  const losesRun = play.session.people.length > 0 && play.plan.purpose !== 'test' && !play.session.isFinished
  if (!losesRun || (await confirm({ title: t('restartTitle'), text: t('leaveLost'), yes: t('restart') })))
    restartPlay(play)
}

function PauseButtons({ play }: { play: Play }): ReactNode {
  const { cabinet, seats } = play.plan
  const { inputs } = play.session
  useDeviceInput((event) => {
    if (event.type !== 'press') return false
    const { source } = event
    if (source.kind === 'button' && inputs.reclaim(source.pad.device)) {
      play.pause()
      return true
    }
    const isPause =
      matchesOf(settings(), IN_GAME, source)[0]?.control === 'pause' && !fixedMatch(MENU, source)
    if (isPause) play.closeMenu()
    return isPause
  })
  const howToPlay = (
    <>
      <Lessons lessons={cabinet.lessons()} />
      <Legend lines={linesOf(cabinet.controls?.scheme)} />
    </>
  )
  return (
    <div className="rows">
      {[...inputs.lostSeats].map((seat) => (
        <p key={seat} className="fault" role="alert">
          {t('padLost', { name: at(seats, seat).name })}
        </p>
      ))}
      <Button tone="primary" data-action="resume" isDefault onPress={() => play.closeMenu()}>
        {t('resume')}
      </Button>
      <Button data-action="restart" onPress={() => askToRestart(play)}>
        {t('restart')}
      </Button>
      <Button data-action="help" onPress={() => showMessage(t('howToPlay'), howToPlay, { isWide: true })}>
        {t('howToPlay')}
      </Button>
      <PreferenceRows cabinet={cabinet} />
      <Button data-action="settings" onPress={() => openScreen({ name: 'settings' })}>
        {t('settings')}
      </Button>
      <Button data-action="leave" onPress={() => askToLeave(play)}>
        {t(slotOf(play.plan) === undefined ? 'leave' : 'saveAndLeave')}
      </Button>
    </div>
  )
}

export function PauseMenu({ play }: { play: Play }): ReactNode {
  return (
    <Dialog title={t('paused')} depth={1} onBack={() => play.closeMenu()}>
      <PauseButtons play={play} />
    </Dialog>
  )
}
