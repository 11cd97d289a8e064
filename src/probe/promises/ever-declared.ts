// What all the plans below one `.planning` declare, in any state and archived or not. Such a path may have been there.
import { overBudget, withinBudget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { type Problem, Unreadable, attempt } from '../../basics/limits.js'
import { child, isWithin } from '../../basics/paths.js'
import { PLANNING, isPlan, projectRootOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'
import { type Found, findPlans } from '../repo/find-plans.js'
import type { Group } from '../repo/plans.js'
import type { Repo } from '../repo/repo.js'
import { type Declared, declaredIn } from './declared.js'
import { NameSearch } from './name-search.js'
import { type Need, keysOfPast } from './needs.js'

interface Past {
  keys: Set<string>
  /** The first plan that could not be read. */
  unread: Problem | undefined
}

export class EverDeclared {
  private readonly homes = new Map<string, Found>()
  private readonly pasts = new Map<Group, Past>()
  private readonly search: NameSearch

  constructor(private readonly repo: Repo) {
    this.search = new NameSearch(repo.plans)
  }

  /** For the `.planning` that holds `file`. A problem, if a plan that could not be read may declare it. */
  by(need: Need, file: string): boolean | Problem {
    const planning = child(projectRootOf(file), PLANNING)
    return (
      withinBudget(() => this.below(isWithin(file, planning) ? planning : '.', need)) ?? overBudget(this.repo.budget)
    )
  }

  private below(home: string, need: Need): boolean | Problem {
    const { tree, plans } = this.repo
    const isWanted = (file: string): boolean => isPlan(file) || plans.matcher.isCandidate(file)
    const found = cached(this.homes, home, () => findPlans(tree, home, isWanted))
    const group = this.search.narrow(found, need)
    const { keys, unread } = cached(this.pasts, group, () => this.read(group))
    return need.some((key) => keys.has(key)) || (found.problems[0] ?? unread ?? false)
  }

  private read({ files }: Group): Past {
    const past: Past = { keys: new Set(), unread: undefined }
    for (const file of files.toSorted()) {
      const plan = this.repo.plans.read(file)
      const declared = plan instanceof Unreadable ? plan : this.declaredBy(plan)
      if (declared instanceof Unreadable) past.unread ??= { file, line: null, message: declared.message }
      else for (const key of [...declared.keys()].flatMap(keysOfPast)) past.keys.add(key)
    }
    return past
  }

  private declaredBy(plan: Plan): Declared | Unreadable {
    return attempt(() => this.repo.budget.forPlan(() => declaredIn(plan, this.repo, undefined)))
  }
}
