import './styles/face.css'
import type { ReactNode } from 'react'
import { usePlayers } from '#renderer/state/players.ts'
import { isDefaultName } from '#shared/data/names.ts'
import { newPlayer, playerNamed, type Player } from '#shared/data/players.ts'
import { at } from '#shared/engine/basics.ts'

const disc = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`
const pair = (apart: number, ...rest: [y: number, across: number, down?: number]): string =>
  disc(24 - apart, ...rest) + disc(24 + apart, ...rest)

const HEAD = disc(24, 28, 19, 17)
const EYES = pair(7.5, 26, 2.4, 3)
const SMILE = 'M18 34q6 6 12 0'

/** In a box of 48: the shapes in the player's colour, the light ones on them, the dark ones, and the dark lines. */
const FACES = {
  cat: {
    coat: [HEAD, 'M6 23L7 3l15 9z', 'M42 23L41 3l-15 9z'],
    dark: `${EYES}M21.5 31h5L24 34z`,
    lines: 'M24 34q-2 4-5 2M24 34q2 4 5 2M8 31l5 1M9 37l5-2M40 31l-5 1M39 37l-5-2',
  },
  bear: {
    coat: [HEAD, pair(14, 12, 7)],
    light: pair(14.5, 11, 3) + disc(24, 35, 8, 6.5),
    dark: pair(8, 25, 2.3) + disc(24, 32.5, 3, 2),
    lines: 'M20.5 37q3.5 3 7 0',
  },
  rabbit: {
    coat: [disc(24, 32, 17, 14), pair(8, 12, 5, 11.5)],
    light: `${pair(8, 11, 1.8, 7)}M21 38h6v5h-6z`,
    dark: pair(7.5, 30, 2.2, 2.8) + disc(24, 34, 2, 1.4),
    lines: 'M19 37q5 2.5 10 0',
  },
  fox: {
    coat: ['M5 3l14 10h10L43 3l3 27-22 16L2 30z'],
    light: 'M2 30l14 1 8 10 8-10 14-1-22 16z',
    dark: pair(8.5, 25, 2.3, 2.8) + disc(24, 41, 3.2, 2.4),
  },
  frog: {
    coat: [disc(24, 30, 22, 14), pair(11, 15, 8.5)],
    light: pair(11, 15, 5.3),
    dark: pair(10.5, 15.5, 2.6),
    lines: 'M11 31q13 12 26 0',
  },
  owl: {
    coat: [HEAD, 'M5 26L4 5l20 8 20-8-1 21z'],
    light: pair(8.5, 25, 7.5),
    dark: `${pair(8, 25, 3.2)}M20.5 32h7L24 39z`,
  },
  robot: {
    coat: [
      'M11 13h26q5 0 5 5v22q0 5-5 5H11q-5 0-5-5V18q0-5 5-5z',
      'M22.5 5h3v9h-3z',
      'M2 24h44v10H2z',
      disc(24, 5, 3.5),
    ],
    light: 'M12 20h9v9h-9zM27 20h9v9h-9z',
    dark: pair(7.5, 24.5, 2.3),
    lines: 'M16 37h16M20 35v4M28 35v4',
  },
  alien: {
    coat: [
      'M24 46C12 42 4 30 5 22 6 13 15 10 24 10s18 3 19 12c1 8-7 20-19 24z',
      'M9 5l3-1 6 9-4 2zM39 5l-3-1-6 9 4 2z',
      pair(14, 4.5, 3.2),
    ],
    light: disc(24, 24, 8),
    dark: disc(24, 24, 3.6),
    lines: 'M20 37q4 3 8 0',
  },
  mouse: {
    coat: [disc(24, 31, 16, 14), pair(14, 13, 9.5)],
    light: pair(14.5, 12.5, 5.3),
    dark: pair(6, 29, 2.1, 2.7) + disc(24, 35, 2.4, 2),
    lines: 'M20.5 39.5q3.5 2.5 7 0',
  },
  star: {
    coat: ['M24 2l8 13 15 4-9 12 1 15-15-5-15 5 1-15-9-12 15-4z'],
    dark: pair(6, 24, 2.2, 3),
    lines: 'M19 31q5 5 10 0',
  },
  pig: {
    coat: [HEAD, 'M6 22L3 7l16 5z', 'M42 22l3-15-16 5z'],
    light: disc(24, 34, 8.5, 6),
    dark: pair(9, 24, 2.2, 2.6) + pair(3, 34, 1.5, 2.2),
  },
  dog: {
    coat: [disc(24, 26, 16, 18), pair(18, 24, 5.5, 13)],
    light: disc(24, 35, 8.5, 7),
    dark: pair(6.5, 22, 2.2, 2.7) + disc(24, 31.5, 3.6, 2.5),
    lines: 'M24 33v3q-2 3-5 1M24 36q2 3 5 1M11.5 14q-1 10-1 19M36.5 14q1 10 1 19',
  },
} satisfies Record<string, { coat: string[]; light?: string; dark: string; lines?: string }>

export const FACE_NAMES = Object.keys(FACES) as (keyof typeof FACES)[]

function Portrait({ face, colour }: Pick<Player, 'face' | 'colour'>): ReactNode {
  const parts = FACES[at(FACE_NAMES, face % FACE_NAMES.length)]
  return (
    <svg className="face" viewBox="0 0 48 48" aria-hidden>
      {parts.coat.map((shape) => (
        <path key={shape} d={shape} fill={`var(--${colour})`} />
      ))}
      {'light' in parts && <path d={parts.light} fill="var(--text)" />}
      <path d={parts.dark} fill="var(--field)" />
      {'lines' in parts && <path d={parts.lines} className="face-lines" />}
    </svg>
  )
}

/** A visitor's is blank. A guest who is no stored player has the one that goes with their name. */
export function Face({ name }: { name: string }): ReactNode {
  const players = usePlayers()
  if (!isDefaultName(name)) return <Portrait {...(playerNamed(players, name) ?? newPlayer(name))} />
  return (
    <svg className="face blank" viewBox="0 0 48 48" aria-hidden>
      <path d={HEAD} />
      <path d={EYES} fill="currentColor" stroke="none" />
      <path d={SMILE} />
    </svg>
  )
}

/** A face with its name. */
export function Person({ name }: { name: string }): ReactNode {
  return (
    <span className="person">
      <Face name={name} />
      <bdi className="clipped">{name}</bdi>
    </span>
  )
}
