// One checked command -> one row of the report.
import { baseName } from '../../basics/paths.js'
import { type CheckedCommand, type CheckedFinding, statusOf, worstOf } from '../check/checked.js'
import { type Finding, type Row, isShown } from '../contract/report.js'
import type { RelatedPlaces } from './related.js'

export function rowOf(command: CheckedCommand, file: string, places: RelatedPlaces): Row {
  const { written, findings, whenSilent, promisedBy } = command
  const worst = worstOf(findings)
  // A rule's finding can be the row's reason, but not its target.
  const subject = worstOf(findings.filter((finding) => finding.subject))?.subject ?? whenSilent.subject

  return {
    command: written.text,
    status: statusOf(command),
    severity: worst?.severity ?? 'none',
    reason: worst?.reason ?? null,
    form: subject?.form ?? null,
    rawTarget: worst?.rawTarget ?? subject?.rawTarget ?? null,
    target: subject?.target ?? null,
    manifest: subject?.manifest ?? null,
    script: subject?.script ?? null,
    sentinel: command.sentinel,
    base: command.base,
    plan: baseName(file),
    task: written.task?.name ?? '',
    file,
    line: written.line,
    column: written.column,
    findings: findings.map((finding) => findingOf(finding, places)),
    checked: command.checked,
    ...(promisedBy && { promisedBy }),
  }
}

function findingOf(checked: CheckedFinding, places: RelatedPlaces): Finding {
  const { reason, severity, message, rawTarget, target, line, column, endColumn, checkableWith, suppressed } = checked
  const finding: Finding = { reason, severity, message, rawTarget, target, line, column, endColumn }
  if (checkableWith) finding.checkableWith = checkableWith
  if (suppressed !== undefined) finding.suppressed = suppressed
  if (checked.leftOut) finding.leftOut = true
  const related = isShown(checked) ? places.of(checked) : []
  if (related.length > 0) finding.related = related
  return finding
}
