import { hertzOf, type Note, type Sound } from '#renderer/audio/sound.ts'
import { delayed, jingle } from '#renderer/audio/tunes.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import type { Cause, Event, State } from '#shared/games/bisc/state.ts'

/** Each seat has its own pitch, so a player knows their own sounds. Together they make a chord. */
const SEAT_HERTZ = ['D4', 'F#4', 'A4', 'B3'].map(hertzOf)

/** A capture climbs this scale further the larger it is. */
const CAPTURE_STEPS = [1, 5 / 4, 3 / 2, 2, 5 / 2, 3, 4]

const sound = (...notes: Note[]): Sound => ({ notes })

/** It waits for the crash that ended the round. */
function verdict(lead: string, bass: string, beatSeconds: number): Sound {
  return delayed(jingle(lead, bass, beatSeconds), 0.6)
}

export const SOUNDS = {
  count: sound({ wave: 'triangle', hertz: hertzOf('A4'), seconds: 0.14 }),
  go: sound(
    ...['D5', 'A5'].map((name): Note => ({ wave: 'square', hertz: hertzOf(name), seconds: 0.35, gain: 0.2 })),
  ),
  roundStart: sound({ wave: 'noise', hertz: 400, toHertz: 3000, seconds: 0.25, gain: 0.15 }),
  timeShort: sound({ wave: 'sine', hertz: hertzOf('E6'), seconds: 0.07, gain: 0.3 }),
  burst: sound(
    { wave: 'noise', hertz: 900, toHertz: 90, seconds: 0.5, gain: 0.55 },
    { wave: 'sine', hertz: 130, toHertz: 40, seconds: 0.4, gain: 0.6 },
  ),
  roundWon: verdict('A4 D5 F#5 E5 A5 - -', 'D3 - - A2 D3 - -', 0.1),
  matchWon: verdict('D5 . D5 F#5 A5 - G5 B5 A5 C#6 D6 - - -', 'D3 - - - F#3 - G3 - A3 - D3 - - -', 0.1),
  lost: verdict('A4 - G4 F4 - E4 D4 - -', 'F3 - - A#2 - A2 D2 - -', 0.13),
  draw: verdict('A4 B4 A4 G4 A4 - -', 'D3 - - E3 - - -', 0.13),
}

const OUT_SOUNDS: Record<Cause, Sound> = {
  border: sound({ wave: 'square', hertz: 110, toHertz: 55, seconds: 0.18, gain: 0.35 }),
  'own-trail': sound({ wave: 'sawtooth', hertz: 520, toHertz: 110, seconds: 0.35, gain: 0.25 }),
  cut: sound(
    { wave: 'square', hertz: 2200, toHertz: 900, seconds: 0.06, gain: 0.25 },
    { wave: 'noise', hertz: 3500, toHertz: 6000, seconds: 0.5, delay: 0.04, gain: 0.22 },
  ),
  'head-on': sound(
    { wave: 'square', hertz: 311, seconds: 0.2, gain: 0.2 },
    { wave: 'square', hertz: 440, toHertz: 415, seconds: 0.2, gain: 0.2 },
  ),
  'no-land': sound({ wave: 'sine', hertz: 880, toHertz: 80, seconds: 0.6, gain: 0.4 }),
}

/** Turns and first steps off the land sound only for people: four bots' would be a rattle. */
export function soundOf(event: Event, state: State, seats: readonly Seat[]): Sound | undefined {
  switch (event.type) {
    case 'round-start':
      return SOUNDS.roundStart
    case 'count':
      return event.seconds > 0 ? SOUNDS.count : SOUNDS.go
    case 'time-short':
      return SOUNDS.timeShort
    case 'out':
      return OUT_SOUNDS[event.fate.cause]
    case 'round-over':
      return endingOf(event.winner, state, seats)
    case 'capture':
      return captureSound(event, isPerson(at(seats, event.seat)) ? 0.4 : 0.16)
    case 'turn':
    case 'venture': {
      if (!isPerson(at(seats, event.seat))) return undefined
      const hertz = at(SEAT_HERTZ, event.seat)
      return event.type === 'turn'
        ? sound({ wave: 'triangle', hertz: 2 * hertz, seconds: 0.03, gain: 0.12 })
        : sound({ wave: 'sine', hertz, toHertz: 1.5 * hertz, seconds: 0.1, gain: 0.18 })
    }
  }
}

function captureSound({ seat, cells, stolen }: Extract<Event, { type: 'capture' }>, gain: number): Sound {
  const steps = CAPTURE_STEPS.slice(0, Math.max(2, Math.log2(cells.length + 1) - 1))
  const timbre: Pick<Note, 'wave' | 'gain'> =
    stolen > 0 ? { wave: 'sawtooth', gain: gain / 2 } : { wave: 'triangle', gain }
  const hertz = at(SEAT_HERTZ, seat)
  return {
    notes: steps.map((step, index) => ({
      ...timbre,
      hertz: hertz * step,
      seconds: 0.12,
      delay: index * 0.05,
    })),
  }
}

function endingOf(winner: number | null, state: State, seats: readonly Seat[]): Sound {
  if (winner === null) return SOUNDS.draw
  if (seats.some(isPerson) && !isPerson(at(seats, winner))) return SOUNDS.lost
  return state.phase === 'over' ? SOUNDS.matchWon : SOUNDS.roundWon
}
