import type { Mode } from '#renderer/cabinet.ts'
import { MODES, TIME_LIMITS, type Options } from '#shared/games/bisc/options.ts'
import { sketchPainter, teamSketchPainter } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { usualMinutes } from './minutes.ts'

/** A classic round can be over in seconds, so it is offered as a match. */
export const FIRST_TO = { classic: 3, turf: 1 } as const

const CARDS = {
  classic: {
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
      const options = { mode, teams, ...usual }
      const minutes = usualMinutes({ ...chosen, ...options })
      return { ...CARDS[card], options, minutes, name: t(card), line: t(`${card}Line`) }
    }),
  )
}
