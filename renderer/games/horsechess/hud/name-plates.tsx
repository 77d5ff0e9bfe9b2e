import type { ReactNode } from 'react'
import { at } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { cssPosition, namePoint } from '../sprites/layout.ts'
import { Emblem } from './emblem.tsx'

export function NamePlates({
  colours,
  seats,
}: {
  colours: readonly Colour[]
  seats: readonly Seat[]
}): ReactNode {
  return colours.map((colour, seat) => (
    <span key={colour} className="horsechess-plate" style={cssPosition(namePoint(colour))} aria-hidden>
      <Emblem colour={colour} />
      <span className="horsechess-name">{at(seats, seat).name}</span>
    </span>
  ))
}
