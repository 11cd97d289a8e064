// Plans that are still being written: what is new in them, and can be mended.
import { isWithin } from './basics/paths.js'
import { probeChangedPlans } from './change.js'
import type { Change, ChangedPath } from './changed-plans.js'
import { isPlan } from './plan/layout.js'
import { probeSelected, settingsProblems } from './probe.js'
import { Promises } from './promises/promises.js'
import { REASONS } from './reasons.js'
import type { Repo } from './repo/repo.js'
import { type LeavesOut, PlanResults } from './report/plan-results.js'
import { type Report, assemble, isShown } from './report/report.js'

function leftOutOfDrafts(repo: Repo): LeavesOut {
  const promises = new Promises(repo)
  return ({ finding: { reason, severity }, fault }, plan) => {
    const { hook } = REASONS[reason]
    if (hook === 'omits') return severity !== 'blocker'
    return (hook === 'waits' || fault.isAbsence === true) && promises.awaitedBy(plan) !== undefined
  }
}

/** `changeFor` gives the change since the last commit, unless git tracks none of the plans. It is only asked if it matters. */
export async function probeDrafts(
  repo: Repo,
  written: string[],
  changeFor: (plans: string[]) => Change | undefined,
): Promise<Report> {
  const files = written.filter(repo.plans.matcher.isCandidate)
  const head = new PlanResults(repo, { leavesOut: leftOutOfDrafts(repo) })
  let plans = probeSelected(head, { files })
  const problems = files.length > 0 || written.some(isPlan) ? settingsProblems(repo, files.length > 0) : []

  const hasFindings = plans.some(({ rows }) => rows.some((row) => isShown(row) || row.promisedBy))
  const change = hasFindings ? changeFor(files) : undefined
  if (change) {
    // A plan that git ignores is new, and one that was written again as it was is edited.
    const statuses = files.map((path): ChangedPath => ({
      path,
      status: change.ignored?.some((at) => isWithin(path, at)) ? 'added' : 'edited',
    }))
    const listed = new Set(change.files.map(({ path }) => path))
    const all = [...change.files, ...statuses.filter(({ path }) => !listed.has(path))]
    const compared = await probeChangedPlans(head, { files: all, base: change.base }, { files })
    plans = compared.plans
    problems.push(...compared.problems)
  }

  const commands = plans.flatMap(({ rows }) => rows)
  return assemble({
    checks: repo.settings.checks,
    commands,
    problems: [...problems, ...plans.flatMap((plan) => plan.problems)],
    plans,
    phases: [],
  })
}
