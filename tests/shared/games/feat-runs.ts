import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
// The recorded runs that earn each feat. To add a feat's, have bots play until one does it:
//   npx tsx tests/shared/games/feat-runs.ts GAME '{"mode":"turf"}' BOT [BOT…]
import { featsOf } from '#shared/data/trophies.ts'
import { playBots } from '#shared/engine/bots.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { noteFeats, startFeats } from '#shared/engine/feats.ts'
import type { Game } from '#shared/engine/game.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { decodeReplay, encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { findGame, GAMES } from '#shared/games/index.ts'

const SEEDS = 30
const folderOf = (game: string) => join(import.meta.dirname, '../../fixtures/feats', game)

/** The tick on which any seat first does each feat. */
export function featTicks(recording: Recording): Map<string, number> {
  const run = checkRecording(recording, GAMES)
  const progress = startFeats(run)
  const ticks = new Map<string, number>()
  playToEnd(run, (_, events) => {
    noteFeats(progress, run, events)
    for (const feat of progress.flatMap(({ earned }) => earned))
      if (!ticks.has(feat)) ticks.set(feat, run.tick)
  })
  return ticks
}

export function readFeatRun(game: string, feat: string): Recording {
  return decodeReplay(readFileSync(join(folderOf(game), `${feat}.replay`)))
}

/** Stores a run, cut short, for each feat that it earns and that has none yet. Gives those still without. */
function keepFeatRuns(game: Game, recording: Recording): string[] {
  mkdirSync(folderOf(game.id), { recursive: true })
  const isMissing = (feat: string) => !readdirSync(folderOf(game.id)).includes(`${feat}.replay`)
  for (const [feat, tick] of featTicks(recording)) {
    if (!isMissing(feat)) continue
    const run = Run.from(game, recording)
    run.playBackTo(tick)
    run.forgetFuture()
    writeFileSync(join(folderOf(game.id), `${feat}.replay`), encodeReplay(run.recording()))
  }
  return featsOf(game).filter(isMissing)
}

if (process.argv[1] === import.meta.filename) {
  const [id = '', options = '{}', ...bots] = process.argv.slice(2)
  const game = findGame(id)!
  for (let seed = 0; seed < SEEDS; seed++) {
    const run = playBots(game, { options: JSON.parse(options), seed, bots, maxTicks: 30_000 })
    const missing = keepFeatRuns(game, run.recording())
    if (missing.length === 0) break
    if (seed === SEEDS - 1) console.log(`Still without a run: ${missing.join(', ')}`)
  }
}
