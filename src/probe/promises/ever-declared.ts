// What all the plans below one `.planning` declare, in any state and archived or not. Such a path may have been there.
import { overBudget, withinBudget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { type Problem, Unreadable, attempt } from '../../basics/limits.js'
import { child, isWithin } from '../../basics/paths.js'
import { PLANNING, isPlan, projectRootOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { findPlans } from '../repo/find-plans.js'
import type { Repo } from '../repo/repo.js'
import { type Declared, declaredIn } from './declared.js'
import { type Need, keysOfPast } from './needs.js'

interface Past {
  keys: Set<string>
  /** The first plan or folder that could not be read. */
  unread: Problem | undefined
}

export class EverDeclared {
  private readonly pasts = new Map<string, Past | undefined>()

  constructor(private readonly repo: Repo) {}

  /** For the `.planning` that holds `file`. A problem, if a plan that could not be read may declare it. */
  by(need: Need, file: string): boolean | Problem {
    const planning = child(projectRootOf(file), PLANNING)
    const home = isWithin(file, planning) ? planning : '.'
    const past = cached(this.pasts, home, () => withinBudget(() => this.read(home)))
    if (!past) return overBudget(this.repo.budget)
    return need.some((key) => past.keys.has(key)) || (past.unread ?? false)
  }

  private read(home: string): Past {
    const { tree, plans } = this.repo
    const { files, problems } = findPlans(tree, home, (file) => isPlan(file) || plans.matcher.isCandidate(file))
    const keys = new Set<string>()
    for (const file of files.sort()) {
      const plan = plans.read(file)
      const declared = plan instanceof Unreadable ? plan : this.declaredBy(plan)
      if (declared instanceof Unreadable) problems.push({ file, line: null, message: declared.message })
      else for (const key of declared.keys()) for (const past of keysOfPast(key)) keys.add(past)
    }
    return { keys, unread: problems[0] }
  }

  private declaredBy(plan: Plan): Declared | Unreadable {
    return attempt(() => this.repo.budget.forPlan(() => declaredIn(plan, this.repo, undefined)))
  }
}
