import type { ReactNode } from 'react'

/** Strokes in a box of 24 by 24. */
const STROKES = {
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  rewind: 'M11 6v12l-8-6zM21 6v12l-8-6z',
  forward: 'M3 6v12l8-6zM13 6v12l8-6z',
  again: 'M5 12a7 7 0 1 1 2.5 5.4M2 9l3 3.5L8.5 9.5',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4q0 5 3.5 5M17 6h3q0 5-3.5 5M12 14v6M8 20h8',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  medal: 'M8 3l3 7M16 3l-3 7M12 10a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11',
  heart: 'M12 20Q3 13.5 3.5 8.5a4.4 4.4 0 0 1 8.5-1 4.4 4.4 0 0 1 8.5 1Q21 13.5 12 20z',
  crown: 'M5 19L3 7l5.5 5L12 5l3.5 7L21 7l-2 12z',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 12.5l5 5L19 7',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  power: 'M12 3v8M7 6.5a8 8 0 1 0 10 0',
  person: 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20q0-6 7-6t7 6',
  bot: 'M5 8h14v11H5zM12 8V4M9 12.5v1M15 12.5v1M2 12v3M22 12v3',
  keyboard: 'M2.5 6h19v12h-19zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8',
  pad: 'M7 7h10q4 0 5 9-.5 4-4 1l-2-2H8l-2 2q-3.5 3-4-1 1-9 5-9M6.5 11h3M8 9.5v3M16 11h.1',
  phone: 'M8 2.5h8q1.5 0 1.5 1.5v16q0 1.5-1.5 1.5H8q-1.5 0-1.5-1.5V4q0-1.5 1.5-1.5M11 18h2',
  wifi: 'M2.5 9.5a14 14 0 0 1 19 0M6 13a9 9 0 0 1 12 0M9.5 16.5a4 4 0 0 1 5 0M12 20h.1',
  sound: 'M4 9v6h4l5 4V5L8 9zM17 8q3 4 0 8',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5',
  erase: 'M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5',
  shift: 'M12 4l8 9h-4v7H8v-7H4z',
  save: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  open: 'M12 15V4M7 9l5-5 5 5M4 20h16',
  warning: 'M12 3l10 17H2zM12 10v4M12 17h.1',
  cross: 'M6 6l12 12M18 6L6 18',
  circle: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14',
  square: 'M6 6h12v12H6z',
  triangle: 'M12 4l8 13H4z',
} as const

export type IconName = keyof typeof STROKES

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={STROKES[name]} />
    </svg>
  )
}
