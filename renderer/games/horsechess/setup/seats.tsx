import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { OwnSeatsProps } from '#renderer/cabinet.ts'
import { guardInput } from '#renderer/input/stale-presses.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at } from '#shared/engine/basics.ts'
import { COLOURS, type Colour } from '#shared/games/horsechess/board.ts'
import { MIN_PLAYERS, seatColours, withColour, type Options } from '#shared/games/horsechess/options.ts'
import { portraits } from '../sprites/pictures.ts'
import { t as gameText } from '../texts.ts'
import { Preview } from './preview.tsx'
import { t } from './texts.ts'

type ChairProps = OwnSeatsProps<Options> & { colour: Colour }

function TakenChair({ options, seats, controls, change, removeSeat, colour }: ChairProps): ReactNode {
  const colours = seatColours(options)
  const seat = colours.indexOf(colour)
  const { name } = at(seats, seat)
  const askColour = async (): Promise<void> => {
    const answers = COLOURS.map((value) => {
      const holder = value === colour ? undefined : seats[colours.indexOf(value)]
      const label = holder ? t('swapWith', { colour: gameText(value), name: holder.name }) : gameText(value)
      return { value, label, isDefault: value === colour }
    })
    const chosen = await choose({ title: t('colourOf', { name }), answers })
    if (chosen) change({ colours: withColour(colours, seat, chosen) })
  }
  const remove = (): void => {
    removeSeat(seat)
    change({ colours: colours.toSpliced(seat, 1) })
  }
  return (
    <>
      <Button
        data-action="colour"
        aria-label={gameText(colour)}
        aria-description={t('colourHint', { name })}
        onPress={askColour}
      >
        <Painting paint={portraits([colour])} />
      </Button>
      {seats.length > MIN_PLAYERS && (
        <Button
          icon="cross"
          data-action="remove"
          aria-label={t('remove', { name })}
          aria-description={t('remove', { name })}
          onPress={remove}
        />
      )}
      {controls[seat]}
    </>
  )
}

function EmptyChair({ options, change, addSeat, colour }: ChairProps): ReactNode {
  const add = (kind: 'person' | 'builtin'): void => {
    addSeat(kind)
    change({ colours: [...seatColours(options), colour] })
  }
  const values = { colour: gameText(colour) }
  return (
    <>
      <Button
        icon="person"
        data-action="add-person"
        aria-label={t('addPerson', values)}
        aria-description={t('addPerson', values)}
        onPress={() => add('person')}
      >
        <Icon name="plus" />
      </Button>
      <Button
        icon="bot"
        data-action="add-machine"
        aria-label={t('addMachine', values)}
        aria-description={t('addMachine', values)}
        onPress={() => add('builtin')}
      >
        <Icon name="plus" />
      </Button>
    </>
  )
}

function Chair(props: ChairProps): ReactNode {
  const { colour, options } = props
  const seat = seatColours(options).indexOf(colour)
  const isTaken = seat >= 0
  const chair = useRef<HTMLDivElement>(null)
  const hadFocus = useRef(false)
  // Taking or leaving a chair removes the button that was pressed, and the focus must not fall on Play.
  useLayoutEffect(() => {
    if (!hadFocus.current || document.activeElement !== document.body) return
    chair.current?.querySelector<HTMLElement>('[data-action=name], [data-action=add-person]')?.focus()
    guardInput('asked')
  }, [isTaken])
  return (
    <div
      ref={chair}
      className="horsechess-chair"
      role="group"
      aria-label={gameText(colour)}
      data-colour={colour}
      data-seat={isTaken ? seat : undefined}
      style={{ ...accentStyle(`var(--${colour})`), gridArea: colour }}
      onFocus={() => (hadFocus.current = true)}
      onBlur={({ relatedTarget }) => (hadFocus.current = relatedTarget === null)}
    >
      {isTaken ? <TakenChair {...props} /> : <EmptyChair {...props} />}
    </div>
  )
}

/** The table: the board, and a chair beside each nest. */
export function Seats(props: OwnSeatsProps<Options>): ReactNode {
  return (
    <div className="horsechess-table">
      <Preview {...props} />
      {COLOURS.map((colour) => (
        <Chair key={colour} {...props} colour={colour} />
      ))}
    </div>
  )
}
