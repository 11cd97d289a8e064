// A report's findings, each with its command, as every rendering shows them.
import { groupBy } from '../basics/collections.js'
import { clip, decodeEntities, quote } from '../basics/text.js'
import { type Finding, type Related, type Report, type Row, isShown } from '../probe/index.js'

/** A finding, and the command that has it. */
export interface RowFinding {
  row: Row
  finding: Finding
}

export function findingsIn({ commands }: Report): RowFinding[] {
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

/** A finding's related places, each line once. The notes on its own line quote their text, to tell them apart. */
export function relatedOf({ row, finding }: RowFinding): Related[] {
  function noteOf(place: Related): string {
    const marked = place.file === row.file && place.line === finding.line ? markedIn(row, place) : ''
    return marked === '' ? place.note : `${place.note}: ${quote(marked)}`
  }
  const byLine = groupBy(finding.related ?? [], ({ file, line }) => JSON.stringify([file, line]))
  return [...byLine.values()].flatMap((places) =>
    places[0] ? { ...places[0], note: places.map(noteOf).join('; ') } : [],
  )
}

/** `pytest.ini:2 sets the coverage floor`. */
export function describeRelated({ file, line, note }: Related): string {
  return `${file}${line === undefined ? '' : `:${line}`} ${note}`
}

const MAX_LINES_NAMED = 10

/** In the report's order. Equal warnings in one plan become one, whose message names the other lines. */
export function findingsToShow(report: Report): RowFinding[] {
  const shown = findingsIn(report).filter(({ finding }) => isShown(finding))
  const groups = groupBy(shown, ({ row, finding }) =>
    finding.severity === 'blocker' ? finding : `${row.file}\0${finding.message}`,
  )
  return [...groups.values()].flatMap(([first, ...others]) => {
    const lines = others.map(({ finding }) => finding.line)
    if (!first) return []
    return { row: first.row, finding: { ...first.finding, message: first.finding.message + alsoOn(lines) } }
  })
}

export function blockersFirst(all: RowFinding[]): RowFinding[] {
  const isBlocker = ({ finding }: RowFinding): boolean => finding.severity === 'blocker'
  return [...all.filter(isBlocker), ...all.filter((each) => !isBlocker(each))]
}

function alsoOn(lines: number[]): string {
  if (lines.length === 0) return ''
  const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : ''
  return ` Also on ${lines.length === 1 ? 'line' : 'lines'} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${more}.`
}
