// The report's shape. docs/report.schema.json states it for users.
import { type Problem, generalProblem } from '../basics/limits.js'
import type { Form } from '../command/claims.js'
import type { TargetKind } from '../ground/outcome.js'
import { type Reason, STATUSES, type Severity, type Status } from '../reasons.js'
import type { Checks } from '../settings.js'

export interface Finding {
  reason: Reason
  severity: Severity
  message: string
  rawTarget: string
  target: string | null
  line: number
  column: number
  endColumn: number
  /** The other places that make it true. Only a finding that is shown has them. */
  related?: Related[]
  /** The setting under which the probe could look further. */
  checkableWith?: 'checks' | 'root-aliases'
  suppressed?: string
}

export interface Related {
  file: string
  line?: number
  column?: number
  endColumn?: number
  /** What is there. */
  note: string
}

export interface Row {
  command: string
  status: Status
  severity: Severity
  reason: Reason | null
  form: Form | null
  rawTarget: string | null
  target: string | null
  manifest: string | null
  script: string | null
  sentinel: boolean
  base: string
  plan: string
  task: string
  file: string
  line: number
  column?: number
  findings: Finding[]
  /** The kinds of target that were held against the checkout. */
  checked: TargetKind[]
  /** The work that promises what the command needs. */
  promisedBy?: { plan: string; task: string }[]
}

export interface PriorCommand {
  phase: string
  plan: string
  task: string
  command: string
  status: Status
  executed: boolean
}

export interface PlanEntry {
  file: string
  skipped: 'superseded' | 'archived' | 'unreadable' | 'misnamed' | 'ignored' | 'executed' | null
  /** How many tasks have a `<verify>` with no `<automated>`. */
  unreadTasks: number
  /** The plan is unchanged, and only the commands that the change broke are listed. */
  affected?: true
}

export interface Report {
  schemaVersion: 1
  status: Status
  checks: Checks
  commands: Row[]
  counts: { blocker: number; warning: number; total: number }
  readError: string | null
  problems: Problem[]
  plans: PlanEntry[]
  /** Under `scope: affected` and `new`, how many unchanged plans were held against the change. */
  comparedPlans?: number
  /** The change edits the settings file, and is judged by its own settings. */
  settingsChanged?: true
  phases: { dir: string; prior_verify_commands: PriorCommand[] }[]
}

/** The `suppressed` of a finding that the hook does not tell. Nobody silenced it. */
export const LEFT_OUT = 'left out'

/** A row or a finding that is neither silent nor silenced. */
export function isShown({ severity }: Pick<Finding, 'severity'>): boolean {
  return severity !== 'none'
}

/** Its targets were held against the checkout. */
export function isChecked({ status }: Row): boolean {
  return status !== 'unresolvable' && status !== 'not_applicable'
}

export function describeProblem({ file, line, message }: Problem): string {
  return file === null ? message : `${file}${line === null ? '' : `:${line}`} ${message}`
}

export function assemble(parts: Pick<Report, 'checks' | 'commands' | 'problems' | 'plans' | 'phases'>): Report {
  const { checks, commands, plans, phases } = parts
  // Many plans may need the same file.
  const problems = [...new Map(parts.problems.map((problem) => [describeProblem(problem), problem])).values()]
  const present = new Set(commands.map((row) => row.status))
  if (problems.length > 0) present.add('unresolvable')
  const count = (severity: Severity): number => commands.filter((row) => row.severity === severity).length
  return {
    schemaVersion: 1,
    status: STATUSES.find((status) => present.has(status)) ?? 'not_applicable',
    checks,
    commands,
    counts: { blocker: count('blocker'), warning: count('warning'), total: commands.length },
    readError: problems.map(describeProblem).join('\n') || null,
    problems,
    plans,
    phases,
  }
}

/** The report when no plan is probed: there is none, or `messages` say why `files` were not. */
export function uncheckedReport(checks: Checks, messages: string[], files: string[] = []): Report {
  const plans = files.map((file) => ({ file, skipped: 'unreadable' as const, unreadTasks: 0 }))
  const problems = messages.map(generalProblem)
  return assemble({ checks, commands: [], problems, plans, phases: [] })
}
