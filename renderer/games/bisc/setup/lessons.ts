import type { Lesson } from '#renderer/ui/lessons.tsx'
import { LAYOUTS } from '#shared/games/bisc/arenas/layouts.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { GATE } from '#shared/games/bisc/terrain.ts'
import { sketchPainter, teamSketchPainter } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

const LOOP = sketchPainter(
  `............
   ............
   ............
   .aaA........
   .aaa........
   .aaa........
   ............
   ............`,
  'UURRRRRRDDDDLLL',
)

const CUT = sketchPainter(
  `............
   bb..........
   bB..........
   bb..........
   ............
   ............
   ....aAa.....
   ....aaa.....`,
  'UUUU',
  'RRRRRRRRDDD!',
)

const CRASH = sketchPainter(
  `............
   ............
   ............
   ............
   ............
   aaA.........
   aaa.........
   aaa.........`,
  'RRRRRRRUUULLLDDD!',
)

const HEAD_ON = sketchPainter(
  `............
   .aaaaaa.....
   .aaaaaa...bb
   .aaAaaa...Bb
   .aaaaaa...bb
   .aaaaaa.....
   .aaaaaa.....
   ............`,
  'R',
  'LLLL!',
)

const RUSH = sketchPainter(
  `............
   ..aaaaaaa.bb
   .aaaaaaaaabb
   aaaaaaaaaabb
   aaaAaaaaaabb
   aaaaaaaaa.bb
   aaa.......bB
   aaa.......bb`,
  'R',
  'U',
)

const PARTNERS = teamSketchPainter(
  `............
   aaa.........
   aaA.........
   aaa.........
   ............
   .....bBbbbb.
   .....bbbbbb.
   ............`,
  'RRRRRRRDD',
  'UUUU',
)

const OBSTACLES = sketchPainter(
  `............
   .aaA........
   .aaa........
   .##......oo.
   .##......oo.
   .#####......
   .#####......
   ............`,
  'RRRDDD',
)

const GATES = sketchPainter(
  `............
   ............
   =..........=
   =......aaA.=
   =......aaa.=
   =......aaa.=
   ............
   ............`,
  'RRRRRRD',
)

/** The loop, a mode's own rules, and then what these options add. */
function lessonsWith(own: Lesson[], { teams, arena }: Options): Lesson[] {
  const hasGates = arena === 'generated' || LAYOUTS[arena].join('').includes(GATE)
  const added = [
    teams && { text: t('lessonPartners'), paint: PARTNERS },
    arena !== 'open' && { text: t('lessonObstacles'), paint: OBSTACLES },
    hasGates && { text: t('lessonGates'), paint: GATES },
  ]
  return [{ text: t('lessonLoop'), paint: LOOP }, ...own, ...added.filter((lesson) => lesson !== false)]
}

export function classicLessons(options: Options): Lesson[] {
  const own = [
    { text: t('lessonCut'), paint: CUT },
    { text: t('lessonCrash'), paint: CRASH },
    { text: t('lessonHeadOn'), paint: HEAD_ON },
  ]
  return lessonsWith(own, options)
}

export function turfLessons(options: Options): Lesson[] {
  const own = [
    { text: t('lessonSpoils'), paint: CUT },
    { text: t('lessonBack'), paint: CRASH },
    { text: t('lessonRush'), paint: RUSH },
  ]
  return lessonsWith(own, options)
}
