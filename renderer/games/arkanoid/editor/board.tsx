import { useEffect, useMemo, useRef, type CSSProperties, type PointerEvent, type ReactNode } from 'react'
import { playSound } from '#renderer/audio/synth.ts'
import type { Source } from '#renderer/input/devices.ts'
import { fillRounded, placed, withAlpha, type Painter } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { useDeviceInput, useMenuInput } from '#renderer/ui/layer.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { range } from '#shared/engine/basics.ts'
import { BRICK, FIELD, PLATFORM } from '#shared/games/arkanoid/field.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { bricksOf } from '#shared/games/arkanoid/state.ts'
import { SOUNDS } from '../sounds.ts'
import { paintBall, paintBrick, paintPlatform } from '../sprites/pieces.ts'
import { paintSky, skyOf } from '../sprites/scenery.ts'
import { cellAt, cornerOf, isOutside, nearestCell, ROWS, withTwin, type Cell } from './drawing.ts'
import { beginStroke, endStroke, moveCursor, nudgeCursor, stepOf, useEditor } from './store.ts'
import { t } from './texts.ts'

const SIZE = { width: FIELD.width, height: PLATFORM.y + 16 }
const GRID_HEIGHT = ROWS * BRICK.height
const MOVES = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] } as const
const RIGHT_BUTTON = 2

/** A crossed box at the grid's edge for each place beyond which there are bricks. */
function outsideMarks(level: Level): string {
  const marks = level.filter(isOutside).map((brick) => {
    const { x, y } = cornerOf(nearestCell(brick))
    const [width, height] = [BRICK.width - 2, BRICK.height - 2]
    return `M${x + 1} ${y + 1}h${width}v${height}h${-width}zl${width} ${height}m0 ${-height}l${-width} ${height}`
  })
  return [...new Set(marks)].join('')
}

function boardPainter(level: Level, isMirrored: boolean): Painter {
  const columns = range(FIELD.width / BRICK.width).map(
    (column) => `M${column * BRICK.width} 0V${GRID_HEIGHT}`,
  )
  const rows = range(ROWS + 1).map((row) => `M0 ${row * BRICK.height}H${FIELD.width}`)
  return (pen, { width, hues }) =>
    placed(pen, 0, 0, width / SIZE.width, () => {
      paintSky(pen, { x: 0, y: 0, ...SIZE }, skyOf(1))
      strokePath(pen, [...columns, ...rows].join(''), withAlpha(COLOURS.muted, 0.2), 0.5)
      fillRounded(pen, { x: 0, y: GRID_HEIGHT, ...SIZE }, 0, withAlpha(COLOURS.field, 0.6))
      paintPlatform(pen, (FIELD.width - PLATFORM.width) / 2, PLATFORM.y, hues.green)
      paintBall(pen, FIELD.width / 2, PLATFORM.y - 3, false, hues)
      for (const brick of bricksOf(level)) paintBrick(pen, brick, hues)
      strokePath(pen, outsideMarks(level), COLOURS.gold, 0.8)
      pen.setLineDash([4, 4])
      if (isMirrored) strokePath(pen, `M${FIELD.width / 2} 0V${GRID_HEIGHT}`, hues.cyan, 0.8)
    })
}

function placeOf(cell: Cell): CSSProperties {
  const { x, y } = cornerOf(cell)
  const across = (units: number): string => `${(100 * units) / SIZE.width}%`
  const down = (units: number): string => `${(100 * units) / SIZE.height}%`
  return { left: across(x), top: down(y), width: across(BRICK.width), height: down(BRICK.height) }
}

function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
  const { left, top, width } = currentTarget.getBoundingClientRect()
  const scale = SIZE.width / width
  moveCursor(cellAt((clientX - left) * scale, (clientY - top) * scale, stepOf(useEditor.getState())))
}

function press(event: PointerEvent): void {
  event.currentTarget.setPointerCapture(event.pointerId)
  follow(event)
  beginStroke(event.button === RIGHT_BUTTON ? 'erase' : undefined)
}

/** The menus report either Enter key as the main one. */
function nameOf(source: Source): string | number {
  return source.kind === 'key' ? source.code.replace('NumpadEnter', 'Enter') : source.button
}

function soundChanges(): () => void {
  return useEditor.subscribe(({ bricks }, before) => {
    if (bricks !== before.bricks)
      playSound(bricks.length < before.bricks.length ? SOUNDS.wall : SOUNDS.platform)
  })
}

/** The level being drawn. Moving the cursor off its side leads to the buttons. */
export function Board(): ReactNode {
  const { bricks, cursor, isMirrored, stroke } = useEditor()
  const board = useRef<HTMLDivElement>(null)
  const heldButton = useRef<string | number>(undefined)
  const paint = useMemo(() => boardPainter(bricks, isMirrored), [bricks, isMirrored])

  useEffect(soundChanges, [])
  useMenuInput((action, { source }) => {
    if (document.activeElement !== board.current || action === 'back') return false
    if (action !== 'confirm') {
      const [across, down] = MOVES[action]
      return nudgeCursor(across, down) || down !== 0 || stroke !== undefined
    }
    heldButton.current = nameOf(source)
    beginStroke()
    return true
  })
  useDeviceInput((event) => {
    const isLetGo = event.type === 'release' && nameOf(event.source) === heldButton.current
    if (isLetGo || event.type === 'release-all' || event.type === 'disconnect') endStroke()
  })

  return (
    <div
      ref={board}
      className="arkanoid-board"
      style={{ aspectRatio: SIZE.width / SIZE.height }}
      role="application"
      tabIndex={0}
      data-autofocus
      aria-label={t('board', { column: cursor.halfColumn / 2 + 1, row: cursor.row + 1 })}
      onPointerDown={press}
      onPointerMove={follow}
      onLostPointerCapture={endStroke}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Painting paint={paint} />
      {withTwin(cursor, isMirrored).map((cell, index) => (
        <span key={index} className="arkanoid-cursor" data-twin={index > 0} style={placeOf(cell)} />
      ))}
    </div>
  )
}
