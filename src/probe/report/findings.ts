// Faults and the rules' findings -> findings with a place in the plan and a severity.
import { cached } from '../basics/collections.js'
import { type Fault, messageFor } from '../faults/fault.js'
import { type Outcome, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { REASONS } from '../reasons.js'
import type { RuleFinding } from '../rules/rule.js'
import type { Settings } from '../settings.js'
import { placesIn } from './related.js'
import type { Finding } from './report.js'

/** A finding, with the fault that its text was made from. */
export interface TypedFinding {
  finding: Finding
  fault: Fault
}

/** May silence, lower or reword each of a command's findings before they count. */
export type Review = (findings: TypedFinding[], command: PlanCommand) => Finding[]

export function silenced(finding: Finding, why: string): Finding {
  return { ...finding, severity: 'none', suppressed: why }
}

/** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
export function distinctFaults(outcomes: Outcome[]): (Outcome & RuleFinding)[] {
  if (!outcomes.some(isFault)) return []
  const faults = new Map<string, Outcome & RuleFinding>()
  for (const found of outcomes.filter(isFault)) {
    const { result, target, word, script = '', manifest = '' } = found
    if (result === 'unparsable_command' && faults.size > 0) continue
    const key = [result, target ?? word.path, manifest, result === 'script_missing' ? script : ''].join('\0')
    cached(faults, key, () => ({ at: word, ...found }))
  }
  return [...faults.values()]
}

export function findingsOf(faults: RuleFinding[], command: PlanCommand, settings: Settings, review: Review): Finding[] {
  if (faults.length === 0) return []
  const placeOf = placesIn(command)
  const comments = command.comments.filter(({ why, stray }) => why !== '' && !stray)
  const excused = new Map(comments.flatMap(({ reasons, why }) => reasons.map((reason) => [reason, why])))

  const findings = faults.map((found): TypedFinding => {
    const { result: reason, at, target = null, checkableWith } = found
    const { text, line, column } = 'text' in at ? at : placeOf(at)
    const level = settings.severity[reason] ?? REASONS[reason].severity
    const isIgnored = settings.ignore.includes(reason) || settings.severity[reason] === 'off'
    const suppressed = excused.get(reason) ?? (isIgnored ? 'ignored by the settings' : undefined)
    const finding: Finding = {
      reason,
      severity: suppressed === undefined && level !== 'off' ? level : 'none',
      message: messageFor(found),
      rawTarget: text,
      target,
      line,
      column,
      endColumn: column + text.length,
      ...(checkableWith && { checkableWith }),
      ...(suppressed !== undefined && { suppressed }),
    }
    return { finding, fault: found }
  })
  return review(findings, command)
}
