// The ways in which the settings go unread, or turn the whole check off.
import { type Problem, Unreadable, attempt, generalProblem } from '../../basics/limits.js'
import { sortNaturally } from '../../basics/text.js'
import { isSettingsFile } from '../contract/settings.js'
import { isArchived } from '../plan/layout.js'
import { planMatcher } from '../plan/matcher.js'
import { findPlans } from '../repo/find-plans.js'
import type { Repo } from '../repo/repo.js'

/** With `hasPlan`, some plan is known to match the `plans` setting. */
export function settingsProblems(repo: Repo, hasPlan: boolean): Problem[] {
  const omitted = attempt(() => repo.tree.disk.leftOut())
  const leftOut =
    omitted instanceof Unreadable ? [] : omitted.filter((file) => isSettingsFile(file) && !repo.tree.exists(file))
  const message = 'was left out by a sparse checkout, so its settings were not applied'
  return [...leftOut.map((file) => ({ file, line: null, message })), ...(hasPlan ? [] : idleGlobs(repo))]
}

/** Exclusions are deliberate, and a repository may have no plan yet or only archived ones. */
function idleGlobs({ tree, settings, budget }: Repo): Problem[] {
  const globs = settings.plans.filter((glob) => !glob.startsWith('!'))
  if (
    globs.length === 0 ||
    findPlans(tree, '.', planMatcher(globs, budget, tree.disk.isNamedBy).isPlan).files.length > 0
  ) {
    return []
  }
  const [missed] = sortNaturally(findPlans(tree, '.').files.filter((file) => !isArchived(file)))
  if (missed === undefined) return []
  const message = `The "plans" globs match no file, so nothing was checked, although the repository has plans such as ${missed}.`
  return [generalProblem(message)]
}
