import { useEffect, useMemo, useRef, type CSSProperties, type PointerEvent, type ReactNode } from 'react'
import { playSound } from '#renderer/audio/synth.ts'
import type { Source } from '#renderer/input/devices.ts'
import { useDeviceInput, useMenuInput } from '#renderer/ui/layer.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { SOUNDS } from '../sounds.ts'
import { cellAt, cornerOf, withMirrorImage, type Cell } from './drawing.ts'
import { gridOf, type Drawing } from './grids.ts'
import { boardPainter, boardSize } from './pictures.ts'
import { beginStroke, endStroke, moveCursor, nudgeCursor, stepOf, useEditor } from './store.ts'
import { t } from './texts.ts'

const MOVES = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] } as const
const RIGHT_BUTTON = 2

function placeOf(drawing: Drawing, cell: Cell): CSSProperties {
  const [grid, size] = [gridOf(drawing), boardSize(drawing)]
  const { x, y } = cornerOf(grid, cell)
  const across = (units: number): string => `${(100 * units) / size.width}%`
  const down = (units: number): string => `${(100 * units) / size.height}%`
  return { left: across(x), top: down(y), width: across(grid.brick.width), height: down(grid.brick.height) }
}

function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
  const editor = useEditor.getState()
  const { left, top, width } = currentTarget.getBoundingClientRect()
  const scale = boardSize(editor).width / width
  moveCursor(cellAt(gridOf(editor), (clientX - left) * scale, (clientY - top) * scale, stepOf(editor)))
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
  const { bricks, world, cursor, isMirrored, stroke } = useEditor()
  const size = boardSize({ world })
  const board = useRef<HTMLDivElement>(null)
  const heldButton = useRef<string | number>(undefined)
  const paint = useMemo(() => boardPainter({ bricks, world }, isMirrored), [bricks, world, isMirrored])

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
      style={{ aspectRatio: size.width / size.height }}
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
      {withMirrorImage(gridOf({ world }), cursor, isMirrored).map((cell, index) => (
        <span
          key={index}
          className="arkanoid-cursor"
          data-mirrored={index > 0}
          style={placeOf({ bricks, world }, cell)}
        />
      ))}
    </div>
  )
}
