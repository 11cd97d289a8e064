// One command -> one row of the report.
import { recognize } from '../command/recognize.js'
import { type Word, rangeOf, spelling } from '../shell/word.js'
import { ground } from '../ground/ground.js'
import { type Knowledge, type Outcome, sceneOf } from '../ground/outcome.js'
import { baseName } from '../basics/paths.js'
import { projectRootOf } from '../plan/layout.js'
import type { Plan, PlanCommand } from '../plan/parse.js'
import { REASONS, type Reason, type Status } from '../reasons.js'
import type { Finding, Row } from './report.js'
import type { Settings } from '../settings.js'
import { positionsIn } from '../basics/text.js'

type Fault = Outcome & { verdict: Reason }

export function rowOf(command: PlanCommand, plan: Plan, knowledge: Knowledge): Row {
  const { settings } = knowledge
  const projectRoot = settings.projectRoot ?? projectRootOf(plan.file)
  const { sentinel, claims } = recognize(command.text)
  const scene = sceneOf(knowledge, { plan, task: command.task }, projectRoot)
  const outcomes = ground(claims, scene)

  const faults = faultsOf(outcomes)
  const findings = faults.length > 0 ? findingsOf(faults, command, settings) : []
  const worst =
    findings.find(({ severity }) => severity === 'blocker') ?? findings.find(({ severity }) => severity === 'warning')
  const status = worst ? REASONS[worst.reason].status : silentStatus(outcomes)
  const shown = worst
    ? faults[findings.indexOf(worst)]
    : representative(outcomes.filter(({ verdict }) => verdict === status))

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
  }
}

function isFault(outcome: Outcome): outcome is Fault {
  return outcome.verdict !== 'ok' && outcome.verdict !== 'pending_creation'
}

/** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
function faultsOf(outcomes: Outcome[]): Fault[] {
  const faults: Fault[] = []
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

function silentStatus(outcomes: Outcome[]): Status {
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

function findingsOf(faults: Fault[], command: PlanCommand, settings: Settings): Finding[] {
  const positionOf = positionsIn(command.text)
  return faults.map(({ verdict: reason, word, target, script, facts, checkableWith }) => {
    const rawTarget = rawTargetOf(word, command)
    const within = positionOf(rangeOf(word).start)
    const column = within.column + (within.line === 1 ? command.column - 1 : 0)
    const ignored = settings.ignore.includes(reason) ? 'ignored by the settings' : undefined
    const suppressed = command.silenced?.get(reason) ?? ignored
    return {
      reason,
      severity: suppressed === undefined ? REASONS[reason].severity : 'none',
      message: REASONS[reason].message({ target, script, ...facts, written: facts?.written ?? spelling(word) }),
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
