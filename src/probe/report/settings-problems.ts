// The ways in which the settings go unread, or turn a part of the check off by mistake.
import { Budget } from '../../basics/budget.js'
import { type Problem, Unreadable, attempt, generalProblem } from '../../basics/limits.js'
import { sortNaturally } from '../../basics/text.js'
import { isSettingsFile } from '../contract/settings.js'
import { isArchived } from '../plan/layout.js'
import { planMatcher } from '../plan/matcher.js'
import { findPlans } from '../repo/find-plans.js'
import type { Repo } from '../repo/repo.js'

export function unreadSettings({ tree }: Repo): Problem[] {
  const omitted = attempt(() => tree.disk.leftOut())
  const leftOut =
    omitted instanceof Unreadable ? [] : omitted.filter((file) => isSettingsFile(file) && !tree.exists(file))
  const message = 'was left out by a sparse checkout, so its settings were not applied'
  return leftOut.map((file) => ({ file, line: null, message }))
}

/** The patterns of the `plans` setting that match no plan, exclusions aside. `known` files are tried before any search. */
export function idlePatterns({ tree, settings }: Repo, known: readonly string[]): string[] {
  // A warning must not use up what the run needs. Past a budget of its own, nothing is said.
  const budget = new Budget()
  const matcherOf = (globs: string[]): ((file: string) => boolean) =>
    planMatcher(globs, budget, tree.disk.isNamedBy).isPlan
  const unmatched = settings.plans.filter((glob) => !glob.startsWith('!') && !known.some(matcherOf([glob])))
  if (unmatched.length === 0) return []
  const { files } = findPlans(tree, '.', matcherOf(unmatched))
  const idle = unmatched.filter((glob) => !files.some(matcherOf([glob])))
  return budget.isOver ? [] : [...new Set(idle)]
}

/** A problem if every pattern is idle, although the repository has live plans under the standard names. */
export function missedPlans({ tree, settings }: Repo, idle: readonly string[]): Problem[] {
  if (idle.length === 0 || settings.plans.some((glob) => !glob.startsWith('!') && !idle.includes(glob))) return []
  const [missed] = sortNaturally(findPlans(tree, '.').files.filter((file) => !isArchived(file)))
  if (missed === undefined) return []
  const message = `The "plans" globs match no file, so nothing was checked, although the repository has plans such as ${missed}.`
  return [generalProblem(message)]
}
