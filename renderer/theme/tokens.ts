import type { CSSProperties } from 'react'

/** The design tokens. The stage and the painters import them; `applyTokens` hands them to CSS. */
export const COLOURS = {
  ground: '#070a18',
  field: '#04060f',
  panel: '#10152e',
  raised: '#1a2147',
  line: '#323c73',
  text: '#f2f4ff',
  muted: '#a4add6',
  brand: '#ff4fa3',
  gold: '#ffd23f',
  silver: '#cfd8ee',
  bronze: '#dd9358',
  good: '#4be3a0',
  danger: '#ff6b7a',
} as const

export const FONTS = {
  display: 'Bungee, sans-serif',
  text: '"Chakra Petch", sans-serif',
} as const

export type Palette = 'standard' | 'colour-blind'
export type Hue = 'blue' | 'yellow' | 'green' | 'red' | 'pink' | 'cyan' | 'orange' | 'violet'

/** For whatever players must tell apart. The second set differs in lightness as well as in hue. */
export const HUES: Record<Palette, Record<Hue, string>> = {
  standard: {
    blue: '#3d8bff',
    yellow: '#ffd23f',
    green: '#35d07f',
    red: '#ff4757',
    pink: '#ff8fd8',
    cyan: '#38e1f0',
    orange: '#ff9f36',
    violet: '#a978ff',
  },
  'colour-blind': {
    blue: '#2f7de1',
    yellow: '#f5e94e',
    green: '#9fe8dc',
    red: '#dc5420',
    pink: '#f9b9de',
    cyan: '#56b4e9',
    orange: '#eba21a',
    violet: '#b678c9',
  },
}

export function applyTokens(root: HTMLElement, palette: Palette): void {
  for (const [name, value] of Object.entries({ ...COLOURS, ...HUES[palette] })) {
    root.style.setProperty(`--${name}`, value)
  }
  for (const [name, value] of Object.entries(FONTS)) root.style.setProperty(`--font-${name}`, value)
}

/** Gives an element and all in it a game's or a player's colour. */
export function accentStyle(accent: string = COLOURS.brand): CSSProperties {
  return { '--accent': accent } as CSSProperties
}
