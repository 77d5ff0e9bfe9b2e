import { call } from '#renderer/host/bridge.ts'
import { i18n } from '#renderer/i18n/texts.ts'
import { applyTokens } from '#renderer/theme/tokens.ts'
import type { Language, Settings } from '#shared/data/settings.ts'
import { useArcade } from './arcade.ts'
import { report } from './toasts.ts'

export type ChoiceValue = string | number | boolean

export function settings(): Settings {
  return useArcade.getState().settings
}

export function useSettings(): Settings {
  return useArcade((arcade) => arcade.settings)
}

export function languageOf({ language }: Settings): Language {
  return language ?? (navigator.language.toLowerCase().startsWith('vi') ? 'vi' : 'en')
}

export function isMotionReduced({ motion }: Settings): boolean {
  return motion === 'system' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced'
}

/** Makes the page follow the settings, without storing them. */
export function applySettings(next: Settings): void {
  const root = document.documentElement
  root.lang = languageOf(next)
  root.dataset.motion = isMotionReduced(next) ? 'reduced' : 'full'
  if (i18n.language !== root.lang) void i18n.changeLanguage(root.lang)
  applyTokens(root, next.palette)
  useArcade.setState({ settings: next })
}

export function updateSettings(changes: Partial<Settings>): void {
  const before = settings()
  applySettings({ ...before, ...changes })
  call('saveSettings', { before, after: settings() }).catch(report)
}

/** A game's preference; its first value if none that it offers is stored. */
export function preferenceOf(
  game: string,
  choice: { key: string; values: readonly { value: ChoiceValue }[] },
): ChoiceValue | undefined {
  const stored = settings().preferences[game]?.[choice.key]
  return (choice.values.find(({ value }) => value === stored) ?? choice.values[0])?.value
}

export function setPreference(game: string, key: string, value: ChoiceValue): void {
  const { preferences } = settings()
  updateSettings({ preferences: { ...preferences, [game]: { ...preferences[game], [key]: value } } })
}
