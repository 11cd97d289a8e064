// What a change did to the plans that it did not touch: their findings now, less those at the base.
import { ancestors } from '../basics/paths.js'
import { REASONS } from '../reasons.js'
import type { FindingKey } from './findings.js'
import { type PlanResult, type PlanResults, overBudget, skipped } from './plan-results.js'
import { type Finding, describeProblem } from './report.js'

const CAUSED = 'This change caused it: the plan itself is unchanged.'

/** The plan with only those commands that have a new finding; nothing if there are none. The base is read last. */
export function affectedPlan(file: string, head: PlanResults, base: PlanResults): PlanResult | undefined {
  const isShown = ({ severity }: Finding): boolean => severity !== 'none'
  const now = head.of(file)
  if (now.problems.length === 0 && !now.rows.some(({ findings }) => findings.some(isShown))) return undefined
  if (!base.repo.plans.isOpen(file)) return undefined

  // The text is the same on both sides, so a line names the same command.
  const old = new Map<number, FindingKey[]>()
  const before = base.reviewed(file, (findings, keys, { line }) => {
    old.set(line, [...(old.get(line) ?? []), ...keys])
    return findings
  })
  // What the base did not get to is not new.
  if (base.repo.budget.isOver) return skipped(file, 'unreadable', [overBudget(base.repo.budget)])
  const reviewed = head.reviewed(file, (findings, keys, { line }) => {
    const known = new Set(old.get(line)?.map(identityOf))
    // Nothing was checked below a directory that was missing.
    const gone = new Set(old.get(line)?.map(({ reason, target }) => reason === 'missing_dir' && target))
    const isOld = keys.map(
      (key) => known.has(identityOf(key)) || ancestors(`${key.target}/`).some((path) => gone.has(path)),
    )
    return findings.map((finding, index) => {
      if (!isShown(finding)) return finding
      if (isOld[index]) return { ...finding, severity: 'none', suppressed: 'the base has it too' }
      return { ...finding, message: `${finding.message} ${CAUSED}` }
    })
  })
  const oldProblems = new Set(before.problems.map(describeProblem))
  const rows = reviewed.rows.filter(({ severity }) => severity !== 'none')
  const problems = reviewed.problems.filter((problem) => !oldProblems.has(describeProblem(problem)))
  return rows.length + problems.length > 0 ? { ...reviewed, unreadTasks: 0, affected: true, rows, problems } : undefined
}

/** What a finding is about. Once its plan is executed, a blocker goes on as `stale_target`. */
function identityOf({ reason, rawTarget, target, word }: FindingKey): string {
  const isBlocker = reason === 'stale_target' || REASONS[reason].status === 'broken'
  return [isBlocker ? 'blocker' : reason, rawTarget, target, word].join('\0')
}
