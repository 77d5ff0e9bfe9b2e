import { defineTexts } from '#renderer/i18n/texts.ts'
import { windy } from '#shared/games/example/windy.ts'
import { calmCard } from './cards.tsx'

const t = defineTexts('example-windy', {
  en: { name: 'Windy', line: 'The wind blows them along', leaderboard: 'Windy · {{seconds}} s' },
  vi: { name: 'Lộng gió', line: 'Gió thổi đom đóm bay', leaderboard: 'Lộng gió · {{seconds}} giây' },
})

export const windyCard: typeof calmCard = {
  ...calmCard,
  mode: windy,
  name: () => t('name'),
  line: () => t('line'),
  names: { leaderboard: ({ seconds }) => t('leaderboard', { seconds }) },
}
