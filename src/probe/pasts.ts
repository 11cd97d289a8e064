// Which plan of the base each changed plan was. git goes by paths, so after a renumbering it pairs the wrong ones.
import { cached, groupBy } from './basics/collections.js'
import { Unreadable, attempt } from './basics/limits.js'
import type { Change, ChangedPath } from './changed-plans.js'
import { isArchived, phaseOf } from './plan/layout.js'
import type { Repo } from './repo/repo.js'
import type { PlanResult } from './report/plan-results.js'
import { isShown } from './report/report.js'

/** Shares of their lines. From git's own bound on, two plans may be one; and a small edit needs no search. */
const [ALIKE, ALMOST_EQUAL] = [0.5, 0.9]
/** In a phase with more changed plans, git's pairs stand. */
const MAX_SEARCHED = 50

/** What was checked as a plan, and so can excuse a finding. */
const wasChecked = (file: string, { plans }: Repo): boolean => plans.matcher.isPlan(file) && !isArchived(file)

/** The plans of the base that the change replaces, each with its path now according to git, by the phase that it is in now. */
export function replacedPlans(change: Change, repo: Repo): Map<string, ChangedPath[]> {
  const replaced = change.files.filter(({ path, status, from = path }) => status !== 'added' && wasChecked(from, repo))
  return groupBy(replaced, ({ path }) => phaseOf(path))
}

/**
 * The changed plans of one phase -> their paths at the base. The surest pairs come first, and so have the first claim on
 * an excuse. Only a plan with a finding is worth a search.
 */
export function pastsOf(plans: PlanResult[], replaced: ChangedPath[], head: Repo, base: Repo): Map<string, string> {
  const edits = replaced.filter(({ status }) => status === 'edited')
  const byGit = new Map(edits.map(({ path, from = path }) => [path, from]))
  const [linesNow, linesBefore] = [linesIn(head), linesIn(base)]
  function pairOf(file: string, was: string): { file: string; was: string; share: number; isGits: boolean } {
    const [now, before] = [linesNow(file), linesBefore(was)]
    head.budget.add('graphStep', now.size)
    const share = [...now].filter((line) => before.has(line)).length / Math.max(now.size, before.size, 1)
    return { file, was, share, isGits: byGit.get(file) === was }
  }
  function isSettled({ file, rows }: PlanResult): boolean {
    const was = byGit.get(file)
    if (was === undefined || !rows.some(isShown)) return was !== undefined
    // A text that is not fetched yet is no reason to fetch the others.
    return linesBefore(was).size === 0 || pairOf(file, was).share >= ALMOST_EQUAL
  }
  if (Math.max(plans.length, replaced.length) > MAX_SEARCHED || plans.every(isSettled)) return byGit

  const pairs = plans.flatMap(({ file }) => replaced.map(({ path, from = path }) => pairOf(file, from)))
  pairs.sort((a, b) => b.share - a.share || Number(b.isGits) - Number(a.isGits))
  const pasts = new Map<string, string>()
  for (const { file, was, isGits, share } of pairs) {
    const isFree = share >= ALIKE && ![...pasts.values()].includes(was)
    if (!pasts.has(file) && (isGits || isFree)) pasts.set(file, was)
  }
  return pasts
}

function linesIn({ plans }: Repo): (file: string) => Set<string> {
  const known = new Map<string, Set<string>>()
  return (file) =>
    cached(known, file, () => {
      const text = attempt(() => plans.textOf(file))
      return new Set(text instanceof Unreadable ? [] : text.match(/\S.*/g))
    })
}
