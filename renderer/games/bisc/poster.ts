import { sketchPainter } from './sprites/pictures.ts'

export const poster = sketchPainter(
  `aaaaaaa....cccc
   aaaaaaa....cccc
   aaaaaaa....Cccc
   aaaaaaa....cccc
   aaaaa......cccc
   aaaaA........cc
   aaa..........cc
   aaa............
   ...............
   ...............
   ...............
   ............bbb
   ............bbb
   ...........Bbbb
   ddD........bbbb
   ddd......bbbbbb
   ddddd....bbbbbb
   ddddd....bbbbbb
   ddddddd..bbbbbb
   ddddddd..bbbbbb`,
  'RRRRDDDDLLLL',
  'UUUUU',
  'LLD',
  'UURRRDD',
)
