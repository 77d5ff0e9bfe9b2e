// The editor's state lives outside its page, so that it outlasts a test-play.
import { create } from 'zustand'
import { at } from '#shared/engine/basics.ts'
import { WORLDS } from '#shared/games/arkanoid/deluxe/field.ts'
import { BRICK_COLOURS, SIGNS } from '#shared/games/arkanoid/deluxe/level.ts'
import { HARD_TYPE, NORMAL_TYPE } from '#shared/games/arkanoid/level.ts'
import { keepDraft, readDraft } from './draft.ts'
import {
  cellsBetween,
  drawn,
  holds,
  isOutside,
  withinGrid,
  withMirrorImage,
  type Cell,
  type Ink,
} from './drawing.ts'
import { gridOf, TOOL_SIGNS, type Drawing, type DrawnBrick, type Tool } from './grids.ts'

const COLOUR_SIGNS = Object.keys(BRICK_COLOURS)
const MOST_UNDOS = 500

interface Editor extends Drawing {
  /** Empty until it is saved. */
  name: string
  /** As it was opened or last saved, if its file is still there. */
  saved: Drawing | undefined
  past: Drawing[]
  future: Drawing[]
  tool: Tool
  /** The sign of Deluxe's plain bricks. */
  colour: string
  isMirrored: boolean
  hasHalfSteps: boolean
  cursor: Cell
  /** While a button is held. All that it draws is one step to undo. */
  stroke: { ink: Ink; before: DrawnBrick[] } | undefined
}

export const useEditor = create<Editor>(() => ({
  name: '',
  bricks: [],
  world: null,
  saved: undefined,
  past: [],
  future: [],
  tool: 'normal',
  colour: 'o',
  isMirrored: false,
  hasHalfSteps: false,
  cursor: { halfColumn: 6, row: 8 },
  stroke: undefined,
}))

const { getState: editor, setState: set } = useEditor

export function hasUnsavedWork({ bricks, world, saved }: Editor): boolean {
  return bricks.length > 0 && (world !== saved?.world || String(bricks) !== String(saved.bricks))
}

/** In half columns. */
export function stepOf({ hasHalfSteps }: Editor): number {
  return hasHalfSteps ? 1 : 2
}

export function inkOf({ world, colour }: Editor, tool: Tool): Ink {
  if (tool === 'erase') return tool
  if (world === null) return tool === 'hard' ? HARD_TYPE : NORMAL_TYPE
  return SIGNS.indexOf(tool === 'normal' ? colour : TOOL_SIGNS[tool])
}

export function chooseTool(tool: Tool): void {
  if (gridOf(editor()).tools.includes(tool)) set({ tool })
}

function after<Item>(items: readonly Item[], item: Item): Item {
  return at(items, (items.indexOf(item) + 1) % items.length)
}

export function nextTool(): void {
  chooseTool(after(gridOf(editor()).tools, editor().tool))
}

export function nextColour(): void {
  if (editor().world !== null) set({ tool: 'normal', colour: after(COLOUR_SIGNS, editor().colour) })
}

export function nextWorld(): void {
  endStroke()
  const { bricks, world } = editor()
  if (world !== null) commit({ world: (world % WORLDS.length) + 1, ...undoableTo({ bricks, world }) })
}

function undoableTo(before: Drawing): Partial<Editor> {
  return { past: [...editor().past, before].slice(-MOST_UNDOS), future: [] }
}

function commit(changes: Partial<Editor>): void {
  set(changes)
  const { name, bricks, world } = editor()
  keepDraft(hasUnsavedWork(editor()) ? { name, bricks, world } : undefined)
}

/** What must not be carried over from one kind of level to the other. */
function switchedTo(drawing: Drawing): Partial<Editor> {
  const { cursor } = editor()
  if (gridOf(drawing) === gridOf(editor())) return {}
  const onGrid = withinGrid(gridOf(drawing), {
    ...cursor,
    halfColumn: cursor.halfColumn - (cursor.halfColumn % 2),
  })
  return { past: [], future: [], tool: 'normal', hasHalfSteps: false, cursor: onGrid }
}

/** Takes up the work of an earlier visit, unless this one has its own. */
export function restoreDraft(): void {
  const draft = readDraft()
  if (draft && !hasUnsavedWork(editor())) commit({ ...switchedTo(draft), ...draft, saved: undefined })
}

export function load(name: string, drawing: Drawing): void {
  commit({
    ...switchedTo(drawing),
    ...drawing,
    name,
    saved: drawing,
    past: [],
    future: [],
    stroke: undefined,
  })
}

export function markSaved(name: string, saved: Drawing): void {
  commit({ name, saved })
}

/** Call when a level file is renamed, or with no `to`, deleted. A deleted one stays open only if it has unsaved work. */
export function followFile(from: string, to: string | undefined): void {
  restoreDraft()
  if (editor().name !== from) return
  if (to !== undefined) commit({ name: to })
  else if (hasUnsavedWork(editor())) commit({ saved: undefined })
  else load('', { bricks: [], world: editor().world })
}

function drawOn(cells: readonly Cell[], ink: Ink): void {
  const { bricks, isMirrored } = editor()
  const grid = gridOf(editor())
  const targets = cells.flatMap((cell) => withMirrorImage(grid, cell, isMirrored))
  set({ bricks: targets.reduce((level, cell) => drawn(grid, level, cell, ink), bricks) })
}

/** A tool erases where it would change nothing, so that one button both places and removes. */
export function beginStroke(tool = editor().tool): void {
  endStroke()
  const { bricks, cursor } = editor()
  const wanted = inkOf(editor(), tool)
  const ink = holds(gridOf(editor()), bricks, cursor, wanted) ? 'erase' : wanted
  set({ stroke: { ink, before: bricks } })
  drawOn([cursor], ink)
}

export function endStroke(): void {
  const { stroke, bricks, world } = editor()
  if (!stroke) return
  set({ stroke: undefined })
  if (bricks !== stroke.before) commit(undoableTo({ bricks: stroke.before, world }))
}

export function eraseOutside(): void {
  endStroke()
  const { bricks } = editor()
  set({
    stroke: { ink: 'erase', before: bricks },
    bricks: bricks.filter((brick) => !isOutside(gridOf(editor()), brick)),
  })
  endStroke()
}

export function moveCursor(to: Cell): void {
  const { cursor, stroke } = editor()
  if (to.halfColumn === cursor.halfColumn && to.row === cursor.row) return
  set({ cursor: to })
  if (stroke) drawOn(cellsBetween(cursor, to, stepOf(editor())), stroke.ink)
}

/** False at the edge of the board. */
export function nudgeCursor(across: number, down: number): boolean {
  const { cursor } = editor()
  const halfColumn = cursor.halfColumn + across * stepOf(editor())
  moveCursor(withinGrid(gridOf(editor()), { halfColumn, row: cursor.row + down }))
  return editor().cursor !== cursor
}

export function toggleHalfSteps(): void {
  const { hasHalfSteps, cursor, world } = editor()
  set({
    hasHalfSteps: !hasHalfSteps && world === null,
    cursor: { ...cursor, halfColumn: cursor.halfColumn - (cursor.halfColumn % 2) },
  })
}

export function undo(): void {
  endStroke()
  const { past, bricks, world, future } = editor()
  const before = past.at(-1)
  if (before) commit({ ...before, past: past.slice(0, -1), future: [{ bricks, world }, ...future] })
}

export function redo(): void {
  endStroke()
  const { past, bricks, world, future } = editor()
  const [next, ...later] = future
  if (next) commit({ ...next, past: [...past, { bricks, world }], future: later })
}
