// Plans that are still being written: what is new in them, and can be mended.
import { cached } from './basics/collections.js'
import { isWithin } from './basics/paths.js'
import { type Change, type ChangedPath, probeChangedPlans } from './change.js'
import type { Code } from './faults/fault.js'
import { isPlan } from './plan/layout.js'
import type { Plan } from './plan/plan.js'
import { probeSelected } from './probe.js'
import { waitsForUnwrittenPlan } from './promises/unwritten.js'
import type { Reason } from './reasons.js'
import type { Repo } from './repo/repo.js'
import { settingsProblems } from './repo/settings-problems.js'
import { type LeavesOut, PlanResults } from './report/plan-results.js'
import { type Report, assemble, isShown } from './report/report.js'

/** What is only unproved asks nothing of the author. */
const UNPROVED: ReadonlySet<Reason> = new Set([
  'dynamic_path',
  'unsupported_form',
  'not_in_checkout',
  'maybe_created',
  'ambiguous_root',
])

/** What a plan that is not written yet may still declare. */
const ABSENCES: ReadonlySet<Code> = new Set([
  'missing_dir',
  'no_manifest',
  'manifest_inherited',
  'script_missing',
  'path_missing',
  'path_missing/no-test',
  'workspace_missing',
  'checks_nothing/no-file',
  'checks_nothing/go-run',
])

function leftOutOfDrafts(repo: Repo): LeavesOut {
  const waiting = new Map<Plan, boolean>()
  return ({ finding: { reason, severity }, code }, plan) =>
    (UNPROVED.has(reason) && severity !== 'blocker') ||
    (ABSENCES.has(code) && cached(waiting, plan, () => waitsForUnwrittenPlan(plan, repo)))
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
