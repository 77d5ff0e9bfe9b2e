import { catcher } from './catcher.ts'
import { slicer } from './slicer.ts'

export const BOTS = { catcher, slicer }
