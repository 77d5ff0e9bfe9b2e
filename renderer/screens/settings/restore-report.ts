import type { RestoreReport } from '#shared/backup/backup-file.ts'
import type { Settings } from '#shared/data/settings.ts'
import { LANGUAGE_NAMES, t } from './texts.ts'

const KINDS = ['players', 'scores', 'settings', 'saves', 'replays', 'levels'] as const

const RENDERER_NAMES = { webgl: 'WebGL', canvas: 'Canvas' }

/** By the name of its row here. What has no such row is named by its kind. */
function describeSetting(key: keyof Settings, settings: Settings): string {
  const { language, renderer } = settings
  switch (key) {
    case 'language':
      return `${t('language')}: ${language ? LANGUAGE_NAMES[language] : t('system')}`
    case 'effectsVolume':
      return `${t('effects')}: ${settings[key]}%`
    case 'musicVolume':
      return `${t('music')}: ${settings[key]}%`
    case 'isMuted':
      return t('mute')
    case 'renderer':
      return `${t(key)}: ${renderer === 'auto' ? t('automatic') : RENDERER_NAMES[renderer]}`
    case 'gameSpeed':
      return `${t(key)}: ${settings[key]}%`
    case 'palette':
    case 'motion':
      return `${t(key)}: ${t(settings[key])}`
    case 'writesLogs':
      return t('writesLogs')
    default:
      return t(/^(keys|pad|deadZone|rumble)/.test(key) ? 'controls' : 'remembered')
  }
}

interface Section {
  heading: string
  lines: string[]
}

/** All that the player should know of a restore. */
export function describeRestore(report: RestoreReport): { summary: string; sections: Section[] } {
  const { addedScores: count, ending, changedSettings, skipped, stored } = report
  const changed = new Set(changedSettings.map((key) => describeSetting(key, stored.settings)))
  const unread = KINDS.filter((kind) => skipped[kind] > 0)
  const sections = [
    { heading: t('changedSettings'), lines: [...changed] },
    { heading: t('skipped'), lines: unread.map((kind) => t(`skipped-${kind}`, { count: skipped[kind] })) },
  ]
  return {
    summary: ending === 'whole' ? t('restored', { count }) : `${t(ending)} ${t('added', { count })}`,
    sections: sections.filter(({ lines }) => lines.length > 0),
  }
}
