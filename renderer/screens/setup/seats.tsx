import { useEffect, useEffectEvent, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { pickOutsideBot } from '#renderer/bots/picker.tsx'
import type { Cabinet, SetupProps } from '#renderer/games/cabinet.ts'
import { matchesOf } from '#renderer/input/bindings.ts'
import { PAD, type Scheme } from '#renderer/input/controls.ts'
import { connectedDevices, KEY_SETS, useDevices, type Source } from '#renderer/input/devices.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { rememberName, settings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { ControlGlyph } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { askText, nameQuestion } from '#renderer/ui/text-entry.tsx'
import { accentStyle } from '#renderer/ui/tokens.ts'
import { middlingBot } from '#shared/data/daily.ts'
import { tidyName } from '#shared/data/names.ts'
import { at, range } from '#shared/engine/basics.ts'
import type { Seating } from '#shared/engine/game.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { remember } from './choosing.ts'
import { botSeat, withDevice } from './seating.ts'
import { t } from './texts.ts'

export function describePlayer(cabinet: Cabinet, seat: Seat): string {
  if (seat.kind === 'builtin') return cabinet.botName(seat.bot ?? '')
  return t(isPerson(seat) ? 'person' : 'ownBot')
}

/** Asks who plays a seat, and remembers it. */
export async function choosePlayer(cabinet: Cabinet, seats: readonly Seat[], index: number): Promise<void> {
  const before = at(seats, index)
  const candidates: Seat[] = [
    { kind: 'person', name: '' },
    ...Object.keys(cabinet.game.bots).map(botSeat),
    { kind: 'outside', name: '' },
  ]
  const isSame = (seat: Seat): boolean =>
    seat.kind === before.kind && (seat.kind !== 'builtin' || seat.bot === before.bot)
  let seat = await choose({
    title: t('whoPlays'),
    answers: candidates.map((value) => ({
      value,
      label: describePlayer(cabinet, value),
      isDefault: isSame(value),
    })),
  })
  if (seat?.kind === 'outside') {
    const bot = await pickOutsideBot(cabinet)
    seat = bot && { kind: 'outside', name: bot.name, bot: bot.id }
  } else if (seat?.kind === before.kind) {
    seat = { ...before, bot: seat.bot }
  }
  if (seat) remember(cabinet.game.id, { seats: seats.with(index, seat) })
}

/** The device that a press would seat: a key set by one of the game's keys, a pad by any button but its directions. */
function joiningDevice({ controls }: Cabinet, source: Source): string | undefined {
  if (source.kind === 'key') return controls && matchesOf(settings(), controls.scheme, source)[0]?.device
  return source.button < PAD.dpadUp ? source.pad.device : undefined
}

interface Props {
  cabinet: Cabinet
  seating: Seating<unknown>
  /** With their names as remembered; `setup.seats` has them as shown. */
  seats: readonly Seat[]
  setup: SetupProps<unknown>
}

function useJoining({ cabinet, seating, seats, setup }: Props): void {
  const store = (next: Seat[]): void =>
    remember(cabinet.game.id, {
      seats: next,
      options: Object(seating.withCount(setup.options, next.length)) as object,
    })

  // Whoever opened this screen has a seat already, and their next press is meant for the menu.
  const seatOpener = useEffectEvent(() => {
    const device = useDevices.getState().lastPad?.device ?? KEY_SETS[0]
    if (seats.filter(isPerson).length === 1)
      store(seats.map((seat) => (isPerson(seat) ? { ...seat, device } : seat)))
  })
  useEffect(() => seatOpener(), [])

  const join = (device: string | undefined): boolean => {
    const room = { connected: connectedDevices(), most: seating.max }
    const joined = device && seats.some(isPerson) && withDevice(seats, device, room)
    if (!joined) return false
    store(joined)
    playSound(MENU_SOUNDS.join)
    return true
  }
  // The first person's Back is the menu's.
  const giveUp = (device: string): boolean => {
    const seat = seats.findIndex((candidate) => candidate.device === device)
    if (seat <= seats.findIndex(isPerson)) return false
    store(seats.with(seat, botSeat(middlingBot(cabinet.game))))
    playSound(MENU_SOUNDS.back)
    return true
  }

  useDeviceInput((event) => {
    // A pad appears with its first press.
    if (event.type === 'connect') return join(event.pad.device)
    if (event.type !== 'press') return false
    const { source } = event
    const isBack = source.kind === 'button' && source.button === PAD.right
    return isBack ? giveUp(source.pad.device) : join(joiningDevice(cabinet, source))
  })
}

function DeviceLabel({
  device,
  scheme,
}: {
  device: string | undefined
  scheme: Scheme | undefined
}): ReactNode {
  const set = KEY_SETS.findIndex((name) => name === device)
  if (device && set < 0) {
    return (
      <>
        <Icon name="pad" />
        {t('padNumber', { number: Number(device.split('-')[1]) + 1 })}
      </>
    )
  }
  if (!scheme) return t('anyDevice')
  if (!device) return <span className="fault">{t('needsPad')}</span>
  return Object.keys(scheme.controls).map((control) => (
    <ControlGlyph key={control} scheme={scheme} control={control} device={set} />
  ))
}

export function Seats(props: Props): ReactNode {
  const { cabinet, seating, seats, setup } = props
  useJoining(props)
  useDevices((devices) => devices.pads)
  const inputs = new SeatInputs(seats, connectedDevices())
  if (cabinet.controls) inputs.dealDevices(connectedDevices())
  // Key sets matter only where several people move at once.
  const scheme = seats.filter(isPerson).length > 1 ? cabinet.controls?.scheme : undefined

  const rename = async (index: number): Promise<void> => {
    const names = setup.seats.map((seat) => seat.name)
    const typed = await askText(
      nameQuestion(t('nameOfSeat', { number: index + 1 }), at(names, index), names.toSpliced(index, 1)),
    )
    if (typed === undefined) return
    const seat = { ...at(seats, index), name: tidyName(typed) }
    remember(cabinet.game.id, { seats: seats.with(index, seat) })
    if (isPerson(seat)) rememberName(seat.name)
  }

  return (
    <>
      <Stepper
        name="seats"
        label={t('players')}
        values={range(seating.max - seating.min + 1).map((more) => ({
          value: seating.min + more,
          label: String(seating.min + more),
        }))}
        value={seats.length}
        onChange={(count) => setup.change(Object(seating.withCount(setup.options, count)) as object)}
      />
      {setup.seats.map((seat, index) => (
        <div
          key={index}
          className="seat"
          data-seat={index}
          style={accentStyle(`var(--${cabinet.seatHue?.(setup.options, index) ?? 'brand'})`)}
        >
          <Button data-action="name" aria-description={t('renameHint')} onPress={() => rename(index)}>
            <span className="clipped">{seat.name}</span>
          </Button>
          {cabinet.SeatExtras && <cabinet.SeatExtras {...setup} seat={index} />}
          <Button
            data-action="player"
            icon={isPerson(seat) ? 'person' : 'bot'}
            aria-description={t('playerHint')}
            onPress={() => choosePlayer(cabinet, seats, index)}
          >
            <span className="clipped">{describePlayer(cabinet, seat)}</span>
          </Button>
          {isPerson(seat) && (
            <span className="seat-device">
              <DeviceLabel device={inputs.devices[index]} scheme={scheme} />
            </span>
          )}
        </div>
      ))}
    </>
  )
}
