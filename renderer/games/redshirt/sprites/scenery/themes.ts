import { at } from '#shared/engine/basics.ts'

export interface Theme {
  hull: string
  /** The ship's lamps and engines. */
  trim: string
  /** The world of its away mission. */
  rock: string
  soil: string
  flora: string
}

const CLASSIC: Theme = {
  hull: '#66759e',
  trim: '#ff6b5e',
  rock: '#9a4f38',
  soil: '#27101f',
  flora: '#9dff8a',
}

const VOYAGE: readonly Theme[] = [
  { hull: '#4a80a8', trim: '#ffd98a', rock: '#34795a', soil: '#0b1c22', flora: '#ff9ad5' },
  { hull: '#3f8577', trim: '#d6ff7a', rock: '#6c479c', soil: '#160e2b', flora: '#ffa8e6' },
  { hull: '#94794a', trim: '#7ae0ff', rock: '#4a7aa3', soil: '#0b1530', flora: '#e3f8ff' },
  { hull: '#6d5fa8', trim: '#7affd1', rock: '#96782f', soil: '#22150f', flora: '#8affc4' },
  { hull: '#62803f', trim: '#ffb05e', rock: '#963f6a', soil: '#1f0b20', flora: '#b4ff8a' },
  { hull: '#a3623a', trim: '#fff07a', rock: '#2c7a80', soil: '#081a26', flora: '#ff9e7a' },
  { hull: '#8f4a7a', trim: '#8ab8ff', rock: '#63702e', soil: '#14170e', flora: '#dba8ff' },
  { hull: '#484c5e', trim: '#ff4040', rock: '#4d4352', soil: '#240b0b', flora: '#ff7a2e' },
]

/** Deep Space goes round Voyage's colours. */
export function themeOf(ship: number): Theme {
  return ship === 0 ? CLASSIC : at(VOYAGE, (ship - 1) % VOYAGE.length)
}
