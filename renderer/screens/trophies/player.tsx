import type { ReactNode } from 'react'
import { useScores } from '#renderer/state/scores.ts'
import { playerName, setPlayer, useSettings } from '#renderer/state/settings.ts'
import { Button } from '#renderer/ui/button.tsx'
import { choose } from '#renderer/ui/dialogs.tsx'
import { askText, nameQuestion } from '#renderer/ui/text-entry.tsx'
import { tidyName } from '#shared/data/names.ts'
import { t } from './texts.ts'

const MOST_NAMES = 7

/** The most recent first, and each once. */
function otherNames(names: readonly string[], player: string): string[] {
  const folded = [player, ...names].map((name) => name.toLowerCase())
  return names.filter((name, index) => folded.indexOf(name.toLowerCase()) === index + 1).slice(0, MOST_NAMES)
}

async function choosePlayer(names: readonly string[]): Promise<void> {
  const answers = [
    ...names.map((name) => ({ value: name, label: name })),
    { value: null, label: t('someoneNew') },
  ]
  const chosen = names.length > 0 ? await choose({ title: t('who'), answers }) : null
  const name = chosen === null ? await askText(nameQuestion(t('yourName'), '')) : chosen
  if (name !== undefined) setPlayer(tidyName(name))
}

/** Shows who is playing, and changes it. */
export function PlayerButton(): ReactNode {
  const settings = useSettings()
  const player = playerName(settings)
  const scores = useScores()
  const press = (): Promise<void> =>
    choosePlayer(
      otherNames([...settings.recentNames, ...new Set(scores.map(({ name }) => name).reverse())], player),
    )
  return (
    <Button
      icon="person"
      className="player-button"
      data-action="who"
      aria-description={t('who')}
      onPress={press}
    >
      <bdi className="clipped">{player}</bdi>
    </Button>
  )
}
