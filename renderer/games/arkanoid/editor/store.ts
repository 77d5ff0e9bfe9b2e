// The editor's state lives outside its page, so that it outlasts a test-play.
import { create } from 'zustand'
import { clamp } from '#shared/engine/basics.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { keepDraft, readDraft } from './draft.ts'
import {
  cellsBetween,
  drawn,
  holds,
  isOutside,
  LAST_HALF_COLUMN,
  ROWS,
  withTwin,
  type Cell,
  type Tool,
} from './drawing.ts'

const MOST_UNDOS = 500

interface Editor {
  /** Empty until it is saved. */
  name: string
  bricks: Level
  /** The bricks as they were opened or last saved. */
  saved: Level
  past: Level[]
  future: Level[]
  tool: Tool
  isMirrored: boolean
  hasHalfSteps: boolean
  cursor: Cell
  /** While a button is held. All that it draws is one step to undo. */
  stroke: { tool: Tool; before: Level } | undefined
}

export const useEditor = create<Editor>(() => ({
  name: '',
  bricks: [],
  saved: [],
  past: [],
  future: [],
  tool: 'normal',
  isMirrored: false,
  hasHalfSteps: false,
  cursor: { halfColumn: 6, row: 8 },
  stroke: undefined,
}))

const { getState: editor, setState: set } = useEditor

export function hasUnsavedWork({ bricks, saved }: Editor): boolean {
  return bricks.length > 0 && String(bricks) !== String(saved)
}

/** In half columns. */
export function stepOf({ hasHalfSteps }: Editor): number {
  return hasHalfSteps ? 1 : 2
}

function commit(changes: Partial<Editor>): void {
  set(changes)
  const { name, bricks } = editor()
  keepDraft(hasUnsavedWork(editor()) ? { name, bricks } : undefined)
}

/** Takes up the work of an earlier visit, unless this one has its own. */
export function restoreDraft(): void {
  const draft = readDraft()
  if (draft && !hasUnsavedWork(editor())) set({ ...draft, saved: [] })
}

export function load(name: string, bricks: Level): void {
  commit({ name, bricks, saved: bricks, past: [], future: [], stroke: undefined })
}

export function markSaved(name: string, saved: Level): void {
  commit({ name, saved })
}

/** Follows a file to its new name. With none, the file is gone, and only unsaved work on it stays. */
export function followFile(from: string, to: string | undefined): void {
  restoreDraft()
  if (editor().name !== from) return
  if (to !== undefined) commit({ name: to })
  else if (hasUnsavedWork(editor())) commit({ saved: [] })
  else load('', [])
}

function drawOn(cells: readonly Cell[], tool: Tool): void {
  const { bricks, isMirrored } = editor()
  const targets = cells.flatMap((cell) => withTwin(cell, isMirrored))
  set({ bricks: targets.reduce((level, cell) => drawn(level, cell, tool), bricks) })
}

/** A tool erases where it would change nothing, so that one button both places and removes. */
export function beginStroke(wanted = editor().tool): void {
  endStroke()
  const { bricks, cursor } = editor()
  const tool = holds(bricks, cursor, wanted) ? 'erase' : wanted
  set({ stroke: { tool, before: bricks } })
  drawOn([cursor], tool)
}

export function endStroke(): void {
  const { stroke, bricks, past } = editor()
  if (!stroke) return
  set({ stroke: undefined })
  if (bricks !== stroke.before) commit({ past: [...past, stroke.before].slice(-MOST_UNDOS), future: [] })
}

export function eraseOutside(): void {
  endStroke()
  const { bricks } = editor()
  set({ stroke: { tool: 'erase', before: bricks }, bricks: bricks.filter((brick) => !isOutside(brick)) })
  endStroke()
}

export function moveCursor(to: Cell): void {
  const { cursor, stroke } = editor()
  if (to.halfColumn === cursor.halfColumn && to.row === cursor.row) return
  set({ cursor: to })
  if (stroke) drawOn(cellsBetween(cursor, to, stepOf(editor())), stroke.tool)
}

/** False at the edge of the board. */
export function nudgeCursor(across: number, down: number): boolean {
  const { cursor } = editor()
  moveCursor({
    halfColumn: clamp(cursor.halfColumn + across * stepOf(editor()), 0, LAST_HALF_COLUMN),
    row: clamp(cursor.row + down, 0, ROWS - 1),
  })
  return editor().cursor !== cursor
}

export function toggleHalfSteps(): void {
  const { hasHalfSteps, cursor } = editor()
  set({
    hasHalfSteps: !hasHalfSteps,
    cursor: { ...cursor, halfColumn: cursor.halfColumn - (cursor.halfColumn % 2) },
  })
}

export function undo(): void {
  endStroke()
  const { past, bricks, future } = editor()
  const before = past.at(-1)
  if (before) commit({ bricks: before, past: past.slice(0, -1), future: [bricks, ...future] })
}

export function redo(): void {
  endStroke()
  const { past, bricks, future } = editor()
  const [after, ...later] = future
  if (after) commit({ bricks: after, past: [...past, bricks], future: later })
}
