/** In units of about one character of shell text. The 30,000 plans of the benchmark must fit. */
export const MAX_WORK = 40_000_000

/** Not an `Unreadable`, which callers pass over: a plan that went unread might have promised what another one needs. */
export class OverBudget extends Error {}

/** Bounds a run as a whole. It counts work and not time, so the same checkout always stops at the same place. */
export class Budget {
  spent = 0

  constructor(readonly limit = MAX_WORK) {}

  get isOver(): boolean {
    return this.spent > this.limit
  }

  /** Throws once the budget is used up, and from then on. */
  spend(units: number): void {
    this.spent += units
    if (this.isOver) throw new OverBudget()
  }
}

/** The result of `work`, unless it runs out of budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof OverBudget) return undefined
    throw error
  }
}
