// What checking gives: plain data. A scope or the hook may filter it, and the report is built from what is left.
import type { Citation } from '../../basics/citations.js'
import type { Problem } from '../../basics/limits.js'
import { REASONS, type Status } from '../contract/reasons.js'
import { type Finding, type PlanEntry, type Related, type Row, isShown } from '../contract/report.js'
import type { Sighting } from '../faults/fault.js'
import type { PlanCommand } from '../plan/elements.js'

export interface CheckedPlan {
  entry: PlanEntry
  commands: CheckedCommand[]
  problems: Problem[]
}

export interface CheckedCommand extends Pick<Row, 'sentinel' | 'base' | 'checked' | 'promisedBy'> {
  written: PlanCommand
  findings: CheckedFinding[]
  /** What its row says if no finding about a target is shown. */
  whenSilent: { status: Status; subject: Subject | undefined }
}

/** The target that a row is about. */
export type Subject = Pick<Row, 'form' | 'rawTarget' | 'target' | 'manifest' | 'script'>

/** A finding, with what the filters need to know of it. */
export interface CheckedFinding extends Omit<Finding, 'related'> {
  /** Undefined for a rule's finding, which cannot change what its row is about. */
  subject: Subject | undefined
  /** Equal for the same fault in two versions of a command, however its message is worded. */
  identity: string
  /** It is a rule's, and rests on something missing. */
  isAbsence: boolean
  /** Only a plan that was left over in a finished phase declares its target. */
  isUnkept: boolean
  /** For a `stale_target`: what it is if a change brings its plan, and its target was never there. */
  ifNeverThere: (Sighting & { finding: CheckedFinding }) | undefined
  /** For something that a record misses: its message if the change executes the plan. */
  ifExecutedNow: string | undefined
  /** Its related places. A citation's line is only looked for if the finding is shown in the end. */
  evidence: (Related | Citation)[]
}

export function skipped(file: string, why: PlanEntry['skipped'], problems: Problem[] = []): CheckedPlan {
  return { entry: { file, skipped: why, unreadTasks: 0, passedOver: [] }, commands: [], problems }
}

export function silenced(finding: CheckedFinding, why: string): CheckedFinding {
  return { ...finding, severity: 'none', suppressed: why }
}

export function mapFindings(plan: CheckedPlan, change: (finding: CheckedFinding) => CheckedFinding): CheckedPlan {
  return { ...plan, commands: plan.commands.map((command) => ({ ...command, findings: command.findings.map(change) })) }
}

export function showsFinding({ findings }: CheckedCommand): boolean {
  return findings.some(isShown)
}

/** The first blocker, else the first warning. */
export function worstOf(findings: CheckedFinding[]): CheckedFinding | undefined {
  return findings.find(({ severity }) => severity === 'blocker') ?? findings.find(isShown)
}

export function statusOf({ findings, whenSilent }: CheckedCommand): Status {
  if (findings.some(({ severity }) => severity === 'blocker')) return 'broken'
  const statuses = findings.filter(isShown).flatMap(({ reason }) => REASONS[reason].status ?? [])
  // A blocker that the settings have lowered to a warning.
  if (statuses.includes('broken')) return 'unresolvable'
  return statuses[0] ?? whenSilent.status
}
