import { MAX_COMPANY } from '#shared/data/players.ts'
import { LANGUAGES, type Language } from '#shared/data/settings.ts'
import { range } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { currentLanguage, defineTexts, i18n } from './texts.ts'

const t = defineTexts('seats', {
  en: { playerNumber: 'Player {{number}}', botNumber: 'Bot {{number}}' },
  vi: { playerNumber: 'Người {{number}}', botNumber: 'Máy {{number}}' },
})

type Translations = Map<string, Record<Language, string>>

/** Scores, saves and replays hold a default name in the language of their day, so each is known in all. */
function translationsOf(key: string): Translations {
  return new Map(
    range(MAX_COMPANY).flatMap((seat) => {
      const say = (lng: Language): string => i18n.t(key, { ns: 'seats', lng, replace: { number: seat + 1 } })
      const names = { en: say('en'), vi: say('vi') }
      return LANGUAGES.map((language) => [names[language], names] as const)
    }),
  )
}

const PLAYERS = translationsOf('playerNumber')
const BOTS = translationsOf('botNumber')

export function defaultName(seat: Seat, index: number): string {
  return t(isPerson(seat) ? 'playerNumber' : 'botNumber', { number: index + 1 })
}

/** A person's default name follows the language. Any other stays as it was typed. */
export function shownName(name: string, language = currentLanguage()): string {
  return PLAYERS.get(name)?.[language] ?? name
}

export function shownSeats(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => ({
    ...seat,
    name: (isPerson(seat) ? PLAYERS : BOTS).get(seat.name)?.[currentLanguage()] ?? seat.name,
  }))
}
