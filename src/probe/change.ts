// A checkout, a change and its base -> the report. The one owner of every scope.
import { Unreadable, generalProblem } from './basics/limits.js'
import { sortNaturally } from './basics/text.js'
import { PLANNING, isArchived, phaseOf } from './plan/layout.js'
import { type Selection, probeSelected, reportOn } from './probe.js'
import type { Disk } from './repo/disk.js'
import type { Found } from './repo/find-plans.js'
import { type Repo, openRepo } from './repo/repo.js'
import { Tree } from './repo/tree.js'
import { affectedPlan } from './report/affected.js'
import { PlanResults } from './report/plan-results.js'
import type { Report } from './report/report.js'

export interface Change {
  /** A renamed file is `edited`, and `from` is its old path. */
  files: readonly { path: string; status: 'added' | 'edited' | 'removed'; from?: string | undefined }[]
  /** Why the list may lack files. */
  gaps?: readonly string[]
  base: Base | Unreadable
}

/** The checkout before the change. The probe cannot wait for a file, so it runs again once those it asked for are there. */
export interface Base {
  disk(): Disk
  /** Whether there was anything to fetch, or else why the base cannot be had. */
  fetchWanted(): Promise<boolean | Unreadable>
}

const NOT_CHECKED_OUT =
  'was changed, but is not in the checkout. Check out the commit under test, widen a sparse checkout, or set "path".'

/** `within` narrows the plans. */
export async function probeChange(repo: Repo, change: Change, within?: Selection): Promise<Report> {
  const head = new PlanResults(repo)
  const changed = changedPlans(repo, change, within)
  const plans = probeSelected(head, changed)
  if (repo.settings.scope !== 'affected' || change.files.length === 0) return reportOn(plans, changed, head)

  const open = openUnchangedPlans(repo, change, within ?? repo.plans.find())
  const problems = [...(changed.problems ?? []), ...open.problems]
  if (open.files.length === 0) return reportOn(plans, { ...changed, problems }, head)
  const affected = await withBase(repo, change, (base) =>
    open.files.flatMap((file) => affectedPlan(file, head, base) ?? []),
  )
  if (affected instanceof Unreadable) {
    problems.push(
      generalProblem(`The base could not be rebuilt, so unchanged plans were not checked: ${affected.message}`),
    )
    return reportOn(plans, { ...changed, problems }, head)
  }
  return { ...reportOn([...plans, ...affected], { ...changed, problems }, head), comparedPlans: open.files.length }
}

async function withBase<T>(repo: Repo, { base }: Change, work: (base: PlanResults) => T): Promise<T | Unreadable> {
  if (base instanceof Unreadable) return base
  for (;;) {
    const result = work(new PlanResults(openRepo(new Tree(base.disk()), repo.settings, repo.budget)))
    const fetched = await base.fetchWanted()
    if (fetched !== true) return fetched || result
  }
}

function changedPlans({ tree, plans }: Repo, { files: all, gaps = [] }: Change, within?: Selection): Selection {
  const written = new Set(
    all.flatMap(({ path, status }) => (status !== 'removed' && plans.matcher.isCandidate(path) ? path : [])),
  )
  const files = within?.files.filter((file) => written.has(file) || !tree.exists(file)) ?? [...written]
  const absent = files.filter((file) => written.has(file) && !isArchived(file) && tree.lacks(file))
  const unread = absent.map((file) => ({ file, line: null, message: NOT_CHECKED_OUT }))
  return { ...within, files, problems: [...gaps.map(generalProblem), ...(within?.problems ?? []), ...unread] }
}

/** The unchanged plans that may have been open at the base. */
function openUnchangedPlans({ tree, plans }: Repo, change: Change, all: Selection): Found {
  const changed = new Set(change.files.flatMap(({ path, from }) => [path, from ?? path]))
  // The change may have added the summary or the verification that closes a plan.
  const touched = new Set([...changed].map(phaseOf))
  const unchanged = sortNaturally(all.files).filter(
    (file) => !changed.has(file) && !isArchived(file) && plans.matcher.isPlan(file),
  )
  const absent = unchanged.filter((file) => !tree.exists(file))
  const message = `and ${absent.length - 1} more unchanged plans are not in the checkout, so what the change does to them is not known`
  return {
    files: unchanged.filter((file) => tree.exists(file) && (touched.has(phaseOf(file)) || plans.isOpen(file))),
    problems: [
      ...(all.problems ?? []).filter(({ file }) => file === null || file.includes(PLANNING)),
      ...absent.slice(0, 1).map((file) => ({ file, line: null, message })),
    ],
  }
}
