import { useEffectEvent, useLayoutEffect, useMemo, type ReactNode } from 'react'
import type { PageProps } from '#renderer/cabinet.ts'
import { toast } from '#renderer/state/toasts.ts'
import { Button } from '#renderer/ui/button.tsx'
import { ControlGlyph, Prompt } from '#renderer/ui/glyphs.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { classic } from '#shared/games/arkanoid/modes.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { worldName } from '../deluxe/names.ts'
import { playing, playsDeluxeLevels } from '../levels/library.ts'
import { t as levelText } from '../levels/texts.ts'
import { Board } from './board.tsx'
import { isOutside, type Ink } from './drawing.ts'
import { hasBricks, open, startAfresh } from './files.tsx'
import { gridOf, levelOf, type Drawing, type Tool } from './grids.ts'
import { swatchPainter } from './pictures.ts'
import { COMMANDS, SHORTCUTS, useShortcuts, type Command } from './shortcuts.ts'
import {
  endStroke,
  eraseOutside,
  hasUnsavedWork,
  inkOf,
  load,
  nextWorld,
  restoreDraft,
  useEditor,
} from './store.ts'
import { t } from './texts.ts'
import './style.css'

const HELP: Partial<Record<Tool, 'movingHelp' | 'portalHelp'>> = {
  movingRight: 'movingHelp',
  movingLeft: 'movingHelp',
  portal: 'portalHelp',
}

function Swatch({ ink, world }: { ink: Ink; world: Drawing['world'] }): ReactNode {
  const paint = useMemo(() => swatchPainter(ink, world), [ink, world])
  return (
    <i className="arkanoid-swatch">
      <Painting paint={paint} />
    </i>
  )
}

interface CommandProps {
  name: Command
  isOn?: boolean
  /** Looks disabled, but can keep the focus, which a disabled button would lose. */
  isIdle?: boolean
  children?: ReactNode
}

function CommandButton({ name, isOn, isIdle, children }: CommandProps): ReactNode {
  return (
    <Button data-command={name} aria-pressed={isOn} aria-disabled={isIdle} onPress={COMMANDS[name].run}>
      {children}
      <span>{t(name)}</span>
      <ControlGlyph scheme={SHORTCUTS} control={name} />
    </Button>
  )
}

function Workbench({ test }: { test(this: void): void }): ReactNode {
  const editor = useEditor()
  const { world } = editor
  const grid = gridOf(editor)
  const outsideCount = editor.bricks.filter((brick) => isOutside(grid, brick)).length
  useShortcuts(test)
  return (
    <>
      <div className="arkanoid-tools">
        {grid.tools.map((tool) => (
          <CommandButton key={tool} name={tool} isOn={editor.tool === tool}>
            <Swatch ink={inkOf(editor, tool)} world={world} />
          </CommandButton>
        ))}
        <hr />
        <CommandButton name="mirror" isOn={editor.isMirrored} />
        {world === null ? (
          <CommandButton name="halfSteps" isOn={editor.hasHalfSteps} />
        ) : (
          <CommandButton name="colour" />
        )}
        <hr />
        <CommandButton name="undo" isIdle={editor.past.length === 0} />
        <CommandButton name="redo" isIdle={editor.future.length === 0} />
      </div>
      <Board />
      <div className="arkanoid-tools">
        <Button tone="primary" data-command="test" onPress={test}>
          <span>{t('test')}</span>
          <ControlGlyph scheme={SHORTCUTS} control="test" />
        </Button>
        <hr />
        <CommandButton name="save" />
        <Button data-command="open" onPress={open}>
          <span>{t('open')}</span>
        </Button>
        <Button data-command="new" onPress={() => startAfresh(world)}>
          <span>{t('new')}</span>
        </Button>
        <Button data-command="other-kind" onPress={() => startAfresh(world === null ? 1 : null)}>
          <span>{t(world === null ? 'newDeluxe' : 'newClassic')}</span>
        </Button>
        {world !== null && (
          <Button data-command="world" onPress={nextWorld}>
            <span>{t('world', { name: worldName(world) })}</span>
          </Button>
        )}
        {outsideCount === 0 ? (
          <p>{t(HELP[editor.tool] ?? 'help')}</p>
        ) : (
          <>
            <p className="arkanoid-outside">{t('outside', { count: outsideCount })}</p>
            <Button data-command="erase-outside" onPress={eraseOutside}>
              <span>{t('eraseOutside')}</span>
            </Button>
          </>
        )}
      </div>
    </>
  )
}

export function EditorPage({ mode, close, testPlay }: PageProps<Options>): ReactNode {
  // A blank page is of the kind that the chosen mode plays.
  const begin = useEffectEvent(() => {
    restoreDraft()
    const { bricks, world } = useEditor.getState()
    if (bricks.length === 0) load('', { bricks, world: playsDeluxeLevels(mode) ? (world ?? 1) : null })
  })
  useLayoutEffect(() => begin(), [])
  const editor = useEditor()
  const name = editor.name || t('untitled')
  const isUnsaved = hasUnsavedWork(editor)
  const test = (): void => {
    if (!hasBricks()) return
    const [options, tested] = playing(name, levelOf(editor), classic)
    testPlay(tested, { ...options, players: 1, startLevel: 1 })
  }
  const leave = (): void => {
    endStroke()
    if (isUnsaved) toast(t('kept'))
    close()
  }
  const facts = [
    name,
    levelText('brickCount', { count: editor.bricks.length }),
    ...(isUnsaved ? [t('unsaved')] : []),
  ]
  const prompts = (['eraseHere', 'nextTool'] as const).map((control) => (
    <Prompt key={control} scheme={SHORTCUTS} control={control}>
      {t(control)}
    </Prompt>
  ))
  return (
    <Page
      title={t('title')}
      subtitle={facts.join(' · ')}
      prompts={prompts}
      className={`arkanoid-editor ${editor.world === null ? '' : 'deluxe'}`}
      guard="asked"
      onBack={leave}
    >
      <Workbench test={test} />
    </Page>
  )
}
