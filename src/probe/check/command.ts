// The heart of the probe. One command is recognized, grounded in the checkout, and shown to the rules.
import type { Problem } from '../../basics/limits.js'
import { REASONS, type Status } from '../contract/reasons.js'
import { TARGET_KINDS } from '../contract/report.js'
import type { Run } from '../ground/command-context.js'
import { type Outcome, isFault } from '../ground/outcome.js'
import type { PlanCommand, Task } from '../plan/elements.js'
import type { Plan } from '../plan/plan.js'
import { applyRules } from '../rules/all-rules.js'
import type { CheckedCommand } from './checked.js'
import { Findings } from './findings.js'
import { bestReading } from './readings.js'

/** `unread` are the files that would have settled a finding, and could not be read. */
export function checkCommand(
  written: PlanCommand,
  plan: Plan,
  run: Run,
): { command: CheckedCommand; unread: Problem[] } {
  const { settings } = run.repo
  const { sentinel, grounded, context } = bestReading(written, plan, run)
  const { outcomes } = grounded
  const ofRules = settings.checks === 'extended' ? applyRules(grounded, written, context) : []

  const findings = new Findings(written, plan.file, settings)
  const status = silentStatusOf(outcomes)
  const shown = representative(outcomes.filter(({ result }) => result === status))
  const command = {
    written,
    sentinel,
    base: context.projectRoot,
    findings: [...findings.ofTargets(outcomes), ...ofRules.map((fault) => findings.of(fault))],
    whenSilent: { status, subject: shown && findings.subjectOf(shown) },
    checked: TARGET_KINDS.filter((kind) => outcomes.some((outcome) => outcome.kind === kind && isProved(outcome))),
    promisedBy: promisersOf(outcomes),
  }
  return { command, unread: outcomes.filter(isFault).flatMap(({ unread }) => unread ?? []) }
}

function silentStatusOf(outcomes: Outcome[]): Status {
  if (outcomes.some(({ result }) => result === 'pending_creation')) return 'pending_creation'
  return outcomes.some(({ result }) => result === 'ok') ? 'ok' : 'not_applicable'
}

/** A silent row shows its first script, else its first manifest, else its last `cd`, else its first target. */
function representative(outcomes: Outcome[]): Outcome | undefined {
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

function promisersOf(outcomes: Outcome[]): CheckedCommand['promisedBy'] {
  const promisers = outcomes.filter((outcome) => outcome.result === 'pending_creation').map(({ by }) => by)
  if (promisers.length === 0) return undefined
  const distinct = new Map<Task | Plan, { plan: string; task: string }>()
  for (const { plan, task } of promisers) distinct.set(task ?? plan, { plan: plan.file, task: task?.name ?? '' })
  return [...distinct.values()]
}
