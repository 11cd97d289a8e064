/** In units of about one character of shell text. The 30,000 plans of the benchmark must fit. */
export const MAX_WORK = 40_000_000

/** What each piece of work costs. */
const COSTS = {
  shellCharacter: 1,
  /** The parser rescans the text for each construct that nests, and for each here-document. */
  rescannedCharacter: 1 / 16,
  word: 1,
  claim: 4,
  fileLookup: 2,
  promiseLookup: 1 / 2,
  package: 1,
  listedName: 1 / 8,
  /** The report is made in memory, so its size is work too. */
  printedCharacter: 1 / 8,
  searchedCharacter: 1 / 256,
  readCharacter: 1 / 128,
  /** A file, plan, pattern or dependency that goes into an index. */
  indexEntry: 1,
  declaration: 8,
  graphStep: 1 / 8,
}
export type Cost = keyof typeof COSTS

/** Not an `Unreadable`, which callers pass over: a plan that went unread might have promised what another one needs. */
export class OverBudget extends Error {}

/** Bounds a run as a whole. It counts work and not time, so the same checkout always stops at the same place. */
export class Budget {
  spent = 0

  constructor(readonly limit = MAX_WORK) {}

  get isOver(): boolean {
    return this.spent > this.limit
  }

  /** For work that must not stop halfway. */
  add(cost: Cost, count: number): void {
    this.spent += COSTS[cost] * count
  }

  /** Throws once the budget is used up, and from then on. */
  spend(cost: Cost, count = 1): void {
    this.add(cost, count)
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
