import { type Budget, withinBudget } from '../basics/budget.js'
import { cached } from '../basics/collections.js'
import { globMatcher } from '../basics/glob.js'
import { isWithin } from '../basics/paths.js'
import { isNearlyPlan, isPlan, mayBePlan } from './layout.js'

/** Which files are plans. The one answer for the Action and the CLI, under any scope. */
export interface PlanMatcher {
  isPlan: (file: string) => boolean
  /** It is a plan, or is to be listed as a misnamed one. */
  isCandidate: (file: string) => boolean
  /** The globs may name something in this folder. */
  mayHold: (folder: string) => boolean
}

/** The last glob that matches decides. With none, or only exclusions, the standard names apply. */
export function planMatcher(globs: readonly string[], budget: Budget): PlanMatcher {
  const rules = globs.map((written) => {
    const excludes = written.startsWith('!')
    // As in a workflow's `paths`, `**.md` is any depth.
    const glob = written.replace(/^!/, '').replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*')
    const start = glob.replace(/(?:^|\/)[^/]*[*?[\\].*/s, '') || '.'
    return { excludes, start, globs: excludes ? [glob, `${glob}/**`] : [glob] }
  })
  const starts = rules.flatMap(({ excludes, start }) => (excludes ? [] : start))
  const isStandard = starts.length === 0 ? isPlan : () => false
  const tests = new Map<string, (names: string[]) => boolean>()
  const decide = (otherwise: (file: string) => boolean) => (file: string) => {
    if (rules.length === 0) return otherwise(file)
    const names = file.split('/')
    const matches = (glob: string): boolean => cached(tests, glob, () => globMatcher(glob, budget))(names)
    // Past the budget nothing more is checked, and the report says so.
    const rule = budget.isOver ? undefined : withinBudget(() => rules.findLast(({ globs }) => globs.some(matches)))
    return rule ? !rule.excludes && mayBePlan(file) : otherwise(file)
  }
  return {
    isPlan: decide(isStandard),
    isCandidate: decide((file) => isStandard(file) || isNearlyPlan(file)),
    mayHold: (folder) =>
      starts.length === 0 || starts.some((start) => isWithin(folder, start) || isWithin(start, folder)),
  }
}
