import { Fragment, type ReactNode } from 'react'
import { pickOutsideBot } from '#renderer/bots/picker.tsx'
import type { Cabinet } from '#renderer/cabinet.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import { connectedDevices, KEY_SETS, useDevices } from '#renderer/input/devices.ts'
import { familyOf, modelOf, type PadFamily } from '#renderer/input/pad-names.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { currentParty, seatFor } from '#renderer/state/party.ts'
import { rememberName } from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { ControlGlyph } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { askText, nameQuestion } from '#renderer/ui/text-entry.tsx'
import { tidyName } from '#shared/data/names.ts'
import { at } from '#shared/engine/basics.ts'
import { modeForMlgameBots } from '#shared/engine/mode.ts'
import { isGuest, isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { GuestLabel, seatGuest } from './guests.tsx'
import { useJoining, type SeatsProps } from './joining.ts'
import { chosenCard } from './memory.ts'
import { botSeat } from './seating.ts'
import { changeSeat, chooseMode, storeSeats } from './selection.ts'
import { t } from './texts.ts'

export function describePlayer(cabinet: Cabinet, seat: Seat): string {
  if (seat.kind === 'builtin') return cabinet.botName(seat.bot ?? '')
  if (isGuest(seat)) return t('guest')
  return t(isPerson(seat) ? 'person' : 'ownBot')
}

/** Chooses the original game, unless a bot for MLGame can play the mode that is chosen. Gives whether it did. */
function moveToMlgameMode(cabinet: Cabinet, bot: string): boolean {
  const mode = modeForMlgameBots({ game: cabinet.game, mode: chosenCard(cabinet).mode })
  if (!mode) return false
  chooseMode(cabinet, mode)
  toast(t('movedForBot', { bot, mode: chosenCard(cabinet).name() }))
  return true
}

/** Asks who plays a seat, and remembers it. */
export async function choosePlayer(cabinet: Cabinet, seats: readonly Seat[], index: number): Promise<void> {
  const before = at(seats, index)
  const candidates: Seat[] = [
    { kind: 'person', name: '' },
    ...(currentParty()?.guests.map(seatFor) ?? []),
    ...cabinet.game.botNames.map(botSeat),
    { kind: 'outside', name: '' },
  ]
  const isSame = (seat: Seat): boolean =>
    isGuest(seat) || isGuest(before)
      ? seat.device === before.device
      : seat.kind === before.kind && (seat.kind !== 'builtin' || seat.bot === before.bot)
  let seat = await choose({
    title: t('whoPlays'),
    answers: candidates.map((value) => ({
      value,
      label: isGuest(value) ? t('guestNamed', { name: value.name }) : describePlayer(cabinet, value),
      isDefault: isSame(value),
    })),
  })
  if (seat?.kind === 'outside') {
    const bot = await pickOutsideBot(cabinet)
    if (bot?.isForMlgame && moveToMlgameMode(cabinet, bot.name)) index = 0
    seat = bot && { kind: 'outside', name: bot.name, bot: bot.id }
  }
  if (seat && isGuest(seat)) seatGuest(cabinet, index, seat)
  else if (seat)
    changeSeat(cabinet, index, (now) =>
      now.kind === seat.kind && now.kind !== 'outside' && !isGuest(now) ? { ...now, bot: seat.bot } : seat,
    )
}

const FAMILY_NAMES = { xbox: 'Xbox', playstation: 'PS', nintendo: 'Switch' }

/** Its make, where that tells it from the other pads. */
function padLabel(device: string): string {
  const familyOfDevice = (each: string): PadFamily | undefined => familyOf(modelOf(each) ?? '')
  const family = familyOfDevice(device)
  const isOnly = connectedDevices().every((other) => other === device || familyOfDevice(other) !== family)
  return family && isOnly
    ? FAMILY_NAMES[family]
    : t('padNumber', { number: Number(device.split('-')[1]) + 1 })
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
        {padLabel(device)}
      </>
    )
  }
  if (!scheme) return t('anyDevice')
  if (!device) return <span className="fault">{t('needsPad')}</span>
  return Object.keys(scheme.controls).map((control) => (
    <ControlGlyph key={control} scheme={scheme} control={control} device={set} />
  ))
}

/** By seat, its buttons and its device. Meanwhile people may join by pressing a button. */
function useSeatControls(props: SeatsProps): ReactNode[] {
  const { cabinet, card, seats, setup } = props
  useJoining(props)
  useDevices((devices) => devices.pads)
  const { controls } = card.play(setup.options)
  const inputs = new SeatInputs(seats, connectedDevices())
  if (controls) inputs.dealDevices(connectedDevices())
  // Key sets matter only where several people move at once.
  const scheme = seats.filter(isLocal).length > 1 ? controls?.scheme : undefined

  const rename = async (index: number): Promise<void> => {
    const names = setup.seats.map((seat) => seat.name)
    const typed = await askText(
      nameQuestion(t('nameOfSeat', { number: index + 1 }), at(names, index), names.toSpliced(index, 1)),
    )
    if (typed === undefined) return
    const name = tidyName(typed)
    if (name === names[index]) return
    changeSeat(cabinet, index, (seat) => ({ ...seat, name }))
    if (isPerson(at(seats, index))) rememberName(name)
  }

  return setup.seats.map((seat, index) => (
    <Fragment key={index}>
      {/* A guest goes by the name that they joined under. */}
      <Button
        data-action="name"
        aria-description={t(isGuest(seat) ? 'playerHint' : 'renameHint')}
        onPress={() => (isGuest(seat) ? choosePlayer(cabinet, seats, index) : rename(index))}
      >
        <span className="clipped">{seat.name}</span>
      </Button>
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
          {isGuest(seat) ? (
            <GuestLabel seat={seat} />
          ) : (
            <DeviceLabel device={inputs.devices[index]} scheme={scheme} />
          )}
        </span>
      )}
    </Fragment>
  ))
}

export function Seats(props: SeatsProps): ReactNode {
  const { card, seats, setup } = props
  const { counts } = card.mode.seating
  const controls = useSeatControls(props)
  return (
    <>
      {counts.length > 1 && (
        <Stepper
          name="seats"
          label={t('players')}
          values={counts.map((count) => ({ value: count, label: String(count) }))}
          value={seats.length}
          onChange={(players) => setup.change({ players })}
        />
      )}
      {controls.map((buttons, index) => (
        <div
          key={index}
          className="seat"
          data-seat={index}
          style={accentStyle(`var(--${card.setup.seatHue?.(setup.options, index) ?? 'brand'})`)}
        >
          {buttons}
        </div>
      ))}
    </>
  )
}

/** The seats as the cabinet lays them out. */
export function OwnSeats(props: SeatsProps): ReactNode {
  const { cabinet, card, seats, setup } = props
  const controls = useSeatControls(props)
  return (
    card.setup.Seats && (
      <card.setup.Seats
        {...setup}
        controls={controls}
        addSeat={(kind) =>
          storeSeats(cabinet, [
            ...seats,
            kind === 'person' ? { kind, name: '' } : botSeat(cabinet.game.usualBot),
          ])
        }
        removeSeat={(seat) => storeSeats(cabinet, seats.toSpliced(seat, 1))}
      />
    )
  )
}
