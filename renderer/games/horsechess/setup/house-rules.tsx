import type { ReactNode } from 'react'
import type { SetupProps } from '#renderer/cabinet.ts'
import { guardInput } from '#renderer/input/stale-presses.ts'
import { Button } from '#renderer/ui/button.tsx'
import type { Options } from '#shared/games/horsechess/options.ts'
import {
  HOUSE_RULES,
  changedRules,
  rulesOf,
  switched,
  type HouseRules as Switches,
  type Rules,
} from '#shared/games/horsechess/rules.ts'
import { t } from './texts.ts'

const NO_HOUSE_RULES = { doubles: false, ...Object.fromEntries(HOUSE_RULES.map((key) => [key, undefined])) }

function describe(value: Switches[keyof Switches]): string {
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no')
  return typeof value === 'number' ? String(value) : t(value)
}

/** `preset` and `name` are the chosen mode's rules and name. */
type HouseRulesProps = SetupProps<Options> & { preset: Rules; name: string }

/** The rules in force, as switches: a press goes on to the next value. Those that differ from the card are lit. */
export function HouseRules({ options, change, preset, name }: HouseRulesProps): ReactNode {
  const rules = rulesOf(preset, options)
  const changed = changedRules(preset, options)
  const reset = (): void => {
    change(NO_HOUSE_RULES)
    // This button disappears and the focus moves to Play, so a double press must not start the game.
    guardInput('asked')
  }
  return (
    <div className="horsechess-rules" role="group" aria-label={t('houseRules')}>
      <h2>{t('houseRules')}</h2>
      {changed.length > 0 && (
        <Button
          icon="again"
          data-action="reset-rules"
          aria-description={t('resetHint', { match: name })}
          onPress={reset}
        >
          {t('reset')}
        </Button>
      )}
      {HOUSE_RULES.map((key) => (
        <Button
          key={key}
          data-rule={key}
          data-changed={changed.includes(key) || undefined}
          aria-description={t(`${key}Hint`)}
          onPress={() => change(switched(preset, options, key))}
        >
          <small>{t(key)}</small> {describe(rules[key])}
        </Button>
      ))}
    </div>
  )
}
