// One command -> one row of the report.
import { baseName } from '../basics/paths.js'
import type { CheckedCommand } from '../check-command.js'
import { type Outcome, TARGET_KINDS, isFault } from '../ground/outcome.js'
import type { PlanCommand, Task } from '../plan/elements.js'
import type { Plan } from '../plan/plan.js'
import { REASONS, type Status } from '../reasons.js'
import type { Repo } from '../repo/repo.js'
import { type Review, distinctFaults, findingsOf } from './findings.js'
import { placesIn } from './related.js'
import { type Finding, type Row, isShown } from './report.js'

export function rowOf(command: PlanCommand, plan: Plan, checked: CheckedCommand, repo: Repo, review: Review): Row {
  const { sentinel, projectRoot, outcomes } = checked
  const faults = distinctFaults(outcomes)
  const findings = findingsOf([...faults, ...checked.ruled()], command, repo.settings, review)
  const ofGrounding = findings.slice(0, faults.length)

  // A rule's finding can be the row's reason, but its status and target are grounding's.
  const [worst, worstFault] = [worstOf(findings), worstOf(ofGrounding)]
  const status = statusOf(ofGrounding, outcomes)
  const shown = worstFault ? faults[ofGrounding.indexOf(worstFault)] : representative(outcomes, status)
  const promisedBy = promisesOf(outcomes)

  return {
    command: command.text,
    status: worst?.severity === 'blocker' ? 'broken' : status,
    severity: worst?.severity ?? 'none',
    reason: worst?.reason ?? null,
    form: shown?.form ?? null,
    rawTarget: worst?.rawTarget ?? (shown ? placesIn(command)(shown.word).text : null),
    target: shown?.target ?? null,
    manifest: shown?.manifest ?? null,
    script: shown?.script ?? null,
    sentinel,
    base: projectRoot,
    plan: baseName(plan.file),
    task: command.task?.name ?? '',
    file: plan.file,
    line: command.line,
    column: command.column,
    findings,
    checked: TARGET_KINDS.filter((kind) => outcomes.some((outcome) => outcome.kind === kind && isProved(outcome))),
    ...(promisedBy.length > 0 && { promisedBy }),
  }
}

function worstOf(findings: Finding[]): Finding | undefined {
  return findings.find(({ severity }) => severity === 'blocker') ?? findings.find(isShown)
}

function statusOf(findings: Finding[], outcomes: Outcome[]): Status {
  const worst = worstOf(findings)
  const isLowered = ({ reason, severity }: Finding): boolean =>
    severity === 'warning' && REASONS[reason].status === 'broken'
  if (findings.some(isLowered)) return 'unresolvable'
  const silent = (['pending_creation', 'ok'] as const).find((status) =>
    outcomes.some(({ result }) => result === status),
  )
  return (worst && REASONS[worst.reason].status) ?? silent ?? 'not_applicable'
}

/** A silent row shows its first script, else its first manifest, else its last `cd`, else its first target. */
function representative(all: Outcome[], status: Status): Outcome | undefined {
  const outcomes = all.filter(({ result }) => result === status)
  return (
    outcomes.find(({ script }) => script) ??
    outcomes.find(({ manifest }) => manifest) ??
    outcomes.findLast(({ form }) => form === 'cd') ??
    outcomes[0]
  )
}

function isProved(outcome: Outcome): boolean {
  return !isFault(outcome) || REASONS[outcome.result].status !== 'unresolvable'
}

function promisesOf(outcomes: Outcome[]): NonNullable<Row['promisedBy']> {
  const distinct = new Map<Task | Plan, { plan: string; task: string }>()
  for (const outcome of outcomes) {
    if (outcome.result !== 'pending_creation') continue
    const { plan, task } = outcome.by
    distinct.set(task ?? plan, { plan: plan.file, task: task?.name ?? '' })
  }
  return [...distinct.values()]
}
