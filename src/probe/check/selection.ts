// A choice of plans -> each of them checked, or skipped with the reason.
import { type Problem, Unreadable } from '../../basics/limits.js'
import { sortNaturally } from '../../basics/text.js'
import { isArchived, phaseOf } from '../plan/layout.js'
import { type CheckedPlan, skipped } from './checked.js'
import type { Checker } from './checker.js'

export interface Selection {
  files: readonly string[]
  /** The files and phases that the user named. Those are checked even if archived, and listed even if empty. */
  named?: { files?: readonly string[]; phases?: readonly string[] }
  /** The plans that a change executes. Those are checked even if archived. */
  executed?: Pick<ReadonlySet<string>, 'has'>
  /** What could not be looked at while the plans were chosen. A plan named here is not read. */
  problems?: readonly Problem[]
}

export function checkSelected(checker: Checker, selection: Selection): CheckedPlan[] {
  const { plans } = checker.repo
  const named = new Set([...(selection.named?.files ?? []), ...(selection.named?.phases ?? [])])
  const refused = new Set(selection.problems?.map((problem) => problem.file))
  plans.select(selection.files)
  return sortNaturally(new Set(selection.files)).flatMap((file) => {
    const isAskedFor = named.has(file) || named.has(phaseOf(file)) || selection.executed?.has(file)
    if (isArchived(file) && !isAskedFor) return skipped(file, 'archived')
    if (refused.has(file)) return skipped(file, 'unreadable')
    if (named.has(file) || plans.matcher.isPlan(file)) return checker.check(file)
    // Its name only comes close to a plan's. That is worth a word if it holds a command.
    const plan = plans.read(file)
    return plan instanceof Unreadable || plan.commands.length > 0 ? skipped(file, 'misnamed') : []
  })
}
