import { InvalidArgumentError, Option } from 'commander'
import { at, type Size } from '#shared/engine/basics.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { ALGORITHM_IDS, type AlgorithmId } from '#shared/maze/algorithms/index.ts'
import { generateMaze, LABYRINTH_SIDE, MAZE_STYLES, type MazeStyle } from '#shared/maze/generate.ts'
import { LOOP_AMOUNTS, type Loops } from '#shared/maze/loops.ts'
import { wholeNumber } from './flags.ts'
import { seedsFrom } from './series.ts'
import { outputClosed, say, writeAndWait } from './terminal.ts'

const BATCH_LENGTH = 32_000

export interface MazeFlags {
  algorithm: AlgorithmId
  style: MazeStyle
  size?: Size
  loops: Loops
  seed?: number
  count: number
  list?: boolean
}

function parseSize(text: string): Size {
  const match = /^(\d+)[x×](\d+)$/i.exec(text)
  if (!match) throw new InvalidArgumentError('It must be a width and a height, such as 41x31.')
  return { width: Number(match[1]), height: Number(match[2]) }
}

export function mazeFlags(): Option[] {
  const { min, max } = LABYRINTH_SIDE
  return [
    new Option('--algorithm <id>', 'how it is carved').choices(ALGORITHM_IDS).default(at(ALGORITHM_IDS, 0)),
    new Option('--style <style>', 'how it is shaped').choices(MAZE_STYLES).default(at(MAZE_STYLES, 0)),
    new Option('--size <WxH>', `of a labyrinth: ${min}x${min} to ${max}x${max}`).argParser(parseSize),
    new Option('--loops <amount>', "opened in a labyrinth's dead ends").choices(LOOP_AMOUNTS).default('none'),
    new Option('--count <n>', 'how many to print').argParser(wholeNumber(1, MAX_SEED)).default(1),
    new Option('--list', 'list the algorithms'),
  ]
}

export async function printMazes({
  algorithm,
  style,
  size,
  loops,
  seed: first,
  count,
  list,
}: MazeFlags): Promise<void> {
  if (list) return say(ALGORITHM_IDS.join('\n'))
  let batch = ''
  let gap = ''
  for (const seed of seedsFrom(first, count)) {
    batch += `${gap}${generateMaze({ algorithm, style, ...size, loops, seed }).join('\n')}\n`
    gap = '\n'
    if (batch.length < BATCH_LENGTH) continue
    await writeAndWait(batch)
    if (outputClosed.aborted) return
    batch = ''
  }
  await writeAndWait(batch)
}
