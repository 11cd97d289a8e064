import type { Report } from '../probe/index.js'
import { count } from './digest.js'
import { logLine } from './escape.js'
import { type RowFinding, blockersFirst, describeRelated, findingsIn, findingsToShow, relatedOf } from './findings.js'

export interface Annotation {
  level: 'failure' | 'warning'
  file: string
  line: number
  /** Both ends are inside the range. */
  columns: { start: number; end: number }
  title: string
  message: string
}

/** One for each finding that is shown, blockers first. `reasonsUrl` is the manual's page of reasons, if its address is known. */
export function annotationsOf(report: Report, reasonsUrl?: string): Annotation[] {
  return blockersFirst(findingsToShow(report)).map(({ row, finding }) => ({
    level: finding.severity === 'blocker' ? 'failure' : 'warning',
    file: row.file,
    line: finding.line,
    columns: { start: finding.column, end: Math.max(finding.column, finding.endColumn - 1) },
    title: `plan-probe: ${finding.reason}`,
    message: messageOf({ row, finding }, reasonsUrl),
  }))
}

function messageOf(found: RowFinding, reasonsUrl: string | undefined): string {
  const { message, reason } = found.finding
  const places = relatedOf(found).map((place) => `Related: ${describeRelated(place)}`)
  const page = reasonsUrl === undefined ? '' : `, or ${reasonsUrl}#${reason}`
  return [message, ...places, `More: \`plan-probe explain ${reason}\`${page}`].map(logLine).join('\n')
}

const MAX_NAMED_BLOCKERS = 3

/** Why the job is red, and where to look. */
export function failureOf(report: Report, runUrl: string | undefined): string {
  const blockers = findingsIn(report).filter(({ finding }) => finding.severity === 'blocker')
  const named = blockers
    .slice(0, MAX_NAMED_BLOCKERS)
    .map(({ row, finding }) => `${finding.reason} at ${row.file}:${finding.line}`)
  const more = blockers.length > named.length ? ` and ${blockers.length - named.length} more` : ''
  const summary = runUrl === undefined ? 'the job summary' : `the job summary at ${runUrl}`
  const what = `${count(report.counts.blocker, 'verify command')} with a blocker: ${named.join(', ')}${more}`
  return `plan-probe found ${what}. See the annotations on the plans, or ${summary}`
}

/** The findings as plain lines for a job's log. Each starts with fixed text, so none is a workflow command. */
export function logLinesOf(report: Report): string[] {
  return blockersFirst(findingsToShow(report)).flatMap(({ row, finding }) => {
    const { severity, line, column, message, reason } = finding
    const places = relatedOf({ row, finding }).map((place) => `  related: ${describeRelated(place)}`)
    return [`${severity}: ${row.file}:${line}:${column}: ${message} [${reason}]`, ...places].map(logLine)
  })
}
