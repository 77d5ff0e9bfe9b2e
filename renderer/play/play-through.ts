import { checkRecording, playToEnd, reportingProgress } from '#shared/engine/check-recording.ts'
import { noteFeats, startFeats, type FeatProgress } from '#shared/engine/feats.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'
import type { Keyframe } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { GAMES } from '#shared/games/index.ts'

/** A recording that has been played through, with the keyframes to seek in it. The last is its end. */
export interface CheckedRecording {
  recording: Recording
  keyframes: Keyframe[]
  feats: FeatProgress[]
}

/** Takes a recording, or the bytes of a replay file. */
export function playThrough(
  source: Recording | Uint8Array,
  onProgress: (fraction: number) => void = () => {},
): CheckedRecording {
  const recording = source instanceof Uint8Array ? decodeReplay(source) : source
  const run = checkRecording(recording, GAMES)
  const timeline = new Timeline(run)
  const report = reportingProgress((percent) => onProgress(percent / 100))
  const feats = startFeats(run)
  playToEnd(run, (_, events) => {
    noteFeats(feats, run, events)
    timeline.note()
    report(run)
  })
  return { recording, keyframes: [...timeline.keyframes, run.keyframe()], feats }
}
