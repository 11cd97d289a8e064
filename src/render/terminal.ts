import widthOf from 'fast-string-width'
import { styleText } from 'node:util'
import { type Finding, type PriorCommand, type Related, type Report, describeProblem, unwrap } from '../probe/index.js'
import {
  count,
  coverage,
  headline,
  hintsOf,
  howToSilence,
  isPass,
  notesOf,
  passedOverNotes,
  settingsNotes,
} from './digest.js'
import { logLine } from './escape.js'
import { type RowFinding, blockersFirst, describeRelated, findingsIn, findingsToShow } from './findings.js'

interface TerminalOptions {
  color: boolean
  /** The text of a plan's line, from 1. */
  lineOf: (file: string, line: number) => string
  /** Whether a plan's warnings are only counted: it was executed, so nobody will act on them. */
  isFolded?: (file: string) => boolean
}

type Paint = (style: Parameters<typeof styleText>[0], text: string) => string

const FRAME_WIDTH = 100

export function* renderTerminal(report: Report, { color, lineOf, isFolded }: TerminalOptions): Generator<string> {
  const paint: Paint = (style, text) => (color ? styleText(style, text, { validateStream: false }) : text)

  const isHidden = ({ row, finding }: RowFinding): boolean =>
    finding.severity === 'warning' && isFolded?.(row.file) === true
  const listed = findingsToShow(report).filter((each) => !isHidden(each))
  const hidden = findingsIn(report).filter(isHidden)
  const folded = [...new Set(hidden.map(({ row }) => row))]
  const plans = count(new Set(folded.map(({ file }) => file)).size, 'executed plan')
  const record =
    folded.length > 0 ? [`Not listed: ${count(folded.length, 'warning')} in ${plans}. --executed lists them.`] : []
  for (const each of listed) {
    yield `${show(each, (line) => lineOf(each.row.file, line), paint)}\n\n`
  }
  for (const problem of report.problems) {
    yield `${paint(['bold', 'yellow'], 'warning')}: could not read: ${logLine(describeProblem(problem))}\n\n`
  }

  for (const note of settingsNotes(report)) yield `${paint(['bold', 'yellow'], 'warning')}: ${logLine(note)}\n`

  const tone = report.counts.blocker > 0 ? 'red' : isPass(report) ? 'green' : 'yellow'
  const [first] = blockersFirst(listed)
  const manual = first ? [`\`plan-probe explain ${first.finding.reason}\` says more about a reason.`] : []
  if (first?.finding.severity === 'blocker') manual.push(howToSilence(first.finding.reason))
  for (const note of [...notesOf(report), ...passedOverNotes(report), ...record, ...hintsOf(report), ...manual]) {
    yield `${paint('cyan', 'note')}: ${logLine(note)}\n`
  }
  yield `${paint(['bold', tone], `${headline(report)}.`)} ${coverage(report)}\n`
}

/** A stretch of a line of the plan. The finding's own has carets. */
type Mark = Pick<Finding, 'line' | 'column' | 'endColumn'> & { note?: string }

function show({ row, finding }: RowFinding, lineOf: (line: number) => string, paint: Paint): string {
  const tone = finding.severity === 'blocker' ? 'red' : 'yellow'
  const { message, related = [] } = finding
  const isMark = (place: Related): place is Related & Mark => place.file === row.file && place.column !== undefined
  const isOwn = ({ line, column }: Mark): boolean => line === finding.line && column === finding.column
  const others = related.filter(isMark)
  const marks: Mark[] = [...others, ...(others.some(isOwn) ? [] : [finding])]
  const digits = Math.max(...marks.map(({ line }) => String(line).length))
  const gutter = (sign: string, line = ''): string => `  ${paint('dim', `${line.padStart(digits)} ${sign}`)} `

  const place = logLine(`${row.file}:${finding.line}:${finding.column}`)
  const lines = [
    `${paint('bold', place)}: ${paint(['bold', tone], finding.severity)} ${paint('dim', `[${finding.reason}]`)}`,
  ]
  let shown = ''
  for (const mark of marks.sort((a, b) => a.line - b.line || a.column - b.column)) {
    const { text, indent, width } = frame(lineOf(mark.line), mark)
    const source = gutter('|', String(mark.line)) + text
    if (source !== shown) lines.push((shown = source))
    const underline = `${(isOwn(mark) ? '^' : '-').repeat(width)} ${logLine(mark.note ?? '')}`.trimEnd()
    lines.push(gutter('|') + ' '.repeat(indent) + paint(isOwn(mark) ? ['bold', tone] : 'cyan', underline))
  }
  const notes = [message, ...related.filter((other) => !isMark(other)).map(describeRelated)]
  return [...lines, ...notes.map((note) => gutter('=') + logLine(note))].join('\n')
}

/** The line, cut around the target if it is long, and where the target stands in it. */
function frame(line: string, { column, endColumn }: Mark): { text: string; indent: number; width: number } {
  const start = column - 1
  const end = Math.min(endColumn - 1, start + FRAME_WIDTH)
  const room = FRAME_WIDTH - (end - start)
  const from = Math.max(0, start - Math.max(Math.ceil(room / 2), room - (line.length - end)))
  const to = end + room - (start - from)
  const before = from > 0 ? `…${line.slice(from, start)}` : line.slice(0, start).trimStart()
  const text = logLine(`${before}${line.slice(start, to)}${to < line.length ? '…' : ''}`)
  const target = text.slice(before.length, before.length + end - start)
  return { text, indent: widthOf(text.slice(0, before.length)), width: Math.max(1, widthOf(target)) }
}

/** The commands as they would be typed, each under a comment that says where it is from. */
export function renderPrior(commands: PriorCommand[]): string {
  const [first] = commands
  if (!first) return 'No earlier phase has a verify command that resolves today.\n'
  const entries = commands.map(({ plan, task, command, status, executed }) => {
    const origin = `# ${[plan, task].filter(Boolean).join(': ')} (${status}, ${executed ? 'executed' : 'not executed'})`
    return [origin, ...unwrap(command).text.trim().split('\n')].map(logLine).join('\n')
  })
  return `${[`# ${count(commands.length, 'command')} from phase ${first.phase}`, ...entries].join('\n\n')}\n`
}
