import { create } from 'zustand'
import { logError } from '#renderer/host/bridge.ts'
import { describeSystemError } from '#renderer/i18n/system-errors.ts'
import { defineTexts, i18n } from '#renderer/i18n/texts.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { useArcade } from './arcade.ts'

const t = defineTexts('toasts', {
  en: { failed: 'That did not work: {{detail}}' },
  vi: { failed: 'Không thực hiện được: {{detail}}' },
})

export interface Toast {
  text: string
  tone: 'plain' | 'bad'
  topic: string
}

const SHOWN_MS = { plain: 4000, bad: 12_000 }
const MOST_AT_ONCE = 4

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }))

/** A message that needs no answer. It replaces an earlier one on its topic. */
export function toast(text: string, tone: Toast['tone'] = 'plain', topic = text): void {
  const shown = { text, tone, topic }
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.topic !== topic), shown].slice(-MOST_AT_ONCE),
  }))
  setTimeout(() => {
    useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== shown) }))
  }, SHOWN_MS[tone])
}

/** An error in the player's language, where the `problems` texts know its code. */
export function explain(error: unknown): string {
  if (error instanceof InputError && i18n.exists(error.code, { ns: 'problems' })) {
    const reason = describeSystemError(String(error.values.detail))
    return i18n.t(error.code, { ns: 'problems', replace: { ...error.values, reason } })
  }
  return t('failed', { detail: messageOf(error) })
}

export function report(error: unknown): void {
  if (!(error instanceof InputError)) logError(error)
  else if (error.code === 'disconnected') useArcade.setState({ isSaving: false })
  toast(explain(error), 'bad')
}
