// MLGame's logs: one pickle a run, with what each seat saw and what it did.
import { mkdir, open, rm, type FileHandle } from 'node:fs/promises'
import path from 'node:path'
import { at, messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { Run } from '#shared/engine/run.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { codeOf } from '../error-code.ts'
import { parametersOf, playerName } from './mlgame.ts'
import { Pickler } from './pickle.ts'

const FORMAT_VERSION = 2
const CHUNK_BYTES = 256 * 1024

/** The time in the newest name that this process has used, by folder and prefix. */
const lastTimes = new Map<string, number>()

export async function makeLogFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw logError(folder, error)
  })
}

/** Writes the log of a run so far, by playing its recording again. Gives the file's path. */
export async function writeLog(run: Run, folder: string): Promise<string> {
  await makeLogFolder(folder)
  const { file, filePath } = await createFile(path.join(folder, prefixOf(run)))
  try {
    for (const chunk of pickleLog(run)) await file.writeFile(chunk)
    await file.close()
    return filePath
  } catch (error) {
    await file.close()
    await rm(filePath, { force: true })
    throw logError(folder, error)
  }
}

function logError(folder: string, error: unknown): InputError {
  const detail = messageOf(error)
  return new InputError(`Cannot write a log to ${folder}: ${detail}`, 'log-failed', { folder, detail })
}

function prefixOf(run: Run): string {
  const values = Object.values(parametersOf(run))
  const words = (values.length > 0 ? values : [run.game.id]).map((value) =>
    // A parameter may be the path of a level file.
    path.win32
      .parse(String(value))
      .name.replaceAll(/[^\p{L}\p{M}\p{N}_-]/gu, '-')
      .slice(0, 40),
  )
  return [run.setup.seats.every(isPerson) ? 'manual' : 'ml', ...words].join('_')
}

/** Many rounds can end within a second. Each takes the next free one, so names keep their shape and order. */
async function createFile(prefix: string): Promise<{ file: FileHandle; filePath: string }> {
  for (let time = Math.max(Date.now(), lastTimes.get(prefix) ?? 0); ; time += 1000) {
    const filePath = `${prefix}_${timestamp(new Date(time))}.pickle`
    try {
      lastTimes.set(prefix, time)
      return { file: await open(filePath, 'wx'), filePath }
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw logError(path.dirname(prefix), error)
    }
  }
}

function timestamp(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '-')
}

function* pickleLog(run: Run): Generator<Buffer> {
  const pickler = new Pickler({ sharesRepeats: true })
  const { seats } = run.setup
  pickler.start()
  pickler.open()
  pickler.write('record_format_version')
  pickler.write(FORMAT_VERSION)
  for (const seat of seats.keys()) {
    pickler.write(seats.length === 1 ? 'ml' : `ml_${playerName(seat)}`)
    yield* pickleSeat(pickler, Run.from(run.game, run.recording()), seat)
  }
  pickler.close('dict')
  pickler.stop()
  yield pickler.take()
}

function* pickleSeat(pickler: Pickler, playback: Run, seat: number): Generator<Buffer> {
  const commands: string[] = []
  pickler.open()
  pickler.write('scene_info')
  pickler.open()
  for (; playback.tick < playback.length; playback.playBack()) {
    if (!playback.standing.toAct.includes(seat)) continue
    pickler.write(playback.scene(seat))
    commands.push(at(playback.actionsAt(playback.tick), seat))
    if (pickler.byteCount > CHUNK_BYTES) yield pickler.take()
  }
  pickler.write(playback.scene(seat))
  pickler.close('list')
  pickler.write('command')
  pickler.write([...commands, null])
  pickler.close('dict')
}
