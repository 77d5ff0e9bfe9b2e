import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { preferenceOf, setPreference, useSettings } from '#renderer/state/settings.ts'
import { Stepper } from '#renderer/ui/stepper.tsx'

export function PreferenceRows({ cabinet }: { cabinet: Cabinet }): ReactNode {
  useSettings()
  const { id } = cabinet.game
  return cabinet
    .preferences?.()
    .map((choice) => (
      <Stepper
        key={choice.key}
        name={choice.key}
        label={choice.label}
        values={choice.values}
        value={preferenceOf(id, choice)}
        onChange={(value) => setPreference(id, choice.key, value)}
      />
    ))
}
