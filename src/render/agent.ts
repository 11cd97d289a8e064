// What an agent's hook tells the model: enough to find the line and understand the fault.
import { groupBy } from '../probe/basics/collections.js'
import { clip } from '../probe/basics/text.js'
import type { Severity } from '../probe/reasons.js'
import { type Report, describeProblem } from '../probe/report/report.js'
import { type Occurrence, count, describeRelated, excerpt, occurrencesIn, unreadNotes } from './digest.js'
import { logLine } from './escape.js'

/** Past this, Claude Code shows the model only a preview. */
const MAX_CHARACTERS = 10_000
/** For the first line and the last ones. */
const RESERVED = 600
const MAX_COMMAND = 240
const MAX_TEXT = 1000
const MAX_PLACES = 5

const HOW_TO_SILENCE =
  'If a finding is intended, put this comment above its <automated>: <!-- plan-probe-ignore REASON: why -->'

/** Nothing, if there is no finding and all was read. */
export function renderForAgent(reports: Report[]): string {
  const all = reports.flatMap(occurrencesIn)
  const groupsOf = (severity: Severity): Occurrence[][] => {
    const found = all.filter(({ finding }) => finding.severity === severity)
    return [...groupBy(found, ({ finding }) => `${finding.reason} ${finding.message}`).values()]
  }
  const [blockers, warnings] = [groupsOf('blocker'), groupsOf('warning')]
  const problems = reports.flatMap((report) =>
    report.problems.map((problem) => `Not checked: ${describeProblem(problem)}`),
  )
  const isMisnamed = reports.some(({ plans }) => plans.some(({ skipped }) => skipped === 'misnamed'))
  if (blockers.length + warnings.length + problems.length === 0 && !isMisnamed) return ''

  const plain = (text: string): Item => ({ text: logLine(clip(text, MAX_TEXT)), size: 1 })
  // What was not read stands before the warnings, so that a flood of them cannot hide it.
  const items = [
    ...blockers.map(itemOf),
    ...problems.map(plain),
    ...reports.flatMap(unreadNotes).map(plain),
    ...warnings.map(itemOf),
  ]
  let room = MAX_CHARACTERS - RESERVED
  const shown = items.filter(({ text }) => (room -= text.length + 2) >= 0)
  const more = items.slice(shown.length).reduce((sum, { size }) => sum + size, 0)

  const found = `${count(blockers.flat().length, 'blocker')} and ${count(warnings.flat().length, 'warning')}`
  const unread = problems.length > 0 || isMisnamed ? ', but could not check everything' : ''
  return [
    `plan-probe held the verify commands that were just written against the repository, without running them. It found ${found}${unread}.`,
    ...shown.map(({ text }) => text),
    ...(more > 0 ? [`And ${more} more, which did not fit here.`] : []),
    ...(blockers.length + warnings.length > 0 ? [HOW_TO_SILENCE] : []),
  ].join('\n\n')
}

interface Item {
  text: string
  /** How many findings it stands for. */
  size: number
}

/** Equal findings are said once, with each place. */
function itemOf(group: Occurrence[]): Item {
  const lines = group
    .slice(0, MAX_PLACES)
    .flatMap(({ row, finding }, index) => [
      ...(index === 0 ? [`${finding.severity} [${finding.reason}]: ${finding.message}`] : []),
      `  ${clip(row.file, MAX_TEXT)}:${finding.line}: ${excerpt(row, finding, MAX_COMMAND)}`,
      ...(finding.related ?? []).map((place) => `    ${describeRelated(place)}`),
    ])
  const others = group.slice(MAX_PLACES).map(({ finding }) => finding.line)
  if (others.length > 0) lines.push(clip(`  and ${others.length} more, on lines ${others.join(', ')}`, MAX_COMMAND))
  return { text: lines.map(logLine).join('\n'), size: group.length }
}
