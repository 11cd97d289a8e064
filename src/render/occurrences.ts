// A report's findings, each with its command, as every rendering shows them.
import { groupBy } from '../probe/basics/collections.js'
import { clip, decodeEntities } from '../probe/basics/text.js'
import { type Finding, type Related, type Report, type Row, isShown } from '../probe/report/report.js'

/** A finding, and the command that has it. */
export interface Occurrence {
  row: Row
  finding: Finding
}

export function occurrencesIn({ commands }: Report): Occurrence[] {
  return commands.flatMap((row) => row.findings.map((finding) => ({ row, finding })))
}

/** The command's line that the finding is on, cut so that the target shows. */
export function excerpt(row: Row, finding: Finding, length: number): string {
  const { written, start } = lineOf(row, finding)
  const whole = decodeEntities(written).trim()
  const target = decodeEntities(written.slice(0, start)).trimStart().length
  const from = Math.max(0, Math.min(target - length / 2, whole.length - length))
  return clip(from > 0 ? `…${whole.slice(from + 1)}` : whole, length)
}

/** The text at a place in the command. */
export function markedIn(row: Row, place: Related): string {
  const { written, start } = lineOf(row, place)
  return decodeEntities(written.slice(start, start + (place.endColumn ?? 0) - (place.column ?? 0)))
}

function lineOf(row: Row, { line = 0, column = 1 }: Finding | Related): { written: string; start: number } {
  const start = Math.max(0, column - (line === row.line ? (row.column ?? 1) : 1))
  return { written: row.command.split('\n')[line - row.line] ?? row.command, start }
}

/** `pytest.ini:2 sets the coverage floor`. */
export function describeRelated({ file, line, note }: Related): string {
  return `${file}${line === undefined ? '' : `:${line}`} ${note}`
}

/** A finding to show. Equal warnings in one plan are one notice. */
export interface Notice extends Occurrence {
  /** The finding's message, and where else it holds. */
  message: string
}

const MAX_LINES_NAMED = 10

/** In the report's order. */
export function noticesOf(report: Report): Notice[] {
  const shown = occurrencesIn(report).filter(({ finding }) => isShown(finding))
  const groups = groupBy(shown, ({ row, finding }) =>
    finding.severity === 'blocker' ? finding : `${row.file}\0${finding.message}`,
  )
  return [...groups.values()].flatMap(([first, ...others]) => {
    const lines = others.map(({ finding }) => finding.line)
    return first ? { ...first, message: first.finding.message + alsoOn(lines) } : []
  })
}

export function blockersFirst(notices: Notice[]): Notice[] {
  const isBlocker = ({ finding }: Notice): boolean => finding.severity === 'blocker'
  return [...notices.filter(isBlocker), ...notices.filter((notice) => !isBlocker(notice))]
}

function alsoOn(lines: number[]): string {
  if (lines.length === 0) return ''
  const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : ''
  return ` Also on ${lines.length === 1 ? 'line' : 'lines'} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${more}.`
}
