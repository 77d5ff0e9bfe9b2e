import { useLayoutEffect, type ReactNode } from 'react'
import type { PageProps } from '#renderer/cabinet.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import { toast } from '#renderer/state/toasts.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { ControlGlyph, Prompt } from '#renderer/ui/glyphs.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { BRICK } from '#shared/games/arkanoid/field.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { t as levelText } from '../levels/texts.ts'
import { paintBrick } from '../sprites/pieces.ts'
import { Board } from './board.tsx'
import { isOutside, TOOLS, type Tool } from './drawing.ts'
import { hasBricks, open, startAfresh } from './files.tsx'
import { COMMANDS, SHORTCUTS, useShortcuts, type Command } from './shortcuts.ts'
import { endStroke, eraseOutside, hasUnsavedWork, restoreDraft, useEditor } from './store.ts'
import { t } from './texts.ts'
import './style.css'

function toolPainter(tool: Tool): Painter {
  return (pen, { width, hues }) =>
    placed(pen, 0, 0, width / BRICK.width, () => {
      if (tool === 'erase') strokePath(pen, 'M1 1H24V9H1ZM10 2.8l5 4.4M15 2.8l-5 4.4', COLOURS.muted, 1)
      else paintBrick(pen, { x: 0, y: 0, kind: tool }, hues)
    })
}

const SWATCHES = TOOLS.map((tool) => ({ tool, paint: toolPainter(tool) }))

interface CommandProps {
  name: Command
  isOn?: boolean
  /** It stays in reach of the focus, which a disabled button would lose. */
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
  const outsideCount = editor.bricks.filter(isOutside).length
  useShortcuts(test)
  return (
    <>
      <div className="arkanoid-tools">
        {SWATCHES.map(({ tool, paint }) => (
          <CommandButton key={tool} name={tool} isOn={editor.tool === tool}>
            <i className="arkanoid-swatch">
              <Painting paint={paint} />
            </i>
          </CommandButton>
        ))}
        <hr />
        <CommandButton name="mirror" isOn={editor.isMirrored} />
        <CommandButton name="halfSteps" isOn={editor.hasHalfSteps} />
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
        <Button data-command="new" onPress={startAfresh}>
          <span>{t('new')}</span>
        </Button>
        {outsideCount === 0 ? (
          <p>{t('help')}</p>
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

export function EditorPage({ close, testPlay }: PageProps<Options>): ReactNode {
  useLayoutEffect(restoreDraft, [])
  const editor = useEditor()
  const name = editor.name || t('untitled')
  const isUnsaved = hasUnsavedWork(editor)
  const test = (): void => {
    if (hasBricks()) testPlay({ mode: 'classic', level: name, bricks: editor.bricks })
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
      className="arkanoid-editor"
      onBack={leave}
    >
      <Workbench test={test} />
    </Page>
  )
}
