import { type Budget, withinBudget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { globMatcher } from '../../basics/glob.js'
import { ancestors, isWithin, leavesRepository } from '../../basics/paths.js'
import { isNearlyPlan, isPlan, mayBePlan } from './layout.js'

/** Which files are plans. The one answer for the Action and the CLI, under any scope. */
export interface PlanMatcher {
  isPlan: (file: string) => boolean
  /** It is a plan, or is to be listed as a misnamed one. */
  isCandidate: (file: string) => boolean
  /** The globs may name something in this folder. */
  mayHold: (folder: string) => boolean
}

/** Whether a pattern names the path. Undefined if the pattern has not been expanded for that path. */
export type IsNamedBy = (glob: string, path: string) => boolean | undefined

/** As in a workflow's `paths`, `**.md` is any depth. */
export function inUsualForm(written: string): string {
  return written.replace(/^!/, '').replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*')
}

/** The last glob that matches decides. Without a glob that includes, and below a folder, the standard plan names apply. */
export function planMatcher(globs: readonly string[], budget: Budget, isNamedBy?: IsNamedBy): PlanMatcher {
  const rules = globs.map((written) => ({ excludes: written.startsWith('!'), glob: inUsualForm(written) }))
  const starts = rules.flatMap(({ excludes, glob }) =>
    excludes ? [] : glob.replace(/(?:^|\/)[^/]*[*?[\\].*/s, '') || '.',
  )
  const tests = new Map<string, (names: string[]) => boolean>()
  const names = (glob: string, path: string): boolean =>
    isNamedBy?.(glob, path) ?? cached(tests, glob, () => globMatcher(glob, budget))(path.split('/'))

  function decide(file: string, otherwise: boolean): boolean {
    if (rules.length === 0) return otherwise
    const matches = ({ excludes, glob }: (typeof rules)[number]): boolean =>
      names(glob, file) ||
      ((excludes || isPlan(file)) && (glob === '.' || ancestors(file).some((folder) => names(glob, folder))))
    // Past the budget nothing more is checked, and the report says so.
    const rule = budget.isOver ? undefined : withinBudget(() => rules.findLast(matches))
    return rule ? !rule.excludes && mayBePlan(file) : otherwise
  }
  const byDefault = (file: string): boolean => starts.length === 0 && isPlan(file)
  return {
    isPlan: (file) => decide(file, byDefault(file)),
    isCandidate: (file) => decide(file, byDefault(file) || isNearlyPlan(file)),
    mayHold: (folder) =>
      starts.length === 0 ||
      starts.some((start) => isWithin(folder, start) || isWithin(start, folder) || leavesRepository(start)),
  }
}
