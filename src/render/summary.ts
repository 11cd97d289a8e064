import { clip } from '../probe/basics/text.js'
import { type Report, describeProblem } from '../probe/report/report.js'
import { blockersFirst, count, headline, noticesOf, settingHints, tallyOf, unreadNotes } from './digest.js'
import { markdown } from './escape.js'

interface Section {
  heading: string
  items: string[]
}

const MAX_CELL = 1000
/** Room for each section's heading and its "and N more". */
const RESERVED_BYTES = 1500

/** Markdown of at most `maxBytes`. Lists are cut between items, and say so. */
export function renderSummary(report: Report, notes: readonly string[], maxBytes: number): string {
  const hints = settingHints(report, { checks: '`checks: extended`', 'root-aliases': 'The `root-aliases` input' })
  const top = [
    `## ${iconOf(report)} plan-probe: ${headline(report)}`,
    overview(report),
    ...[...unreadNotes(report), ...notes].map(cell),
    ...hints,
  ]
  const blocks = [top.join('\n\n')]
  let room = maxBytes - RESERVED_BYTES - Buffer.byteLength(blocks.join())

  const sections = sectionsOf(report).filter(({ items }) => items.length > 0)
  for (const [index, { heading, items }] of sections.entries()) {
    // Half of what is left at most, so that a flood in one section hides no other.
    let share = index === sections.length - 1 ? room : room / 2
    const shown: string[] = []
    for (const item of items) {
      const bytes = Buffer.byteLength(item) + 1
      if (bytes > share) break
      share -= bytes
      room -= bytes
      shown.push(item)
    }
    blocks.push([heading, ...shown].join('\n'))
    if (shown.length < items.length) blocks.push(`… and ${items.length - shown.length} more, in the JSON report.`)
  }
  return `${blocks.join('\n\n')}\n`
}

function iconOf({ counts, readError }: Report): string {
  if (counts.blocker > 0) return '❌'
  return counts.warning > 0 || readError !== null ? '⚠️' : '✅'
}

function overview(report: Report): string {
  if (report.plans.length === 0) {
    return report.readError === null ? 'There was no plan to check.' : 'No plan was checked.'
  }
  const { checked, pending, unresolvable, notApplicable, silenced, plans, skipped } = tallyOf(report)
  return [
    `${count(report.counts.total, 'command')} in ${count(plans, 'plan')}, with \`${report.checks}\` checks. Nothing was executed.`,
    '',
    `- **${checked} checked**${pending > 0 ? `, of which ${pending} only once earlier work creates the target` : ''}`,
    `- **${unresolvable + notApplicable} not checked**: ${unresolvable} could not be proved, ${notApplicable} had nothing to check`,
    ...(silenced > 0 ? [`- ${count(silenced, 'finding')} silenced`] : []),
    ...(skipped > 0 ? [`- ${count(skipped, 'plan')} skipped`] : []),
  ].join('\n')
}

function sectionsOf(report: Report): Section[] {
  const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`
  const table = (title: string, ...columns: string[]): string =>
    [`### ${title}`, '', row(...columns), row(...columns.map(() => '---'))].join('\n')

  return [
    {
      heading: table('Findings', 'Severity', 'Where', 'Task', 'What'),
      items: blockersFirst(noticesOf(report)).map(({ row: { file, task }, finding, message }) =>
        row(
          finding.severity === 'blocker' ? '**blocker**' : 'warning',
          `${cell(file)}:${finding.line}`,
          cell(task),
          `\`${finding.reason}\` ${cell(message)}`,
        ),
      ),
    },
    {
      heading: table('Could not be read', 'Cause'),
      items: report.problems.map((problem) => row(cell(describeProblem(problem)))),
    },
    {
      heading: table('Silenced', 'Where', 'Reason', 'Why'),
      items: report.commands.flatMap(({ file, findings }) =>
        findings.flatMap(({ line, reason, suppressed }) =>
          suppressed === undefined ? [] : row(`${cell(file)}:${line}`, `\`${reason}\``, cell(suppressed)),
        ),
      ),
    },
    {
      heading: table('Skipped', 'Plan', 'Why'),
      items: report.plans.flatMap(({ file, skipped }) => (skipped === null ? [] : row(cell(file), skipped))),
    },
  ]
}

function cell(text: string): string {
  return markdown(clip(text, MAX_CELL))
}
