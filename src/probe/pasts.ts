// Which plan of the base each changed plan was. git goes by paths, so after a renumbering it pairs the wrong ones.
import { cached, groupBy } from './basics/collections.js'
import { Unreadable, attempt } from './basics/limits.js'
import type { Change, ChangedPath } from './changed-plans.js'
import { isArchived, phaseOf } from './plan/layout.js'
import type { Repo } from './repo/repo.js'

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
 * Each of `wanted`, which are of one phase -> its path at the base. The surest pairs come first, and so have the first
 * claim on an excuse. `written` is every changed plan of that phase.
 */
export function pastsOf(
  wanted: string[],
  written: string[],
  replaced: ChangedPath[],
  head: Repo,
  base: Repo,
): Map<string, string> {
  const byGit = new Map(
    replaced.flatMap(({ path, status, from = path }) => (status === 'edited' ? [[path, from]] : [])),
  )
  if (written.length + replaced.length > 2 * MAX_SEARCHED) return byGit
  const [linesNow, linesBefore] = [linesIn(head), linesIn(base)]
  function likeness(file: string, was: string): number {
    const [now, before] = [linesNow(file), linesBefore(was)]
    head.budget.add('graphStep', now.size)
    return [...now].filter((line) => before.has(line)).length / Math.max(now.size, before.size, 1)
  }
  const isSettled = (file: string, was = byGit.get(file)): boolean =>
    was !== undefined && likeness(file, was) >= ALMOST_EQUAL
  if (written.every((file) => byGit.has(file)) && wanted.every((file) => isSettled(file))) return byGit

  const pairs = written.flatMap((file) =>
    replaced.map(({ path, from: was = path }) => ({
      file,
      was,
      isGits: byGit.get(file) === was,
      share: likeness(file, was),
    })),
  )
  const pasts = new Map<string, string>()
  const taken = new Set<string>()
  for (const { file, was, isGits, share } of pairs.sort(
    (a, b) => b.share - a.share || Number(b.isGits) - Number(a.isGits),
  )) {
    if (pasts.has(file) || !(isGits || (share >= ALIKE && !taken.has(was)))) continue
    pasts.set(file, was)
    taken.add(was)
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
