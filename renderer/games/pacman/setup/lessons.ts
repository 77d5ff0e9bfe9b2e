import { formatNumber } from '#renderer/i18n/texts.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import { balanceOf, type VersusOptions } from '#shared/games/pacman/versus/state.ts'
import { CATCH_POINTS } from '#shared/games/pacman/versus/step.ts'
import { t as sprintText } from '../sprint/texts.ts'
import { FRUIT_ART } from '../sprites/fruit.ts'
import { paintFrightened, paintGhost, paintOrdinaryGhost } from '../sprites/ghost.ts'
import { paintLabel } from '../sprites/label.ts'
import { PAC_MAN_COLOUR, paintPacMan } from '../sprites/pac-man.ts'
import { onTile, paintPlayer, vignette } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { t as versusText } from '../versus/texts.ts'

/** A loop with the given top and bottom corridors. */
function loop(top: string, bottom: string, side = '.'): string[] {
  const middle = `#${side}###${side}###${side}#`
  return ['###########', `#${top}#`, middle, middle, middle, `#${bottom}#`, '###########']
}

const eat = vignette(loop('o...._...', '____.....'), (pen) => {
  onTile(pen, 4, 5, () => paintPacMan(pen, 'RIGHT'))
  onTile(pen, 6, 1, FRUIT_ART.cherries)
})

const turn = vignette(loop('_________', '_________', '_'), (pen) => {
  strokeLine(pen, [34, 44, 44, 44, 44, 18], PAC_MAN_COLOUR, 1.2)
  strokeLine(pen, [41, 21, 44, 17.5, 47, 21], PAC_MAN_COLOUR, 1.2)
  onTile(pen, 3, 5, () => paintPacMan(pen, 'RIGHT'))
})

const flee = vignette(loop('_________', '_________', '_'), (pen, hues) => {
  onTile(pen, 2, 5, () => paintGhost(pen, 'blinky', hues, 'RIGHT'))
  onTile(pen, 9, 2.6, () => paintGhost(pen, 'pinky', hues, 'DOWN'))
  onTile(pen, 7, 1, () => paintGhost(pen, 'inky', hues, 'LEFT'))
  onTile(pen, 1, 1, () => paintGhost(pen, 'clyde', hues, 'UP'))
  onTile(pen, 5, 5, () => paintPacMan(pen, 'RIGHT'))
})

const hunt = vignette(loop('o........', '_________'), (pen, hues) => {
  onTile(pen, 2, 5, () => paintPacMan(pen, 'RIGHT'))
  for (const x of [5, 7.5]) onTile(pen, x, 5, () => paintFrightened(pen, false))
  onTile(pen, 5, 3, () => paintLabel(pen, '200 · 400', hues.cyan, 6))
})

const path = vignette(loop('_________', '.._______', '_'), (pen) => {
  onTile(pen, 3.6, 5, () => paintPacMan(pen, 'LEFT'))
  onTile(pen, 9, 3, FRUIT_ART.cherries)
})

const carve = vignette(
  loop('o..._____', '...._____', '_').with(3, '#...._###_#'),
  (pen) => {
    onTile(pen, 9, 3, () => paintPacMan(pen, 'UP'))
  },
  [3, 1],
)

const pace = vignette(loop('.........', '_______..'), (pen) => {
  for (const y of [41, 44, 47]) strokeLine(pen, [y === 44 ? 22 : 28, y, 42, y], PAC_MAN_COLOUR, 0.8)
  onTile(pen, 6, 5, () => paintPacMan(pen, 'RIGHT'))
  onTile(pen, 5, 3, () => paintLabel(pen, '×1 ×2 ×3', PAC_MAN_COLOUR, 6))
})

const chain = vignette(loop('_________', '___o_____', '_'), (pen, hues) => {
  onTile(pen, 2, 5, () => paintPacMan(pen, 'RIGHT'))
  for (const x of [6.5, 9]) onTile(pen, x, 5, () => paintFrightened(pen, true))
  onTile(pen, 5, 3, () => paintLabel(pen, '800 · 1600', hues.cyan, 6))
})

const who = vignette(loop('.........', '_________', '_'), (pen, hues) => {
  onTile(pen, 1.5, 5, () => paintPlayer(pen, hues, 1, 'RIGHT'))
  onTile(pen, 5, 5, () => paintPlayer(pen, hues, 0, 'RIGHT', true))
  onTile(pen, 9, 3, () => paintPlayer(pen, hues, 2, 'DOWN'))
})

const score = vignette(loop('o........', '___......'), (pen, hues) => {
  onTile(pen, 3, 5, () => paintPlayer(pen, hues, 0, 'RIGHT', true))
})

const seize = vignette(loop('_________', '_________', '_'), (pen, hues) => {
  onTile(pen, 5.6, 5, () => paintPlayer(pen, hues, 0, 'RIGHT', true))
  onTile(pen, 4.1, 5, () => paintPlayer(pen, hues, 2, 'RIGHT'))
  onTile(pen, 5, 1, () => paintLabel(pen, `+${CATCH_POINTS}`, hues.cyan, 6))
})

const line = vignette(loop('_________', '_________', '_'), (pen, hues) => {
  onTile(pen, 4, 5, () => paintPlayer(pen, hues, 0, 'RIGHT', true))
  onTile(pen, 5.6, 5, () => paintOrdinaryGhost(pen, 'LEFT'))
  onTile(pen, 9, 3, () => paintPlayer(pen, hues, 1, 'DOWN'))
})

export function sprintLessons(): Lesson[] {
  return [
    { text: sprintText('lesson.path'), paint: path },
    { text: sprintText('lesson.carve'), paint: carve },
    { text: sprintText('lesson.pace'), paint: pace },
    { text: sprintText('lesson.chain'), paint: chain },
  ]
}

export function versusLessons({ players }: VersusOptions): Lesson[] {
  return [
    { text: versusText('lesson.who'), paint: who },
    { text: versusText('lesson.score', { target: formatNumber(balanceOf(players).target) }), paint: score },
    { text: versusText('lesson.catch', { points: CATCH_POINTS }), paint: seize },
    { text: versusText('lesson.line'), paint: line },
  ]
}

export function lessons(): Lesson[] {
  return [
    { text: t('lesson.eat'), paint: eat },
    { text: t('lesson.turn'), paint: turn },
    { text: t('lesson.flee'), paint: flee },
    { text: t('lesson.hunt'), paint: hunt },
  ]
}
