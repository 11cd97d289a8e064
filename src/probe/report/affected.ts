// What a change did to the plans that it did not touch: their findings now, less those at the base.
import { groupBy } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import { ancestors } from '../basics/paths.js'
import { REASONS, type Reason } from '../reasons.js'
import type { Repo } from '../repo/repo.js'
import { type PlanResult, type PlanResults, overBudget, skipped } from './plan-results.js'
import { type Finding, describeProblem } from './report.js'

const CAUSED = 'This change caused it: the plan itself is unchanged.'
/** Their messages also say who declares the thing, which a change may alter without being at fault. */
const ABSENCES: readonly Reason[] = ['path_missing', 'maybe_created', 'not_in_checkout']

/** Not executed, superseded or in a finished phase. */
export function isOpen(file: string, { plans }: Repo): boolean {
  if (plans.isExecuted(file)) return false
  const plan = plans.read(file)
  return !(plan instanceof Unreadable) && !plan.superseded && !plans.isFinished(plan)
}

/** The plan with only those commands that have a new finding; nothing if there are none. The base is read last. */
export function affectedPlan(file: string, head: PlanResults, base: PlanResults): PlanResult | undefined {
  const isShown = ({ severity }: Finding): boolean => severity !== 'none'
  const now = head.of(file)
  if (now.problems.length === 0 && !now.rows.some(({ findings }) => findings.some(isShown))) return undefined
  if (!isOpen(file, base.repo)) return undefined

  const before = base.of(file)
  // What the base did not get to is not new.
  if (base.repo.budget.isOver) return skipped(file, 'unreadable', [overBudget(base.repo.budget)])
  // The text is the same on both sides, so a line names the same command.
  const oldRows = groupBy(before.rows, ({ line }) => line)
  const reviewed = head.reviewed(file, ({ line }) => {
    const old = oldRows.get(line)?.flatMap(({ findings }) => findings) ?? []
    const known = new Set(old.map(identityOf))
    // Nothing was checked below a directory that was missing.
    const gone = new Set(
      old.flatMap(({ reason, target }) => (reason === 'missing_dir' && target !== null ? target : [])),
    )
    return (finding) => {
      if (!isShown(finding)) return finding
      const target = finding.target ?? ''
      const isOld = known.has(identityOf(finding)) || [...ancestors(target), target].some((path) => gone.has(path))
      if (isOld) return { ...finding, severity: 'none', suppressed: 'the base has it too' }
      return { ...finding, message: `${finding.message} ${CAUSED}` }
    }
  })
  const oldProblems = new Set(before.problems.map(describeProblem))
  const rows = reviewed.rows.filter(({ severity }) => severity !== 'none')
  const problems = reviewed.problems.filter((problem) => !oldProblems.has(describeProblem(problem)))
  return rows.length + problems.length > 0 ? { ...reviewed, unreadTasks: 0, affected: true, rows, problems } : undefined
}

/** What a finding is about. Once its plan is executed, a blocker goes on as `stale_target`. */
function identityOf({ reason, rawTarget, target, message }: Finding): string {
  const isBlocker = reason === 'stale_target' || REASONS[reason].status === 'broken'
  const what = isBlocker ? 'blocker' : ABSENCES.includes(reason) ? reason : message
  return [what, rawTarget, target].join('\0')
}
