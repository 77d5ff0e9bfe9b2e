import { at, isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/redshirt/bots/index.ts'
import type { Course } from '#shared/games/redshirt/state.ts'
import { t } from './texts.ts'

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}

const SHIPS = ['ship0', 'ship1', 'ship2', 'ship3', 'ship4', 'ship5', 'ship6', 'ship7', 'ship8'] as const

export function shipName({ course, ship }: { course: Pick<Course, 'isGenerated'>; ship: number }): string {
  return t(course.isGenerated ? 'uncharted' : at(SHIPS, ship))
}
