// The report's shape. docs/report.schema.json states it for users.
import type { Problem } from '../../basics/limits.js'
import type { Reason, Severity, Status } from './reasons.js'
import type { Checks } from './settings.js'

/** How a command names its target. */
export type Form = 'cd' | 'prefix' | 'pushd' | 'flag' | 'manifest' | 'selector' | 'file' | 'syntax'

export const TARGET_KINDS = ['directory', 'manifest', 'package', 'file'] as const
export type TargetKind = (typeof TARGET_KINDS)[number]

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
  /** The hook does not tell it. Nobody silenced it. */
  leftOut?: true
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
  /** The lines of the commands that were taken for examples: in a fenced sample, an `<action>`, a comment or a `<fails_when>`. */
  passedOver: number[]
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
  /** The patterns of the `plans` setting that match no plan. */
  idlePatterns?: string[]
  /** What the Action checked. The commit is the head's. */
  source?: { repository: string; commit: string; pullRequest: number | null; version: string }
  phases: { dir: string; prior_verify_commands: PriorCommand[] }[]
}

/** A row or a finding that is neither silent nor silenced. */
export function isShown({ severity }: Pick<Finding, 'severity'>): boolean {
  return severity !== 'none'
}

/** Its targets were held against the checkout. */
export function isChecked({ status }: Pick<Row, 'status'>): boolean {
  return status !== 'unresolvable' && status !== 'not_applicable'
}

export function describeProblem({ file, line, message }: Problem): string {
  return file === null ? message : `${file}${line === null ? '' : `:${line}`} ${message}`
}
