import { useEffect, useState, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import type { PadInfo } from '#renderer/input/devices.ts'
import type { PadLayout } from '#renderer/input/pad-layout.ts'
import { readPad } from '#renderer/input/pads.ts'
import { settings, updateSettings } from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { openDialog } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { PadSurvey, SURVEYED } from './pad-survey.ts'
import { t } from './texts.ts'

const POLL_MS = 16
const GIVE_UP_SECONDS = 20

function Survey({ pad, close }: { pad: PadInfo; close(this: void, layout?: PadLayout): void }): ReactNode {
  const [survey] = useState(() => new PadSurvey())
  const [step, setStep] = useState(0)

  useEffect(() => {
    const poll = setInterval(() => {
      const reading = readPad(pad.device)
      if (!reading) return close()
      survey.observe(reading)
      if (survey.isDone) close(survey.layout)
      else setStep(survey.step)
    }, POLL_MS)
    return () => clearInterval(poll)
  }, [pad, survey, close])

  useEffect(() => {
    if (step > 0) playSound(MENU_SOUNDS.change)
    const timer = setTimeout(() => close(), GIVE_UP_SECONDS * 1000)
    return () => clearTimeout(timer)
  }, [step, close])

  // Until it is set up, what the pad seems to say means nothing.
  useDeviceInput(
    (event) => (event.type === 'press' || event.type === 'repeat') && event.source.kind === 'button',
  )

  return (
    <div className="capture" tabIndex={0} data-survey-step={step}>
      <p className="muted">{t('surveyStep', { step: step + 1, steps: SURVEYED.length })}</p>
      <strong role="status">{t(`survey-${SURVEYED[step] ?? 'select'}`)}</strong>
      <p className="muted">
        {t(survey.canSkip ? 'surveySkip' : 'surveyCancel', { seconds: GIVE_UP_SECONDS })}
      </p>
    </div>
  )
}

/** The guided set-up for a pad without the standard mapping. */
export async function setUpPad(pad: PadInfo): Promise<void> {
  const layout = await openDialog<PadLayout>({ title: t('setUpPad') }, (close) => (
    <Survey pad={pad} close={close} />
  ))
  if (!layout) return
  updateSettings({ padLayouts: { ...settings().padLayouts, [pad.id]: layout } })
  toast(t('padIsSetUp'))
}
