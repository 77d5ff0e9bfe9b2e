// The figures that are the same on every ship. Those that differ are in ships/index.ts.

export const TICKS_PER_SECOND = 60

export const LIVES = 3
export const POINTS = { dot: 10, pill: 50, enemy: 200, spareCharge: 100, spareLife: 1000 } as const
/** The score that wins Classic. */
export const WINNING_SCORE = 3_333_360

/** Ticks a cell. */
export const CREWMAN_PACE = 8
export const FLEE_PACE = 16

export const FLEE_WARNING_TICKS = 90
export const RETURN_TICKS = 120

/** The phaser's charges on each arrival. */
export const CHARGES = 4
export const RELOAD_TICKS = 24
export const STUN_TICKS = 240
export const DOOR_TICKS = 180
/** From shutting one door to the next. */
export const DOOR_RECHARGE_TICKS = 300

/** How long each pause lasts. A press cuts an arrival, a message or the ending short. */
export const PHASE_TICKS = { arriving: 300, caught: 70, message: 300, cleared: 130, ending: 960 } as const
/** Time to beam in, and for the player to find him. */
export const ARRIVAL_HOLD_TICKS = 80
/** He may well still be hammering the keys when a message appears. */
export const MESSAGE_HOLD_TICKS = 45
export const ENDING_HOLD_TICKS = 240
