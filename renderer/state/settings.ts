import { call } from '#renderer/host/bridge.ts'
import { defaultName, isDefaultName, shownName } from '#renderer/i18n/seat-names.ts'
import { i18n } from '#renderer/i18n/texts.ts'
import { applyTokens } from '#renderer/theme/tokens.ts'
import type { Language, Settings } from '#shared/data/settings.ts'
import { useArcade } from './arcade.ts'
import { report } from './toasts.ts'

export type ChoiceValue = string | number | boolean

const RECENT_NAME_COUNT = 6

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

/** Who is playing: whose medals the shelf shows, and whose name a lone player is offered. */
export function playerName({ player, recentNames }: Settings): string {
  return shownName(player || (recentNames[0] ?? defaultName({ kind: 'person', name: '' }, 0)))
}

export function setPlayer(name: string): void {
  rememberName(name)
  updateSettings({ player: name })
}

export function rememberName(name: string): void {
  if (isDefaultName(name)) return
  const others = settings().recentNames.filter((other) => other.toLowerCase() !== name.toLowerCase())
  // Who is playing stays who it was, even if that was only by being the most recent.
  const player = settings().player || (settings().recentNames[0] ?? '')
  updateSettings({ player, recentNames: [name, ...others].slice(0, RECENT_NAME_COUNT) })
}

/** The furthest stage of a game that people have come to. The first is always open. */
export function reachedIn(game: string): number {
  return settings().reached[game] ?? 1
}

export function noteReached(game: string, stage: number): void {
  if (stage > reachedIn(game)) updateSettings({ reached: { ...settings().reached, [game]: stage } })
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
