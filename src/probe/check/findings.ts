// Faults -> findings, each with its place in the plan, its message and its severity.
import { cached } from '../../basics/collections.js'
import { type Position, positionsIn } from '../../basics/text.js'
import { REASONS } from '../contract/reasons.js'
import type { Settings } from '../contract/settings.js'
import { type Evidence, type PlacedFault, messageFor } from '../faults/fault.js'
import { type Outcome, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { unindented } from '../shell/source.js'
import { type Span, rangeOf, spelling } from '../shell/word.js'
import type { CheckedFinding, Subject } from './checked.js'

const MAX_RELATED = 10

/** Makes the findings of one command. */
export class Findings {
  private readonly positionOf: (offset: number) => Position
  /** Reason -> why, for each that a `plan-probe-ignore` comment silences. */
  private excuses: Map<string, string> | undefined

  constructor(
    private readonly command: PlanCommand,
    private readonly file: string,
    private readonly settings: Settings,
  ) {
    this.positionOf = positionsIn(command.text)
  }

  /** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
  ofTargets(outcomes: Outcome[]): CheckedFinding[] {
    const distinct = new Map<string, CheckedFinding>()
    for (const fault of outcomes.filter(isFault)) {
      const { result, target, word, script = '', manifest = '' } = fault
      if (result === 'unparsable_command' && distinct.size > 0) continue
      const key = [result, target ?? word.path, manifest, result === 'script_missing' ? script : ''].join('\0')
      cached(distinct, key, () => this.of({ ...fault, at: word }, this.subjectOf(fault)))
    }
    return [...distinct.values()]
  }

  of(fault: PlacedFault, subject?: Subject): CheckedFinding {
    const { result: reason, at, target = null, checkableWith, args, related = [] } = fault
    const { text, line, column } = 'text' in at ? at : this.placeOf(at)
    const level = this.settings.severity[reason] ?? REASONS[reason].severity
    const suppressed = this.whySilenced(fault)
    return {
      reason,
      severity: suppressed === undefined && level !== 'off' ? level : 'none',
      message: messageFor(fault),
      rawTarget: text,
      target,
      line,
      column,
      endColumn: column + text.length,
      checkableWith,
      suppressed,
      subject,
      identity: [reason, text, target, args.word && unindented(spelling(args.word))].join('\0'),
      isAbsence: fault.isAbsence ?? false,
      isUnkept: fault.isUnkept ?? false,
      ifNeverThere: this.ifNeverThere(fault, subject),
      ifExecutedNow: args.executed && messageFor({ ...fault, args: { ...args, executed: 'now' } }),
      evidence: related.slice(0, MAX_RELATED).flatMap((evidence) => this.placed(evidence)),
    }
  }

  private ifNeverThere(stale: PlacedFault, subject?: Subject): CheckedFinding['ifNeverThere'] {
    if (!stale.ifNeverThere) return undefined
    const { fault, ...sighting } = stale.ifNeverThere
    return { ...sighting, finding: this.of({ ...stale, ...fault, ifNeverThere: undefined }, subject) }
  }

  subjectOf({ form, word, target, manifest, script }: Outcome): Subject {
    return { form, rawTarget: this.placeOf(word).text, target, manifest: manifest ?? null, script: script ?? null }
  }

  private whySilenced({ result: reason }: PlacedFault): string | undefined {
    const { ignore, severity } = this.settings
    this.excuses ??= excusesOf(this.command)
    const isIgnored = ignore.includes(reason) || severity[reason] === 'off'
    return this.excuses.get(reason) ?? (isIgnored ? 'ignored by the settings' : undefined)
  }

  private placed(evidence: Evidence): CheckedFinding['evidence'] {
    if (!('at' in evidence)) return [evidence]
    // A package script's text is in no plan.
    if (evidence.at.source.via) return []
    const { text, line, column } = this.placeOf(evidence.at)
    return [{ file: this.file, line, column, endColumn: column + text.length, note: evidence.note }]
  }

  /** Where shell text is in the plan, and how it is written there. Text of several lines is given by its first. */
  private placeOf(span: Span): Position & { text: string } {
    const { command } = this
    const { start, end } = rangeOf(span)
    const { line, column } = this.positionOf(start)
    const text = command.text.slice(start, end).replace(/\n.*/s, '')
    return { text, line: command.line + line - 1, column: column + (line === 1 ? command.column - 1 : 0) }
  }
}

function excusesOf({ comments }: PlanCommand): Map<string, string> {
  const valid = comments.filter(({ why, stray }) => why !== '' && !stray)
  return new Map(valid.flatMap(({ reasons, why }) => reasons.map((reason) => [reason, why])))
}
