import { sketchPainter, teamSketchPainter } from '../sprites/pictures.ts'

export const PICTURES = {
  classic: sketchPainter(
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
  turf: sketchPainter(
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
  classicTeams: teamSketchPainter(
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
  turfTeams: teamSketchPainter(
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
}
