// One command -> one row of the report.
import { baseName } from '../basics/paths.js'
import { positionsIn } from '../basics/text.js'
import { type Fault, type Outcome, type TargetKind, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Plan } from '../plan/parse.js'
import { REASONS, type Status } from '../reasons.js'
import type { Settings } from '../settings.js'
import { type Word, rangeOf } from '../shell/word.js'
import type { Judgement } from './judge.js'
import type { Finding, Row } from './report.js'

type Faulty = Outcome & Fault

export function rowOf(command: PlanCommand, plan: Plan, judgement: Judgement, settings: Settings): Row {
  const { sentinel, projectRoot, outcomes } = judgement
  const faults = faultsOf(outcomes)
  const findings = faults.length > 0 ? findingsOf(faults, command, settings) : []
  const worst = worstOf(findings)
  const status = statusOf(findings, outcomes)
  const shown = worst
    ? faults[findings.indexOf(worst)]
    : representative(outcomes.filter(({ verdict }) => verdict === status))
  const promisedBy = promisesOf(outcomes)

  return {
    command: command.text,
    status,
    severity: worst?.severity ?? 'none',
    reason: worst?.reason ?? null,
    form: shown?.form ?? null,
    rawTarget: shown ? rawTargetOf(shown.word, command) : null,
    target: shown?.target ?? null,
    manifest: shown?.manifest ?? null,
    script: shown?.script ?? null,
    sentinel,
    base: projectRoot,
    plan: baseName(plan.file),
    task: command.task?.name ?? '',
    file: plan.file,
    line: command.line,
    findings,
    checked: [...new Set(outcomes.flatMap(checkedBy))],
    ...(promisedBy.length > 0 && { promisedBy }),
  }
}

function promisesOf(outcomes: Outcome[]): NonNullable<Row['promisedBy']> {
  const keepers = outcomes.flatMap((outcome) => (outcome.verdict === 'pending_creation' ? outcome.by : []))
  const distinct = new Map(keepers.map(({ plan, task }) => [task ?? plan, { plan: plan.file, task: task?.name ?? '' }]))
  return [...distinct.values()]
}

/** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
function faultsOf(outcomes: Outcome[]): Faulty[] {
  const faults: Faulty[] = []
  const seen = new Set<string>()
  for (const fault of outcomes.filter(isFault)) {
    const { verdict, target, word, script = '', manifest = '' } = fault
    if (verdict === 'unparsable_command' && faults.length > 0) continue
    const key = [verdict, target ?? word.path, manifest, verdict === 'script_missing' ? script : ''].join('\0')
    if (!seen.has(key)) faults.push(fault)
    seen.add(key)
  }
  return faults
}

function worstOf(findings: Finding[]): Finding | undefined {
  return (
    findings.find(({ severity }) => severity === 'blocker') ?? findings.find(({ severity }) => severity === 'warning')
  )
}

function checkedBy(outcome: Outcome): TargetKind[] {
  const isUnproved = isFault(outcome) && REASONS[outcome.verdict].status === 'unresolvable'
  return isUnproved || outcome.kind === 'syntax' ? [] : [outcome.kind]
}

function statusOf(findings: Finding[], outcomes: Outcome[]): Status {
  const worst = worstOf(findings)
  if (worst?.severity === 'blocker') return 'broken'
  const isLowered = ({ reason, severity }: Finding): boolean =>
    severity === 'warning' && REASONS[reason].status === 'broken'
  if (worst) return findings.some(isLowered) ? 'unresolvable' : REASONS[worst.reason].status
  if (outcomes.some(({ verdict }) => verdict === 'pending_creation')) return 'pending_creation'
  return outcomes.some(({ verdict }) => verdict === 'ok') ? 'ok' : 'not_applicable'
}

/** A silent row shows its first tool's manifest, else where its last `cd` leads, else its first target. */
function representative(outcomes: Outcome[]): Outcome | undefined {
  return outcomes.find(({ manifest }) => manifest) ?? outcomes.findLast(({ form }) => form === 'cd') ?? outcomes[0]
}

/** A word as the plan wrote it. One that runs over several lines is shown by its first. */
function rawTargetOf(word: Word, command: PlanCommand): string {
  const { start, end } = rangeOf(word)
  const text = command.text.slice(start, end)
  return text.includes('\n') ? text.slice(0, text.indexOf('\n')) : text
}

function findingsOf(faults: Faulty[], command: PlanCommand, settings: Settings): Finding[] {
  const positionOf = positionsIn(command.text)
  return faults.map(({ verdict: reason, word, target, message, checkableWith }) => {
    const rawTarget = rawTargetOf(word, command)
    const within = positionOf(rangeOf(word).start)
    const column = within.column + (within.line === 1 ? command.column - 1 : 0)
    const level = settings.severity[reason] ?? REASONS[reason].severity
    const isIgnored = settings.ignore.includes(reason) || settings.severity[reason] === 'off'
    const suppressed = command.silenced?.get(reason) ?? (isIgnored ? 'ignored by the settings' : undefined)
    return {
      reason,
      severity: suppressed === undefined && level !== 'off' ? level : 'none',
      message,
      rawTarget,
      target,
      line: command.line + within.line - 1,
      column,
      endColumn: column + rawTarget.length,
      ...(checkableWith && { checkableWith }),
      ...(suppressed !== undefined && { suppressed }),
    }
  })
}
