import { globMatcher } from '../basics/glob.js'
import { isNearlyPlan, isPlan, mayBePlan } from './layout.js'

/** Which files are plans. The one answer for the Action and the CLI, under any scope. */
export interface PlanMatcher {
  isPlan: (file: string) => boolean
  /** It is a plan, or is to be listed as a misnamed one. */
  isCandidate: (file: string) => boolean
}

/** The last glob that matches decides. With none, or only exclusions, the standard names apply. */
export function planMatcher(globs: readonly string[]): PlanMatcher {
  const rules = globs.map((written) => {
    const excludes = written.startsWith('!')
    // As in a workflow's `paths`, `**.md` is any depth.
    const glob = written.replace(/^!/, '').replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*')
    return { excludes, tests: (excludes ? [glob, `${glob}/**`] : [glob]).map(globMatcher) }
  })
  const isStandard = rules.every(({ excludes }) => excludes) ? isPlan : () => false
  const decide = (otherwise: (file: string) => boolean) => (file: string) => {
    const names = rules.length > 0 ? file.split('/') : []
    const rule = rules.findLast(({ tests }) => tests.some((test) => test(names)))
    return rule ? !rule.excludes && mayBePlan(file) : otherwise(file)
  }
  return { isPlan: decide(isStandard), isCandidate: decide((file) => isStandard(file) || isNearlyPlan(file)) }
}
