// One command -> one row of the report.
import { baseName } from '../basics/paths.js'
import { type Outcome, type TargetKind, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Plan } from '../plan/parse.js'
import { REASONS, type Status } from '../reasons.js'
import type { Settings } from '../settings.js'
import { distinctFaults, findingsOf, rawTargetOf } from './findings.js'
import type { Judgement } from './judge.js'
import type { Finding, Row } from './report.js'

/** May silence or reword a finding before it counts. */
export type Review = (finding: Finding) => Finding

export function rowOf(command: PlanCommand, plan: Plan, judgement: Judgement, settings: Settings, review: Review): Row {
  const { sentinel, projectRoot, outcomes } = judgement
  const faults = distinctFaults(outcomes)
  const unplaced = faults.map((fault) => ({ ...fault, reason: fault.verdict, at: fault.word }))
  const findings = findingsOf([...unplaced, ...judgement.ruled()], command, settings).map(review)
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
    rawTarget: worst?.rawTarget ?? (shown ? rawTargetOf(shown.word, command) : null),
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

function worstOf(findings: Finding[]): Finding | undefined {
  return (
    findings.find(({ severity }) => severity === 'blocker') ?? findings.find(({ severity }) => severity === 'warning')
  )
}

function statusOf(findings: Finding[], outcomes: Outcome[]): Status {
  const worst = worstOf(findings)
  const isLowered = ({ reason, severity }: Finding): boolean =>
    severity === 'warning' && REASONS[reason].status === 'broken'
  if (findings.some(isLowered)) return 'unresolvable'
  const silent = (['pending_creation', 'ok'] as const).find((status) =>
    outcomes.some(({ verdict }) => verdict === status),
  )
  return (worst && REASONS[worst.reason].status) ?? silent ?? 'not_applicable'
}

/** A silent row shows its first script, else its first manifest, else where its last `cd` leads, else its first target. */
function representative(all: Outcome[], status: Status): Outcome | undefined {
  const outcomes = all.filter(({ verdict }) => verdict === status)
  return (
    outcomes.find(({ script }) => script) ??
    outcomes.find(({ manifest }) => manifest) ??
    outcomes.findLast(({ form }) => form === 'cd') ??
    outcomes[0]
  )
}

function checkedBy(outcome: Outcome): TargetKind[] {
  const isUnproved = isFault(outcome) && REASONS[outcome.verdict].status === 'unresolvable'
  return isUnproved || outcome.kind === 'syntax' ? [] : [outcome.kind]
}

function promisesOf(outcomes: Outcome[]): NonNullable<Row['promisedBy']> {
  const keepers = outcomes.flatMap((outcome) => (outcome.verdict === 'pending_creation' ? outcome.by : []))
  const distinct = new Map(keepers.map(({ plan, task }) => [task ?? plan, { plan: plan.file, task: task?.name ?? '' }]))
  return [...distinct.values()]
}
