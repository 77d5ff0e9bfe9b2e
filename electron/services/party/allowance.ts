/** A token bucket: it allows a burst, and then a steady rate. */
export class Allowance {
  private left: number
  private filledAt = performance.now()

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst
  }

  /** False, and nothing is spent, if there is not that much. */
  spend(cost = 1): boolean {
    const now = performance.now()
    this.left = Math.min(this.burst, this.left + ((now - this.filledAt) * this.perSecond) / 1000)
    this.filledAt = now
    if (this.left < cost) return false
    this.left -= cost
    return true
  }
}
