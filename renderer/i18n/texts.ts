import { createInstance } from 'i18next'
import { LANGUAGES, type Language } from '#shared/data/settings.ts'

export const i18n = createInstance()

void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  supportedLngs: LANGUAGES,
  resources: {},
  initAsync: false,
  // Keys are flat. React and the canvas write text as text, so nothing needs escaping.
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false },
})

/** A key with the ending `_one` or `_other` is called without it, and with a `count`. */
type CalledAs<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key

export type Values = Record<string, string | number>
export type Translate<Key extends string> = (key: Key, values?: Values) => string

/** Registers a set of texts. The types demand a Vietnamese text for each English one, and a known key in each call. */
export function defineTexts<Key extends string>(
  namespace: string,
  texts: { en: Record<Key, string>; vi: Record<NoInfer<Key>, string> },
): Translate<CalledAs<Key>> {
  for (const language of LANGUAGES) i18n.addResourceBundle(language, namespace, texts[language])
  // Panels and views ask for the same labels many times a second, and a look-up in i18next is not cheap.
  const labels = { en: new Map<string, string>(), vi: new Map<string, string>() }
  return (key, values) => {
    // Vietnamese has no plural, so i18next would never choose its `_one`, which may say something else altogether.
    const form = values?.count === 1 && `${key}_one` in texts.en ? `${key}_one` : key
    if (values) return i18n.t(form, { ns: namespace, replace: values, count: countOf(values) })
    const known = labels[currentLanguage()]
    const label = known.get(key) ?? i18n.t(key, { ns: namespace })
    known.set(key, label)
    return label
  }
}

function countOf(values: Values): number | undefined {
  return typeof values.count === 'number' ? values.count : undefined
}

export function currentLanguage(): Language {
  return i18n.language === 'vi' ? 'vi' : 'en'
}

const numberFormats = { en: new Intl.NumberFormat('en'), vi: new Intl.NumberFormat('vi') }

export function formatNumber(value: number): string {
  return numberFormats[currentLanguage()].format(value)
}

/** As `m:ss`, or `h:mm:ss` from an hour on. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds)
  const padded = (part: number): string => String(part % 60).padStart(2, '0')
  const minutes = Math.floor(whole / 60)
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(whole)}`
}

export function formatDate(date: string): string {
  // A date with no time would be read as UTC, and show as the day before in the west.
  const local = date.includes('T') ? date : `${date}T12:00`
  return new Date(local).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' })
}
