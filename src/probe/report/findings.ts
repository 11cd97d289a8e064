// Faults and the rules' findings -> findings with a place in the plan and a severity.
import { cached } from '../basics/collections.js'
import { type Position, positionsIn } from '../basics/text.js'
import { type Fault, type Outcome, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { REASONS, type Reason } from '../reasons.js'
import type { RuleFinding } from '../rules/rule.js'
import type { Settings } from '../settings.js'
import { type Span, rangeOf } from '../shell/word.js'
import type { Finding } from './report.js'

type Unplaced = RuleFinding & Pick<Fault, 'checkableWith'> & { reason: Reason }

/** May silence or reword a finding before it counts. */
export type Review = (finding: Finding) => Finding

/** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
export function distinctFaults(outcomes: Outcome[]): (Outcome & Unplaced)[] {
  if (!outcomes.some(isFault)) return []
  const faults = new Map<string, Outcome & Unplaced>()
  for (const fault of outcomes.filter(isFault)) {
    const { verdict, target, word, script = '', manifest = '' } = fault
    if (verdict === 'unparsable_command' && faults.size > 0) continue
    cached(
      faults,
      [verdict, target ?? word.path, manifest, verdict === 'script_missing' ? script : ''].join('\0'),
      () => ({ reason: verdict, at: word, ...fault }),
    )
  }
  return [...faults.values()]
}

/** Text as the plan wrote it. What runs over several lines is shown by its first. */
export function rawTargetOf(span: Span, command: PlanCommand): string {
  const { start, end } = rangeOf(span)
  return command.text.slice(start, end).replace(/\n.*/s, '')
}

export function findingsOf(unplaced: Unplaced[], command: PlanCommand, settings: Settings, review: Review): Finding[] {
  if (unplaced.length === 0) return []
  const positionOf = positionsIn(command.text)
  const comments = command.comments.filter(({ why, stray }) => why !== '' && !stray)
  const silenced = new Map(comments.flatMap(({ reasons, why }) => reasons.map((reason) => [reason, why])))

  function placeOf(at: RuleFinding['at']): Position & { text: string } {
    if ('text' in at) return at
    const { line, column } = positionOf(rangeOf(at).start)
    return {
      text: rawTargetOf(at, command),
      line: command.line + line - 1,
      column: column + (line === 1 ? command.column - 1 : 0),
    }
  }

  return unplaced.map(({ reason, at, message, target = null, checkableWith }) => {
    const { text, line, column } = placeOf(at)
    const level = settings.severity[reason] ?? REASONS[reason].severity
    const isIgnored = settings.ignore.includes(reason) || settings.severity[reason] === 'off'
    const suppressed = silenced.get(reason) ?? (isIgnored ? 'ignored by the settings' : undefined)
    return review({
      reason,
      severity: suppressed === undefined && level !== 'off' ? level : 'none',
      message,
      rawTarget: text,
      target,
      line,
      column,
      endColumn: column + text.length,
      ...(checkableWith && { checkableWith }),
      ...(suppressed !== undefined && { suppressed }),
    })
  })
}
