import type { Report } from '../probe/index.js'
import { logLine } from './escape.js'
import { blockersFirst, describeRelated, findingsToShow } from './findings.js'

export interface Annotation {
  level: 'failure' | 'warning'
  file: string
  line: number
  /** Both ends are inside the range. */
  columns: { start: number; end: number }
  title: string
  message: string
}

/** One for each finding that is shown, blockers first. */
export function annotationsOf(report: Report): Annotation[] {
  return blockersFirst(findingsToShow(report)).map(({ row, finding }) => ({
    level: finding.severity === 'blocker' ? 'failure' : 'warning',
    file: row.file,
    line: finding.line,
    columns: { start: finding.column, end: Math.max(finding.column, finding.endColumn - 1) },
    title: `plan-probe: ${finding.reason}`,
    message: [finding.message, ...(finding.related ?? []).map((place) => `Related: ${describeRelated(place)}`)]
      .map(logLine)
      .join('\n'),
  }))
}

/** The findings as plain lines for a job's log. Each starts with fixed text, so none is a workflow command. */
export function logLinesOf(report: Report): string[] {
  return blockersFirst(findingsToShow(report)).flatMap(({ row, finding }) => {
    const { severity, line, column, message, reason, related = [] } = finding
    const places = related.map((place) => `  related: ${describeRelated(place)}`)
    return [`${severity}: ${row.file}:${line}:${column}: ${message} [${reason}]`, ...places].map(logLine)
  })
}
