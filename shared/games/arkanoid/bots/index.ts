import { chaser } from './chaser.ts'
import { slicer } from './slicer.ts'

export const BOTS = { chaser, slicer }
