import type { Mode } from '#renderer/cabinet.ts'
import { MODES, TIME_LIMITS, type Options } from '#shared/games/bisc/options.ts'
import { sketchPainter, teamSketchPainter } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

/** A classic round can be over in seconds, so it is offered as a match. */
export const FIRST_TO = { classic: 3, turf: 1 } as const

const CARDS = {
  classic: {
    minutes: 4,
    picture: sketchPainter(
      `........
       bb......
       bB......
       bb......
       ........
       ........
       ..aAaa..
       ..aaaa..`,
      'UUU',
      'RRRRRDD!',
    ),
  },
  turf: {
    minutes: 2,
    picture: sketchPainter(
      `aaaaaccc
       aAaaaccc
       aaaaccCc
       aaaacccc
       aaaaabbb
       ddddabbb
       dDddbbBb
       ddddbbbb`,
      'R',
      'U',
      '',
      '',
    ),
  },
  classicTeams: {
    minutes: 4,
    picture: teamSketchPainter(
      `aa....cc
       aA....cc
       aa....cc
       aa....Cc
       bB....dd
       bb....dd
       bb....Dd
       bb....dd`,
      'RRR',
      'R',
      'L',
      'LLL',
    ),
  },
  turfTeams: {
    minutes: 2,
    picture: teamSketchPainter(
      `aaaaaccc
       aAaaaccc
       aaaaacCc
       aaabcccc
       bbbbcddd
       bbbddddd
       bBbdddDd
       bbbddddd`,
      'R',
      '',
      'L',
      'L',
    ),
  },
}

export function modes(chosen: Options): Mode<Options>[] {
  return [false, true].flatMap((teams) =>
    MODES.map((mode) => {
      const card = teams ? (`${mode}Teams` as const) : mode
      const usual = mode === chosen.mode ? {} : { timeLimit: TIME_LIMITS[mode], firstTo: FIRST_TO[mode] }
      return { ...CARDS[card], options: { mode, teams, ...usual }, name: t(card), line: t(`${card}Line`) }
    }),
  )
}
