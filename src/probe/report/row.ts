// One command -> one row of the report.
import { baseName } from '../basics/paths.js'
import { positionsIn } from '../basics/text.js'
import { recognize } from '../command/recognize.js'
import { Effects } from '../ground/effects.js'
import { ground } from '../ground/ground.js'
import type { Fault, Outcome } from '../ground/outcome.js'
import { projectRootOf } from '../plan/layout.js'
import type { Plan, PlanCommand } from '../plan/parse.js'
import type { Promises } from '../promises/promises.js'
import { REASONS, type Status } from '../reasons.js'
import type { Repo } from '../repo/repo.js'
import type { Settings } from '../settings.js'
import { type Word, rangeOf } from '../shell/word.js'
import type { Finding, Row } from './report.js'

type Faulty = Outcome & Fault

/** What one run knows: it is shared by all its commands. */
export interface Run {
  repo: Repo
  promises: Promises
  settings: Settings
}

export function rowOf(command: PlanCommand, plan: Plan, { repo, promises, settings }: Run): Row {
  const { projectRoot = projectRootOf(plan.file), rootAliases } = settings
  const { sentinel, claims } = recognize(command.text, settings.checks)
  const work = { plan, task: command.task }
  const outcomes = ground(claims, { repo, promises, work, projectRoot, rootAliases, effects: new Effects() })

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

function isFault(outcome: Outcome): outcome is Faulty {
  return 'message' in outcome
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

function findingsOf(faults: Faulty[], command: PlanCommand, settings: Settings): Finding[] {
  const positionOf = positionsIn(command.text)
  return faults.map(({ verdict: reason, word, target, message, checkableWith }) => {
    const rawTarget = rawTargetOf(word, command)
    const within = positionOf(rangeOf(word).start)
    const column = within.column + (within.line === 1 ? command.column - 1 : 0)
    const ignored = settings.ignore.includes(reason) ? 'ignored by the settings' : undefined
    const suppressed = command.silenced?.get(reason) ?? ignored
    return {
      reason,
      severity: suppressed === undefined ? REASONS[reason].severity : 'none',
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
