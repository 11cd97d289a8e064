// One command -> one row of the report.
import { recognize } from './command/recognize.js'
import { type Word, rangeOf, spelling } from './command/word.js'
import { ground } from './ground/ground.js'
import { type Knowledge, type Outcome, sceneOf } from './ground/scene.js'
import { baseName } from './paths.js'
import { projectRootOf } from './plan/layout.js'
import type { Plan, PlanCommand } from './plan/parse.js'
import { REASONS, type Reason } from './reasons.js'
import type { Finding, Row } from './report.js'
import type { Settings } from './settings.js'
import { positionsIn } from './text.js'

type Fault = Outcome & { verdict: Reason }

export function rowOf(command: PlanCommand, plan: Plan, knowledge: Knowledge): Row {
  const { settings } = knowledge
  const projectRoot = settings.projectRoot ?? projectRootOf(plan.file)
  const { sentinel, claims } = recognize(command.text)
  const scene = sceneOf(knowledge, { plan, task: command.task }, projectRoot)
  const outcomes = ground(claims, scene)

  const place = placer(command)
  const found = faultsOf(outcomes).map((fault) => ({ fault, finding: findingOf(fault, place, command, settings) }))
  const worst =
    found.find(({ finding }) => finding.severity === 'blocker') ??
    found.find(({ finding }) => finding.severity === 'warning')
  const silent = ['pending_creation', 'ok'] as const
  const status = worst
    ? REASONS[worst.fault.verdict].status
    : (silent.find((verdict) => outcomes.some((outcome) => outcome.verdict === verdict)) ?? 'not_applicable')
  const shown = worst?.fault ?? representative(outcomes.filter(({ verdict }) => verdict === status))

  return {
    command: command.text,
    status,
    severity: worst?.finding.severity ?? 'none',
    reason: worst?.fault.verdict ?? null,
    form: shown?.form ?? null,
    rawTarget: shown ? place(shown.word).rawTarget : null,
    target: shown?.target ?? null,
    manifest: shown?.manifest ?? null,
    script: shown?.script ?? null,
    sentinel,
    base: projectRoot,
    plan: baseName(plan.file),
    task: command.task?.name ?? '',
    file: plan.file,
    line: command.line,
    findings: found.map(({ finding }) => finding),
  }
}

/** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
function faultsOf(outcomes: Outcome[]): Fault[] {
  const faults = new Map<string, Fault>()
  for (const outcome of outcomes) {
    const { verdict, target, word, script = '', manifest = '' } = outcome
    if (verdict === 'ok' || verdict === 'pending_creation') continue
    if (verdict === 'unparsable_command' && faults.size > 0) continue
    const key = [verdict, target ?? word.path, manifest, verdict === 'script_missing' ? script : ''].join('\0')
    if (!faults.has(key)) faults.set(key, { ...outcome, verdict })
  }
  return [...faults.values()]
}

/** A silent row shows its first tool's manifest, else where its last `cd` leads, else its first target. */
function representative(outcomes: Outcome[]): Outcome | undefined {
  return outcomes.find(({ manifest }) => manifest) ?? outcomes.findLast(({ form }) => form === 'cd') ?? outcomes[0]
}

type Placer = (word: Word) => Pick<Finding, 'rawTarget' | 'line' | 'column' | 'endColumn'>

/** Finds a word in the plan's file. A word that runs over several lines is placed by its first. */
function placer(command: PlanCommand): Placer {
  const positionOf = positionsIn(command.text)
  return (word) => {
    const [start, end] = rangeOf(word)
    const [rawTarget = ''] = command.text.slice(start, end).split('\n', 1)
    const within = positionOf(start)
    const column = within.column + (within.line === 1 ? command.column - 1 : 0)
    return { rawTarget, line: command.line + within.line - 1, column, endColumn: column + rawTarget.length }
  }
}

function findingOf(fault: Fault, place: Placer, command: PlanCommand, settings: Settings): Finding {
  const { verdict: reason, word, target, script, checkableWith } = fault
  const { rawTarget, ...position } = place(word)
  const commented = command.silenced?.get(reason)
  const suppressed = commented ?? (settings.ignore.includes(reason) ? 'ignored by the settings' : undefined)
  return {
    reason,
    severity: suppressed === undefined ? REASONS[reason].severity : 'none',
    message: REASONS[reason].message({
      target,
      script,
      ...fault.facts,
      written: fault.facts?.written ?? spelling(word),
    }),
    rawTarget,
    target,
    ...position,
    ...(checkableWith && { checkableWith }),
    ...(suppressed !== undefined && { suppressed }),
  }
}
