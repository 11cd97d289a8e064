// The plans that a change executes: those whose summary it adds. Most plans of a pull request come with their summaries.
import { groupBy } from '../../basics/collections.js'
import { baseName } from '../../basics/paths.js'
import { isArchived, isSummary, phaseOf } from '../plan/layout.js'
import type { Repo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import type { ChangedPath } from './change.js'

/** Each of `plans` that the change executes -> the summary that it adds. */
export function executedPlans(
  files: readonly ChangedPath[],
  plans: readonly string[],
  repo: Repo,
): Map<string, string> {
  const added = new Set(addedSummaries(files))
  const phases = new Set([...added].map(phaseOf))
  const executed = new Map<string, string>()
  for (const plan of plans.filter((file) => phases.has(phaseOf(file)) && repo.plans.matcher.isPlan(file))) {
    const summary = repo.states.summariesOf(plan).find((file) => added.has(file))
    // An archived plan that was blocked or retired will never run.
    if (summary !== undefined && (!isArchived(plan) || isExecuted(repo.states.of(plan)))) executed.set(plan, summary)
  }
  return executed
}

/** Those that only move are left out. */
export function addedSummaries(files: readonly ChangedPath[]): string[] {
  const renamed = new Set(files.map(({ from }) => from))
  const isNew = ({ status, from }: ChangedPath): boolean =>
    status === 'added' || (from !== undefined && !isSummary(baseName(from)))
  const isTakenAway = ({ path, status }: ChangedPath): boolean =>
    status === 'removed' && !renamed.has(path) && !isArchived(path)

  const summaries = files.filter(({ path }) => isSummary(baseName(path)))
  const byName = (fits: typeof isNew): Map<string, string[]> =>
    groupBy(
      summaries.filter(fits).map(({ path }) => path),
      baseName,
    )
  const removed = byName(isTakenAway)
  return [...byName(isNew)].flatMap(([name, added]) => withoutMoved(added, removed.get(name) ?? []))
}

/** git sees no rename in a very large change, or where much of the text has changed. All of these have one file name. */
function withoutMoved(added: string[], removed: string[]): string[] {
  if (added.length <= removed.length) return []
  // Some are new, as where a second milestone numbers its plans from 1 again. A phase that moves keeps its name.
  const phaseName = (file: string): string => baseName(phaseOf(file))
  const vacated = new Set(removed.map(phaseName))
  return added.filter((file) => !vacated.has(phaseName(file)))
}
