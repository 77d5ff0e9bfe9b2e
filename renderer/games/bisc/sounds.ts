import { hertzOf, type Note, type Sound } from '#renderer/audio/sound.ts'
import { delayed, jingle } from '#renderer/audio/tunes.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import type { Cause, Event, State } from '#shared/games/bisc/state.ts'
import { sideOf } from '#shared/games/bisc/teams.ts'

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
  roundStart: sound({ wave: 'noise', hertz: 400, toHertz: 3000, seconds: 0.25, gain: 0.3 }),
  timeShort: sound({ wave: 'sine', hertz: hertzOf('E6'), seconds: 0.07, gain: 0.3 }),
  burst: sound(
    { wave: 'noise', hertz: 900, toHertz: 90, seconds: 0.5, gain: 0.55 },
    { wave: 'sine', hertz: 130, toHertz: 40, seconds: 0.4, gain: 0.6 },
  ),
  brink: sound(
    ...[0, 0.08].map((delay): Note => ({ wave: 'square', hertz: 196, seconds: 0.05, delay, gain: 0.2 })),
  ),
  gate: sound({ wave: 'sine', hertz: 300, toHertz: 1400, seconds: 0.16, gain: 0.2 }),
  spoils: sound(
    ...['B5', 'E6'].map((name, index): Note => {
      return { wave: 'square', hertz: hertzOf(name), seconds: 0.12, delay: 0.3 + 0.08 * index, gain: 0.14 }
    }),
  ),
  bell: sound(
    ...[1, 2.4, 4.1].map((overtone): Note => {
      return { wave: 'sine', hertz: 660 * overtone, seconds: 1.2 / overtone, gain: 0.35 / overtone }
    }),
  ),
  rush: jingle('D5 D5 F#5 D5 A5 . A5 B5 D6 - -', 'D3 . D3 . A2 . G2 . D3 - -', 0.08),
  roundWon: verdict('A4 D5 F#5 E5 A5 - -', 'D3 - - A2 D3 - -', 0.1),
  matchWon: verdict('D5 . D5 F#5 A5 - G5 B5 A5 C#6 D6 - - -', 'D3 - - - F#3 - G3 - A3 - D3 - - -', 0.1),
  lost: verdict('A4 - G4 F4 - E4 D4 - -', 'F3 - - A#2 - A2 D2 - -', 0.13),
  draw: verdict('A4 B4 A4 G4 A4 - -', 'D3 - - E3 - - -', 0.13),
}

export const OUT_SOUNDS: Record<Cause, Sound> = {
  border: sound({ wave: 'square', hertz: 110, toHertz: 55, seconds: 0.18, gain: 0.35 }),
  wall: sound(
    { wave: 'square', hertz: 90, toHertz: 50, seconds: 0.14, gain: 0.35 },
    { wave: 'noise', hertz: 500, toHertz: 200, seconds: 0.2, gain: 0.4 },
  ),
  hole: sound({ wave: 'triangle', hertz: 1200, toHertz: 120, seconds: 0.7, gain: 0.35 }),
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

/** Two high notes on the seat's own pitch, so that each person on a sofa knows whose trail is hunted. */
export function alarmSound(seat: number): Sound {
  const hertz = 3 * at(SEAT_HERTZ, seat)
  return sound(
    { wave: 'square', hertz: hertz * Math.SQRT2, seconds: 0.07, gain: 0.13 },
    { wave: 'square', hertz, seconds: 0.09, delay: 0.09, gain: 0.13 },
  )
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
    case 'rush':
      return SOUNDS.rush
    case 'gate':
      return SOUNDS.gate
    case 'forfeit':
      return event.earned.length > 0 ? SOUNDS.spoils : undefined
    case 'back': {
      const hertz = at(SEAT_HERTZ, event.seat)
      return sound({ wave: 'triangle', hertz, toHertz: 4 * hertz, seconds: 0.3, gain: 0.3 })
    }
    case 'set-off':
      return isPerson(at(seats, event.seat)) ? SOUNDS.go : undefined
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
        ? sound({ wave: 'triangle', hertz: 2 * hertz, seconds: 0.03, gain: 0.2 })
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
  const hasPersonWon = sideOf(state.options, winner).some((seat) => isPerson(at(seats, seat)))
  if (seats.some(isPerson) && !hasPersonWon) return SOUNDS.lost
  return state.phase === 'over' ? SOUNDS.matchWon : SOUNDS.roundWon
}
