import { placed, type Pen, type Painter } from '#renderer/stage/paint.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import { range } from '#shared/engine/basics.ts'
import { HOME_STEPS, type Colour } from '#shared/games/horsechess/board.ts'
import type { Rules } from '#shared/games/horsechess/rules.ts'
import { goalOf } from '#shared/games/horsechess/scoring.ts'
import { describeGoal, describeRoll } from '../names.ts'
import { paintArrival, paintHomeStep, paintSquare, paintStall, paintStart } from '../sprites/board.ts'
import { paintDie, paintSum } from '../sprites/dice.ts'
import { paintHorse } from '../sprites/horse.ts'
import { IVORY, paintCrosshair, paintFootprint, paintLanding, paintText } from '../sprites/marks.ts'
import { fillLacquer } from '../sprites/pictures.ts'
import { t } from './texts.ts'

const SQUARES = 7
const ROW_Y = 1.15

/** A row of seven squares, numbered from 0, with the dice above it. */
class Sketch {
  constructor(
    readonly pen: Pen,
    readonly hues: Record<Colour, string>,
  ) {}

  on(square: number, draw: (pen: Pen) => void): void {
    placed(this.pen, square - (SQUARES - 1) / 2, ROW_Y, 1, () => draw(this.pen))
  }

  above(x: number, draw: (pen: Pen) => void): void {
    placed(this.pen, x, -1.05, 1.3, () => draw(this.pen))
  }

  track(from = 0): void {
    for (let square = from; square < SQUARES; square++) this.on(square, paintSquare)
  }

  home(): void {
    this.on(0, (pen) => paintArrival(pen, this.hues.blue, 0))
    for (const below of range(HOME_STEPS))
      this.on(below + 1, (pen) => paintHomeStep(pen, below + 1, this.hues.blue, true))
  }

  horse(square: number, colour: Colour = 'blue'): void {
    this.on(square, (pen) => paintHorse(pen, { colour, hue: this.hues[colour] }))
  }

  move(from: number, to: number): void {
    for (let square = from + 1; square < to; square++)
      this.on(square, (pen) => paintFootprint(pen, this.hues.blue))
    this.on(to, (pen) => paintLanding(pen, this.hues.blue))
    this.horse(from)
  }

  die(face: number, x = 0): void {
    this.above(x, (pen) => paintDie(pen, face))
  }
}

function sketched(draw: (sketch: Sketch) => void): Painter {
  return (pen, { width, height, hues }) => {
    fillLacquer(pen, width, height)
    placed(pen, width / 2, height / 2, width / (SQUARES + 0.4), () => draw(new Sketch(pen, hues)))
  }
}

/** The rolls that bring a horse out, with a slash between them. */
function paintLeavingRoll(sketch: Sketch, { leave }: Rules): void {
  if (leave === 'six') return sketch.die(6)
  sketch.above(0, (pen) => paintText(pen, '/', 0.6, IVORY))
  const [left, right] =
    leave === 'pair'
      ? [
          [3, 3],
          [1, 6],
        ]
      : [[1], [6]]
  left.forEach((face, index) => sketch.die(face, -1.2 - 1.4 * index))
  right.forEach((face, index) => sketch.die(face, 1.2 + 1.4 * index))
}

function leaveLesson(rules: Rules): Lesson {
  const roll = describeRoll(rules.leave, rules.dice)
  return {
    text: t(rules.again === rules.leave ? 'lessonLeaveAgain' : 'lessonLeave', { roll }),
    paint: sketched((sketch) => {
      sketch.track(4)
      for (const stall of [0, 1]) sketch.on(stall, (pen) => paintStall(pen, 'blue', sketch.hues.blue))
      sketch.on(3, (pen) => paintStart(pen, 'blue', sketch.hues.blue))
      sketch.horse(0)
      sketch.horse(1)
      sketch.on(3, (pen) => paintLanding(pen, sketch.hues.blue))
      paintLeavingRoll(sketch, rules)
    }),
  }
}

function moveLesson({ dice, again, leave }: Rules): Lesson {
  const extra =
    again === 'never' || again === leave ? [] : [t('lessonAgain', { roll: describeRoll(again, 1) })]
  return {
    text: [t(dice === 1 ? 'lessonDie' : 'lessonDice'), ...extra].join(' '),
    paint: sketched((sketch) => {
      sketch.track()
      sketch.move(0, 5)
      if (dice === 1) return sketch.die(5)
      sketch.die(2, -2.3)
      sketch.above(-1.15, (pen) => paintText(pen, '+', 0.6, IVORY))
      sketch.die(3)
      sketch.above(1.15, (pen) => paintText(pen, '=', 0.6, IVORY))
      sketch.above(2.3, (pen) => paintSum(pen, 5))
    }),
  }
}

function captureLesson({ mustCapture }: Rules): Lesson {
  return {
    text: t(mustCapture ? 'lessonMustCapture' : 'lessonCapture'),
    paint: sketched((sketch) => {
      sketch.track()
      sketch.move(1, 5)
      sketch.horse(5, 'red')
      sketch.on(5, paintCrosshair)
      sketch.die(4)
    }),
  }
}

/** The picture is the winning move. */
function homeLesson(rules: Rules): Lesson {
  const isOpen = rules.home === 'open'
  const lastStep = HOME_STEPS + 1 - goalOf(rules).needed
  const sentences = [rules.exactArrival && t('lessonExact'), t(isOpen ? 'lessonOpenHome' : 'lessonHome')]
  return {
    text: sentences.filter(Boolean).join(' '),
    paint: sketched((sketch) => {
      sketch.home()
      sketch.on(lastStep, (pen) => paintLanding(pen, sketch.hues.blue))
      sketch.horse(0)
      for (let step = lastStep + 1; step <= HOME_STEPS; step++) sketch.horse(step)
      sketch.die(isOpen ? 2 : lastStep)
    }),
  }
}

function goalLesson(rules: Rules): Lesson {
  return {
    text: t('lessonGoal', { goal: describeGoal(rules) }),
    paint: sketched((sketch) => {
      sketch.home()
      for (let step = HOME_STEPS + 1 - goalOf(rules).needed; step <= HOME_STEPS; step++) sketch.horse(step)
    }),
  }
}

export function lessons(rules: Rules): Lesson[] {
  return [leaveLesson, moveLesson, captureLesson, homeLesson, goalLesson].map((lesson) => lesson(rules))
}
