import { useEffect, useState } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { logError } from '#renderer/host/bridge.ts'
import { at, range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { optionsFor, seatCount, strongestBot } from '#shared/engine/game.ts'
import { Run } from '#shared/engine/run.ts'
import { namedSeats } from './describe.ts'
import type { LiveSession } from './live-session.ts'
import { openSession } from './open-session.ts'
import { freshSeed } from './plan.ts'

/** So that stepping along the shelf does not start a game at every cabinet. */
const START_DELAY_MS = 250
const RESTART_CHECK_MS = 3000
/** Games open with a countdown, which a passer-by need not sit through: it is rushed for this long. */
const OPENING_SECONDS = 0.5
const OPENING_SPEED = 8

function startDemo(cabinet: Cabinet, framesPerSecond: number): LiveSession {
  const { game } = cabinet
  const options = optionsFor(game, ...(cabinet.demo ?? [at(game.modes, 0)]))
  const seats = namedSeats(
    range(seatCount(game, options)).map(() => ({ ...builtinSeat(strongestBot(game)), name: '' })),
  )
  const session = openSession(cabinet, new Run(game, { options, seats, seed: freshSeed() }), {
    purpose: 'demo',
  })
  session.onFailure = logError
  session.framesPerSecond = framesPerSecond
  const setSpeed = (): void => {
    session.speed = session.secondsShown < OPENING_SECONDS ? OPENING_SPEED : 1
  }
  session.subscribe(setSpeed)
  setSpeed()
  return session
}

/** A game played by its bots, over and over. It stands still while another window has the focus. */
export function useDemo(cabinet: Cabinet, framesPerSecond: number): LiveSession | undefined {
  const [session, setSession] = useState<LiveSession>()
  useEffect(() => {
    let running: LiveSession | undefined
    const followFocus = (): void => running?.setPaused(!document.hasFocus())
    const start = (): void => {
      running?.end().catch(logError)
      setSession((running = startDemo(cabinet, framesPerSecond)))
      followFocus()
    }
    const mounted = new AbortController()
    for (const type of ['focus', 'blur'])
      window.addEventListener(type, followFocus, { signal: mounted.signal })
    const delay = setTimeout(start, START_DELAY_MS)
    const restarts = setInterval(() => running?.isFinished && !running.isBusy && start(), RESTART_CHECK_MS)
    return () => {
      mounted.abort()
      clearTimeout(delay)
      clearInterval(restarts)
      running?.end().catch(logError)
      setSession(undefined)
    }
  }, [cabinet, framesPerSecond])
  return session?.cabinet === cabinet ? session : undefined
}
