import { Fragment, type ReactNode } from 'react'
import { pickOutsideBot } from '#renderer/bots/picker.tsx'
import type { Cabinet, Card, SetupProps } from '#renderer/cabinet.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import { connectedDevices, KEY_SETS, useDevices } from '#renderer/input/devices.ts'
import { familyOf, modelOf, type PadFamily } from '#renderer/input/pad-names.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { t as common } from '#renderer/party/texts.ts'
import { Racer } from '#renderer/race/hud.tsx'
import { freeVisitorName, hasRoom, join, members } from '#renderer/state/company.ts'
import { guestIn } from '#renderer/state/party.ts'
import { toast } from '#renderer/state/toasts.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { ControlGlyph } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { askText, nameQuestion } from '#renderer/ui/text-entry.tsx'
import { tidyName } from '#shared/data/names.ts'
import { playerNamed } from '#shared/data/players.ts'
import { at } from '#shared/engine/basics.ts'
import { modeForMlgameBots } from '#shared/engine/mode.ts'
import { isGuest, isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { editMember } from '../company/bar.tsx'
import { passTurnTo } from '../company/turn.tsx'
import { chosenCard, rememberMode } from './memory.ts'
import { botSeat } from './seating.ts'
import { arrange, changeSeat, resize } from './table.ts'
import { t } from './texts.ts'

export interface SeatsProps {
  cabinet: Cabinet
  card: Card
  /** Bots that have no name have an empty one here, and their default in `setup.seats`. */
  seats: readonly Seat[]
  setup: SetupProps<unknown>
}

export function describePlayer(cabinet: Cabinet, seat: Seat): string {
  if (seat.kind === 'builtin') return cabinet.botName(seat.bot ?? '')
  if (isGuest(seat)) return t('guest')
  return t(isPerson(seat) ? 'person' : 'ownBot')
}

/** Chooses the original game, unless a bot for MLGame can play the mode that is chosen. Gives whether it did. */
function moveToMlgameMode(cabinet: Cabinet, bot: string): boolean {
  const mode = modeForMlgameBots({ game: cabinet.game, mode: chosenCard(cabinet).mode })
  if (!mode) return false
  rememberMode(cabinet, mode)
  toast(t('movedForBot', { bot, mode: chosenCard(cabinet).name() }))
  return true
}

/** Somebody who sits out, or else a new visitor, who joins the company. */
function anotherPerson(seats: readonly Seat[]): Seat | undefined {
  const out = members().find(({ name }) => !playerNamed(seats.filter(isPerson), name))
  if (out) return out
  const name = freeVisitorName()
  join(name)
  return playerNamed(members(), name)
}

/** Asks who plays a seat. */
export async function choosePlayer(cabinet: Cabinet, seats: readonly Seat[], index: number): Promise<void> {
  const before = at(seats, index)
  const isAllSeated = members().every(({ name }) => playerNamed(seats.filter(isPerson), name))
  const newcomer: Seat = { kind: 'person', name: '' }
  const candidates: Seat[] = [
    ...members(),
    ...(isAllSeated && hasRoom() && !isPerson(before) ? [newcomer] : []),
    ...cabinet.game.botNames.map(botSeat),
    { kind: 'outside', name: '' },
  ]
  const isSame = (seat: Seat): boolean =>
    seat.kind === before.kind &&
    (seat.kind === 'outside' || (isPerson(seat) ? seat.name === before.name : seat.bot === before.bot))
  const seat = await choose({
    title: t('whoPlays'),
    answers: candidates.map((value) => ({
      value,
      label:
        value === newcomer
          ? t('anotherPerson')
          : isPerson(value)
            ? value.name
            : describePlayer(cabinet, value),
      isDefault: isSame(value),
    })),
  })
  if (seat?.kind === 'outside') {
    const bot = await pickOutsideBot(cabinet)
    const place = bot?.isForMlgame && moveToMlgameMode(cabinet, bot.name) ? 0 : index
    if (bot) changeSeat(cabinet, place, () => ({ kind: 'outside', name: bot.name, bot: bot.id }))
  } else if (seat?.kind === 'builtin') {
    changeSeat(cabinet, index, (now) => (now.kind === 'builtin' ? { ...now, bot: seat.bot } : seat))
  } else if (seat) {
    const person = seat === newcomer ? anotherPerson(seats) : seat
    if (person && seats.length === 1) passTurnTo(person.name)
    if (person) changeSeat(cabinet, index, () => person)
  }
}

function GuestLabel({ seat }: { seat: Seat }): ReactNode {
  return guestIn(seat)?.isAway ? <span className="fault">{common('away')}</span> : <Icon name="phone" />
}

const MOST_KEYS = 4
const FAMILY_NAMES = { xbox: 'Xbox', playstation: 'PS', nintendo: 'Switch' }

/** Its make, where that tells it from the other pads. */
function padLabel(device: string): string {
  const familyOfDevice = (each: string): PadFamily | undefined => familyOf(modelOf(each) ?? '')
  const family = familyOfDevice(device)
  const isOnly = connectedDevices().every((other) => other === device || familyOfDevice(other) !== family)
  return family && isOnly ? FAMILY_NAMES[family] : String(Number(device.split('-')[1]) + 1)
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
  if (!scheme) return null
  if (!device) return <span className="fault">{t('needsPad')}</span>
  return Object.keys(scheme.controls)
    .slice(0, MOST_KEYS)
    .map((control) => <ControlGlyph key={control} scheme={scheme} control={control} device={set} />)
}

/** By seat, its buttons and its device. */
function useSeatControls(props: SeatsProps): ReactNode[] {
  const { cabinet, card, seats, setup } = props
  useDevices((devices) => devices.pads)
  const { controls } = card.play(setup.options)
  const inputs = new SeatInputs(seats, connectedDevices())
  if (controls) inputs.dealDevices(connectedDevices())
  // Key sets matter only where several people move at once.
  const scheme = seats.filter(isLocal).length > 1 ? controls?.scheme : undefined

  const renameBot = async (index: number): Promise<void> => {
    const names = setup.seats.map((seat) => seat.name)
    const typed = await askText(
      nameQuestion(t('nameOfSeat', { number: index + 1 }), at(names, index), names.toSpliced(index, 1)),
    )
    if (typed === undefined) return
    const name = tidyName(typed)
    if (name === names[index]) return
    changeSeat(cabinet, index, (seat) => ({ ...seat, name }))
  }

  return setup.seats.map((seat, index) => (
    <Fragment key={index}>
      <Button
        data-action="name"
        aria-description={t(isPerson(seat) ? 'personHint' : 'renameHint')}
        onPress={() => (isPerson(seat) ? editMember(seat) : renameBot(index))}
      >
        {isPerson(seat) ? <Racer seat={seat} /> : <span className="clipped">{seat.name}</span>}
      </Button>
      <Button
        data-action="player"
        icon={isPerson(seat) ? 'person' : 'bot'}
        aria-label={describePlayer(cabinet, seat)}
        aria-description={t('playerHint')}
        onPress={() => choosePlayer(cabinet, seats, index)}
      >
        {!isPerson(seat) && <span className="clipped">{describePlayer(cabinet, seat)}</span>}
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
  const { cabinet, card, seats, setup } = props
  const { counts } = card.mode.seating
  const controls = useSeatControls(props)
  return (
    <>
      {counts.length > 1 && (
        <Stepper
          name="seats"
          label={t('players')}
          values={counts.map((count) => ({ value: count, label: String(count), hint: t('joinHint') }))}
          value={seats.length}
          onChange={(count) => resize(cabinet, count)}
        />
      )}
      {controls.map((buttons, index) => (
        <div
          key={index}
          className="seat"
          data-seat={index}
          style={accentStyle(`var(--${card.setup.seatHue?.(setup.options, index, setup.seats) ?? 'brand'})`)}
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
        addSeat={(kind) => {
          const added = kind === 'person' && anotherPerson(seats)
          arrange(cabinet, [...seats, added || botSeat(cabinet.game.usualBot)])
        }}
        removeSeat={(seat) => arrange(cabinet, seats.toSpliced(seat, 1))}
      />
    )
  )
}
