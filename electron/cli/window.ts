import type { Launch } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { openArcade, type Arcade, type CommandBots } from '../launcher.ts'
import type { Referee } from '../services/bots/referee.ts'
import { twinHandlers } from '../services/bots/twin.ts'
import { windowOutput } from '../services/bots/window-output.ts'
import type { Flags } from './flags.ts'
import type { Series } from './series.ts'

export function openWindow(flags: Flags, launch: Launch | null, commandBots?: CommandBots): Promise<Arcade> {
  if (flags.party && commandBots)
    throw new InputError('--party does not go with a command that plays bots, or prints or saves its rounds.')
  return openArcade({
    dataDir: flags.dataDir,
    browser: Boolean(flags.browser) || !flags.open,
    open: flags.open,
    printsToStderr: flags.json,
    launch,
    opensParty: flags.party,
    partyAddress: flags.partyAddress,
    commandBots,
  })
}

export function launchOf(series: Series, { fps }: Flags, isWatched: boolean): Launch {
  const { game, options, seats, seed, maxFrames, rounds, writesLog } = series
  return { kind: 'play', game: game.id, options, seats, seed, fps, maxFrames, rounds, writesLog, isWatched }
}

/** The bots stay this command's children, and the window only shows them. */
export async function playInWindow(
  series: Series,
  flags: Flags,
  referee: Referee,
  stopping: AbortSignal,
  onOpen: (showOutput: (bot: string, text: string) => void) => void,
): Promise<void> {
  const failures: unknown[] = []
  let leave = (): void => {}
  const left = new Promise<void>((resolve) => (leave = resolve))
  stopping.addEventListener('abort', leave)
  const handlers = twinHandlers(referee, (error) => {
    failures.push(error)
    // Deferred, so that the window is told of the failure first.
    setImmediate(leave)
  })

  const arcade = await openWindow(flags, launchOf(series, flags, true), {
    handlers,
    connect: (emit) => onOpen(windowOutput(emit)),
  })
  await Promise.race([arcade.closed, left])
  await arcade.close()
  await handlers.stopBots(undefined)
  if (failures.length > 0) throw failures[0]
}
