import type { ReactNode } from 'react'
import type { Arrival } from '#renderer/input/guard.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { ControlGlyph, Prompt } from './glyphs.tsx'
import { Icon } from './icon.tsx'
import { Layer } from './layer.tsx'
import { t } from './texts.ts'

interface Props {
  title: string
  subtitle?: ReactNode
  /** At the right end of the heading. */
  aside?: ReactNode
  /** More prompts for the footer. */
  prompts?: ReactNode
  /** Leaves the words out of the footer, on a screen that must have few words. */
  isBrief?: boolean
  className?: string
  guard?: Arrival
  onBack(this: void): void
  children: ReactNode
}

/** The frame of a menu screen: its heading, and the prompts at its foot. */
export function Page({
  title,
  subtitle,
  aside,
  prompts,
  isBrief,
  className = '',
  guard,
  onBack,
  children,
}: Props): ReactNode {
  return (
    <Layer className="page" guard={guard} onBack={onBack}>
      <header>
        <h1>{title}</h1>
        <p>{subtitle}</p>
        {aside}
      </header>
      <div className={`page-body ${className}`}>{children}</div>
      <footer>
        {/* For the mouse. Keys and pads have Back itself. */}
        <button type="button" className="prompt" tabIndex={-1} onClick={onBack}>
          <ControlGlyph scheme={MENU} control="back" />
          <span className={isBrief ? 'unseen' : ''}>{t('back')}</span>
          {isBrief && <Icon name="left" />}
        </button>
        {!isBrief && (
          <Prompt scheme={MENU} control="confirm">
            {t('choose')}
          </Prompt>
        )}
        {prompts}
      </footer>
    </Layer>
  )
}
