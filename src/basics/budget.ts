import { type Problem, Unreadable, generalProblem } from './limits.js'

/** In units of about one character of shell text. The benchmark's largest run must fit. */
const MAX_WORK = 40_000_000
/** A real plan takes a few thousand. */
const MAX_PLAN_WORK = 8_000_000

/** What each piece of a plan's own work costs. */
const PLAN_COSTS = {
  shellCharacter: 1,
  /** The parser rescans the text for each construct that nests, and for each here-document. */
  rescannedCharacter: 1 / 16,
  word: 1,
  claim: 4,
  /** The search for why something is missing. */
  absence: 48,
  fileLookup: 2,
  promiseLookup: 1 / 2,
  package: 1,
  listedName: 1 / 8,
  /** The report is made in memory, so its size is work too. */
  printedCharacter: 1 / 8,
  searchedCharacter: 1 / 256,
  declaration: 8,
}

/** Work that serves all plans counts for the run alone, whichever plan is the first to need it. */
const COSTS = {
  ...PLAN_COSTS,
  readCharacter: 1 / 128,
  yamlCharacter: 16,
  /** A file, plan or dependency that goes into an index. */
  indexEntry: 1,
  graphStep: 1 / 8,
  /** A character, or a member of a class, that is held against a name. */
  globStep: 1 / 8,
  globCharacter: 1,
}
type Cost = keyof typeof COSTS

// These two do not extend `Unreadable`, because callers catch that and go on without the file. Going on without a plan's
// declarations would turn what it promises into a false blocker, so running out of budget has to stop the whole check.
class OverBudget extends Error {}
class OverPlanBudget extends Error {}

/** Bounds a run, and each plan in it. It counts work and not time, so the same checkout always stops at the same place. */
export class Budget {
  spent = 0
  private leftForPlan = Infinity
  private leftAside: number

  constructor(
    readonly limit = MAX_WORK,
    readonly planLimit = MAX_PLAN_WORK,
  ) {
    this.leftAside = limit / 5
  }

  get isOver(): boolean {
    return this.spent > this.limit
  }

  /** Counts work without ever throwing, for work that must not stop halfway. */
  add(cost: Cost, count: number): void {
    this.spent += COSTS[cost] * count
  }

  /** Throws once the budget is used up, and from then on. What a plan cannot pay for is not done, and costs nothing. */
  spend(cost: Cost, count = 1): void {
    if (cost in PLAN_COSTS && (this.leftForPlan -= COSTS[cost] * count) < 0) throw new OverPlanBudget()
    this.add(cost, count)
    if (this.isOver) throw new OverBudget()
  }

  /** The result of `work`, or `Unreadable` if it takes more than one plan's budget. */
  forPlan<T>(work: () => T): T | Unreadable {
    const outer = this.leftForPlan
    this.leftForPlan = this.planLimit
    try {
      return work()
    } catch (error) {
      if (!(error instanceof OverPlanBudget)) throw error
      return new Unreadable(`is over the budget of ${this.planLimit / 1e6} million units of work for one plan`)
    } finally {
      this.leftForPlan = outer
    }
  }

  /** Work that only improves a message must not cost a verdict, so it has a budget of its own. Undefined past that. */
  aside<T>(work: () => T): T | undefined {
    if (this.leftAside < 0) return undefined
    const { spent, leftForPlan } = this
    this.spent = this.limit - this.leftAside
    this.leftForPlan = Infinity
    try {
      return withinBudget(work)
    } finally {
      this.leftAside = this.limit - this.spent
      this.spent = spent
      this.leftForPlan = leftForPlan
    }
  }
}

/** The result of `work`. Undefined if the run's budget ran out on the way. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof OverBudget) return undefined
    throw error
  }
}

export function overBudget({ limit }: Budget): Problem {
  const message = `The run used up its budget of ${limit / 1e6} million units of work, so the remaining plans and commands were not checked. Check fewer plans at a time.`
  return generalProblem(message)
}
