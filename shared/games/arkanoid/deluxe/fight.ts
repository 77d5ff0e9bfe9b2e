import { clamp, type Point } from '#shared/engine/basics.ts'
import { pick } from '#shared/engine/random.ts'
import { bricksTouching } from './bricks.ts'
import { dropGift, POWER_TICKS } from './capsules.ts'
import { BRICK, FIELD, isWithin } from './field.ts'
import { headOf, partsOf, SPECIES, type Part } from './guardians.ts'
import { centreOfCell, newBrick, type GuardianKind } from './level.ts'
import { seatTouching } from './platforms.ts'
import { addPoints, GUARDIAN_POINTS } from './scoring.ts'
import type { Cause, Emit, Guardian, State } from './state.ts'

const HAZARD_SIZE = { width: 20, height: 20 } as const
export const HAZARD_SPEED = 3
export const WARNING_TICKS = 50
export const HURT_TICKS = 24

const BALL_DAMAGE = 3
const HEALTH_PER_GIFT = 9
const WOVEN_ROW = 11

export function newGuardian(kind: GuardianKind): Guardian {
  const { health, ticksBetweenAttacks } = SPECIES[kind]
  return { kind, health, clock: 0, hurtTicks: 0, ticksToAttack: ticksBetweenAttacks }
}

export function isAngry({ kind, health }: Guardian): boolean {
  return 2 * health <= SPECIES[kind].health
}

export function partTouching({ guardian }: State, place: Point, radius: number): Part | undefined {
  if (!guardian) return undefined
  return partsOf(guardian).find((part) => part.radius > 0 && isWithin(part, place, part.radius + radius))
}

export function hurtGuardian(state: State, place: Point, cause: Cause, emit: Emit): void {
  const { guardian } = state
  if (!guardian || guardian.hurtTicks > 0 || guardian.health === 0) return
  const before = { ...guardian }
  guardian.health = Math.max(0, guardian.health - (cause === 'ball' ? BALL_DAMAGE : 1))
  guardian.hurtTicks = HURT_TICKS
  if (cause !== 'lightning') state.dryTicks = 0
  const points = GUARDIAN_POINTS * (before.health - guardian.health)
  emit({ type: 'guardian-hit', place, points })
  addPoints(state, points, emit)

  const giftsLeft = ({ health }: Guardian): number => Math.ceil(health / HEALTH_PER_GIFT)
  if (guardian.health === 0) return emit({ type: 'guardian-beaten', place: headOf(guardian) })
  if (giftsLeft(guardian) < giftsLeft(before)) dropGift(state, place, emit)
  if (isAngry(guardian) && !isAngry(before)) emit({ type: 'guardian-angry', place: headOf(guardian) })
}

function weave(state: State, below: Point): void {
  for (const side of [-1, 0, 1]) {
    const place = centreOfCell(Math.floor(below.x / BRICK.width) + side, WOVEN_ROW)
    if (bricksTouching(state, place, BRICK).length > 0) continue
    state.bricks.push(newBrick(place, 'plain', 'white'))
    state.bricksLeft++
  }
}

function attack(state: State, guardian: Guardian, emit: Emit): void {
  const { volley, isAiming, isWeaving, ticksBetweenAttacks } = SPECIES[guardian.kind]
  const head = headOf(guardian)
  const target = pick(state.random, state.platforms)
  const aim = isAiming ? Math.round((HAZARD_SPEED * (target.x - head.x)) / (target.y - head.y)) : 0
  for (const [offset, dx] of volley)
    state.hazards.push({ x: head.x + offset, y: head.y, dx: (dx + clamp(aim, -3, 3)) | 0 })
  if (isWeaving) weave(state, head)
  guardian.ticksToAttack = isAngry(guardian) ? Math.floor(0.75 * ticksBetweenAttacks) : ticksBetweenAttacks
  emit({ type: 'guardian-attacks', place: head })
}

/** It attacks only while a ball is in play. */
export function moveGuardian(state: State, emit: Emit): void {
  const { guardian } = state
  if (!guardian) return
  guardian.clock += isAngry(guardian) ? 3 : 2
  guardian.hurtTicks = Math.max(0, guardian.hurtTicks - 1)
  if (state.phase !== 'playing') return
  if (--guardian.ticksToAttack === WARNING_TICKS) emit({ type: 'guardian-warns', place: headOf(guardian) })
  if (guardian.ticksToAttack === 0) attack(state, guardian, emit)
}

/** A hazard never costs a ball by itself: it takes `wide` away, or else narrows the platforms for a while. */
export function moveHazards(state: State, emit: Emit): void {
  const { powers } = state
  state.hazards = state.hazards.filter((hazard) => {
    hazard.x += hazard.dx
    hazard.y += HAZARD_SPEED
    const seat = seatTouching(state, hazard, HAZARD_SIZE)
    if (seat < 0) return hazard.y < FIELD.height + HAZARD_SIZE.height
    if (powers.wide > 0) powers.wide = 0
    else powers.narrow = Math.max(powers.narrow, POWER_TICKS.narrow / 2)
    emit({ type: 'platform-hit', place: { x: hazard.x, y: hazard.y }, seat })
    return false
  })
}
