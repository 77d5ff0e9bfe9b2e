import { defineTexts } from '#renderer/i18n/texts.ts'
import { PAD, type Scheme } from './controls.ts'
import { STEERING } from './steering.ts'

const t = defineTexts('schemes', {
  en: { confirm: 'Choose', back: 'Back', pause: 'Pause', rewind: 'Rewind' },
  vi: { confirm: 'Chọn', back: 'Quay lại', pause: 'Tạm dừng', rewind: 'Tua lại' },
})

/** The first key and the buttons of each of these work whatever the player binds, so the menus can't be lost. */
export const MENU: Scheme = {
  id: 'menu',
  controls: {
    ...STEERING.controls,
    confirm: { label: () => t('confirm'), keys: ['Enter', 'Space'], buttons: [PAD.bottom] },
    back: { label: () => t('back'), keys: ['Escape'], buttons: [PAD.right] },
  },
}

/** Beside every game's own controls. Esc and Start always pause. */
export const IN_GAME: Scheme = {
  id: 'in-game',
  controls: {
    pause: { label: () => t('pause'), keys: ['Escape', 'KeyP'], buttons: [PAD.start] },
    rewind: { label: () => t('rewind'), keys: ['Backspace', 'KeyR'], buttons: [PAD.leftTrigger, PAD.select] },
  },
}
