import { clip, decodeEntities } from '../probe/basics/text.js'
import type { Finding, Report, Row } from '../probe/report/report.js'

/** A finding, and the command that has it. */
export interface Occurrence {
  row: Row
  finding: Finding
}

export function occurrencesIn({ commands }: Report): Occurrence[] {
  return commands.flatMap((row) => row.findings.map((finding) => ({ row, finding })))
}

/** The command's line that the finding is on, cut so that the target shows. */
export function excerpt({ command, line }: Row, finding: Finding, length: number): string {
  const whole = decodeEntities(command.split('\n')[finding.line - line] ?? command).trim()
  const target = whole.indexOf(decodeEntities(finding.rawTarget))
  const from = Math.max(0, Math.min(target - length / 2, whole.length - length))
  return clip(from > 0 ? `…${whole.slice(from + 1)}` : whole, length)
}
