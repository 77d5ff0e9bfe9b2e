import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto'
import { range } from '#shared/engine/basics.ts'
import { CODE_LENGTH, type Refusal } from '#shared/party/protocol.ts'
import { Allowance } from './allowance.ts'

/** No two look alike. With no vowels, they spell no word, and a Vietnamese keyboard adds no accents. */
const CODE_CHARACTERS = 'CFHJKLMNPRTVX23456789'
const WRONG_CODES_PER_CODE = 100
/** Wrong codes that are allowed before there is any wait. */
const FREE_TRIES = 3
const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 30_000
const MAX_REMEMBERED_ADDRESSES = 1000
const JOINS = { burst: 40, perSecond: 1 }

export function newSecret(): string {
  return randomBytes(16).toString('base64url')
}

export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(given), digest(expected))
}

function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_CHARACTERS.charAt(randomInt(CODE_CHARACTERS.length)))
    .join('')
}

interface Caller {
  wrongCodes: number
  waitsUntil: number
  joins: Allowance
}

/** Who gets in: whoever has the link's secret or the typed code, while it is not locked. */
export class Door {
  readonly secret = newSecret()
  code = newCode()
  isLocked = false
  private wrongCodes = 0
  private readonly callers = new Map<string, Caller>()

  constructor(private readonly onNewCode: () => void) {}

  /** Why this key from this address does not open it, if it does not. */
  refusalOf(key: string, address: string, passesLock = false): Refusal | undefined {
    const caller = this.callerAt(address)
    // The secret is too long to guess, so wrong codes from the same address don't hold it up.
    const refusal = isSameSecret(key, this.secret) ? undefined : this.tryCode(key, caller)
    if (refusal) return refusal
    if (this.isLocked && !passesLock) return 'locked'
    return caller.joins.spend() ? undefined : 'slow-down'
  }

  private tryCode(key: string, caller: Caller): Refusal | undefined {
    if (key.length > CODE_LENGTH) return 'old-link'
    if (performance.now() < caller.waitsUntil) return 'slow-down'
    if (isSameSecret(key.toUpperCase(), this.code)) return undefined
    const excess = ++caller.wrongCodes - FREE_TRIES
    if (excess >= 0)
      caller.waitsUntil = performance.now() + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** excess)
    if (++this.wrongCodes % WRONG_CODES_PER_CODE === 0) {
      this.code = newCode()
      this.onNewCode()
    }
    return 'wrong-code'
  }

  private callerAt(address: string): Caller {
    const caller = this.callers.get(address) ?? {
      wrongCodes: 0,
      waitsUntil: 0,
      joins: new Allowance(JOINS.burst, JOINS.perSecond),
    }
    this.callers.set(address, caller)
    const [oldest = ''] = this.callers.keys()
    if (this.callers.size > MAX_REMEMBERED_ADDRESSES) this.callers.delete(oldest)
    return caller
  }
}
