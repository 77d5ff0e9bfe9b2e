import type { MazeRequest } from '#shared/maze/generate.ts'
import { traceMaze } from '#shared/maze/trace.ts'

self.addEventListener('message', ({ data }: MessageEvent<MazeRequest>) => self.postMessage(traceMaze(data)))
