import { useEffect, useState, type ReactNode } from 'react'
import { cardOf } from '#renderer/cabinet.ts'
import { shownName } from '#renderer/i18n/seat-names.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import { KEY_SETS, useDevices } from '#renderer/input/devices.ts'
import { isStored, type Plan } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { settings, updateSettings } from '#renderer/state/settings.ts'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { Face, Person } from '#renderer/ui/face.tsx'
import { ControlGlyph } from '#renderer/ui/glyphs.tsx'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import { Lessons } from '#renderer/ui/lessons.tsx'
import { nameKey } from '#shared/data/names.ts'
import { recordsOf } from '#shared/data/trophies.ts'
import { at } from '#shared/engine/basics.ts'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import { isLocal } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

export function showHowToPlay({ cabinet, options }: Plan): Promise<unknown> {
  const card = cardOf(cabinet, options)
  const content = (
    <>
      <Lessons lessons={card.setup.lessons(options)} />
      <Legend lines={linesOf(card.play(options).controls?.scheme)} />
    </>
  )
  return showMessage(t('howToPlay'), content, { isWide: true })
}

const lessonOf = ({ session: { run } }: Play): string => `${run.game.id}/${run.mode.id}`

/** Whether they have neither used this mode's controls nor finished a game of it. */
function isNewcomer(play: Play, name: string): boolean {
  const { game, mode } = play.session.run
  if (settings().taught[nameKey(name)]?.includes(lessonOf(play))) return false
  const scores = recordsOf(useArcade.getState().scores, name).filter((score) => score.game === game.id)
  const played = new Set(scores.map((score) => score.mode ?? score.board ?? ''))
  return ![...played].some((id) => id === mode.id || readLeaderboard(game, id)?.mode === mode)
}

function OwnControls({ play, seat, scheme }: { play: Play; seat: number; scheme: Scheme }): ReactNode {
  const { inputs, people } = play.session
  const { name } = at(play.plan.seats, seat)
  const pads = useDevices((devices) => devices.pads)
  const used = at(inputs.used, seat)
  const groupOf = (control: string): string => scheme.controls[control]?.group ?? control
  const isUsed = (control: string): boolean => [...used].some((other) => groupOf(other) === groupOf(control))
  const lines = linesOf(scheme).filter(({ controls }) => !controls.some(isUsed))
  const isDone = lines.length === 0
  useEffect(() => {
    const { taught } = settings()
    if (isDone && isStored(play.plan))
      updateSettings({
        taught: { ...taught, [nameKey(name)]: [...(taught[nameKey(name)] ?? []), lessonOf(play)] },
      })
  }, [isDone, name, play])
  // Somebody who plays alone may take up any device, so they are shown the one last used.
  const own = inputs.devices[seat]
  const isShared = people.length > 1
  if (isDone || (isShared && own === undefined)) return null
  // Four people's steering would cover a quarter of the field, and needs no words.
  // A race has room only for their faces and keys.
  const isRace = play.session.run.mode.lane !== undefined
  const hasLabels = !isShared || (!isRace && linesOf(scheme).length > 1)
  const keySet = KEY_SETS.findIndex((set) => set === own)
  const device = keySet < 0 ? pads.find((pad) => pad.device === own) : keySet
  return (
    <li>
      {isShared && (isRace ? <Face name={name} /> : <Person name={shownName(name)} />)}
      {lines.map(({ label, controls }) => (
        <span key={label} className="prompt">
          {controls.map((control) => (
            <ControlGlyph key={control} scheme={scheme} control={control} device={device} />
          ))}
          {hasLabels && label}
        </span>
      ))}
    </li>
  )
}

/** Over the field in somebody's first game of a mode: their own controls, each until they have used it. */
export function FirstControls({ play }: { play: Play }): ReactNode {
  const [newcomers] = useState(() =>
    play.plan.seats.flatMap((seat, index) => (isLocal(seat) && isNewcomer(play, seat.name) ? index : [])),
  )
  const scheme = play.session.parts.controls?.scheme
  return (
    scheme && (
      <ul className="first-controls">
        {newcomers.map((seat) => (
          <OwnControls key={seat} play={play} seat={seat} scheme={scheme} />
        ))}
      </ul>
    )
  )
}
