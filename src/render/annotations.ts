import type { Report } from '../probe/report/report.js'
import { logLine } from './escape.js'
import { blockersFirst, describeRelated, noticesOf } from './occurrences.js'

export interface Annotation {
  level: 'failure' | 'warning'
  file: string
  line: number
  /** Both ends are inside the range. */
  columns: { start: number; end: number }
  title: string
  message: string
}

/** One for each notice, blockers first. */
export function annotationsOf(report: Report): Annotation[] {
  return blockersFirst(noticesOf(report)).map(({ row, finding, message }) => ({
    level: finding.severity === 'blocker' ? 'failure' : 'warning',
    file: row.file,
    line: finding.line,
    columns: { start: finding.column, end: Math.max(finding.column, finding.endColumn - 1) },
    title: `plan-probe: ${finding.reason}`,
    message: [message, ...(finding.related ?? []).map((place) => `Related: ${describeRelated(place)}`)]
      .map(logLine)
      .join('\n'),
  }))
}

/** The findings as plain lines for a job's log. Each starts with fixed text, so none is a workflow command. */
export function logLinesOf(report: Report): string[] {
  return blockersFirst(noticesOf(report)).flatMap(({ row, finding, message }) => {
    const { severity, line, column, reason, related = [] } = finding
    const places = related.map((place) => `  related: ${describeRelated(place)}`)
    return [`${severity}: ${row.file}:${line}:${column}: ${message} [${reason}]`, ...places].map(logLine)
  })
}
