import { useEffect } from 'react'
import { fixedMatch } from '#renderer/input/bindings.ts'
import { PAD, type Scheme } from '#renderer/input/controls.ts'
import { report } from '#renderer/state/toasts.ts'
import { useHasDialog } from '#renderer/ui/dialogs.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { save } from './files.tsx'
import {
  beginStroke,
  chooseTool,
  endStroke,
  nextColour,
  nextTool,
  redo,
  toggleHalfSteps,
  undo,
  useEditor,
} from './store.ts'
import { t } from './texts.ts'

const { setState: set } = useEditor

/** What the editor can do, each with its key and its button. */
export const COMMANDS = {
  normal: { key: 'Digit1', run: () => chooseTool('normal') },
  hard: { key: 'Digit2', run: () => chooseTool('hard') },
  erase: { key: 'Digit3', run: () => chooseTool('erase') },
  unbreakable: { key: 'Digit4', run: () => chooseTool('unbreakable') },
  explosive: { key: 'Digit5', run: () => chooseTool('explosive') },
  gift: { key: 'Digit6', run: () => chooseTool('gift') },
  movingRight: { key: 'Digit7', run: () => chooseTool('movingRight') },
  movingLeft: { key: 'Digit8', run: () => chooseTool('movingLeft') },
  portal: { key: 'Digit9', run: () => chooseTool('portal') },
  nextTool: { key: 'KeyE', button: PAD.top, run: nextTool },
  colour: { key: 'KeyC', run: nextColour },
  eraseHere: {
    key: 'KeyX',
    button: PAD.left,
    run: () => {
      beginStroke('erase')
      endStroke()
    },
  },
  mirror: {
    key: 'KeyM',
    button: PAD.leftTrigger,
    run: () => set(({ isMirrored }) => ({ isMirrored: !isMirrored })),
  },
  halfSteps: { key: 'KeyH', button: PAD.rightTrigger, run: toggleHalfSteps },
  undo: { key: 'KeyZ', button: PAD.leftShoulder, run: undo },
  redo: { key: 'KeyY', button: PAD.rightShoulder, run: redo },
  save: { key: 'KeyV', button: PAD.select, run: () => void save().catch(report) },
}

export type Command = keyof typeof COMMANDS

const BINDINGS: Record<string, { key: string; button?: number }> = {
  ...COMMANDS,
  test: { key: 'KeyT', button: PAD.start },
}

export const SHORTCUTS: Scheme = {
  id: 'arkanoid-editor',
  controls: Object.fromEntries(
    Object.entries(BINDINGS).map(([name, { key, button }]) => [
      name,
      { label: () => t(name as Command), keys: [key], buttons: button === undefined ? [] : [button] },
    ]),
  ),
}

/** The shortcuts that every other editor has. */
function onKeyDown(event: KeyboardEvent): void {
  const commands: Record<string, Command> = { z: event.shiftKey ? 'redo' : 'undo', y: 'redo', s: 'save' }
  const command = event.ctrlKey || event.metaKey ? commands[event.key.toLowerCase()] : undefined
  if (!command) return
  event.preventDefault()
  COMMANDS[command].run()
}

export function useShortcuts(test: () => void): void {
  useDeviceInput((event) => {
    const name = event.type === 'press' ? fixedMatch(SHORTCUTS, event.source)?.control : undefined
    if (name === 'test') test()
    else if (name) COMMANDS[name as Command].run()
    return name !== undefined
  })
  const hasDialog = useHasDialog()
  useEffect(() => {
    if (hasDialog) return undefined
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [hasDialog])
}
