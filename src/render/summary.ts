// The job summary, which the check run repeats.
import { clip } from '../probe/basics/text.js'
import type { Severity } from '../probe/reasons.js'
import { type Report, describeProblem } from '../probe/report/report.js'
import {
  affectedNotes,
  count,
  headline,
  isPass,
  offByDefaultNotes,
  settingHints,
  settingsNotes,
  skippedPlans,
  tallyOf,
  unreadNotes,
} from './digest.js'
import { markdown } from './escape.js'
import { type Occurrence, occurrencesIn } from './occurrence.js'
import { findingGroups, fold, linkTo } from './summary-findings.js'

export interface Summary {
  report: Report
  notes?: readonly string[]
  moreWithExtended?: number
  /** Where the head commit's files are shown. */
  filesUrl: string
}

interface Section {
  title: string
  items: string[]
  /** How many items stand above the fold. */
  open: number
}

const MAX_TEXT = 1000
/** Room for each section's heading, its fold and its "and N more". */
const RESERVED_BYTES = 1500

/** Markdown of at most `maxBytes`. Sections are cut between items, and say so. */
export function renderSummary({ report, notes = [], moreWithExtended, filesUrl }: Summary, maxBytes: number): string {
  const remarks = [
    ...[...settingsNotes(report), ...affectedNotes(report), ...unreadNotes(report), ...notes].map(text),
    ...offByDefaultNotes(report),
    ...settingHints(report, moreWithExtended),
  ]
  const blocks = [`## ${iconOf(report)} plan-probe: ${headline(report)}`, overview(report), ...remarks]
  let room = maxBytes - RESERVED_BYTES - Buffer.byteLength(blocks.join('\n\n'))

  const sections = sectionsOf(report, filesUrl).filter(({ items }) => items.length > 0)
  for (const [index, { title, items, open }] of sections.entries()) {
    // Half of what is left at most, so that a flood in one section hides no other.
    const floor = index === sections.length - 1 ? 0 : room / 2
    const shown: string[] = []
    for (const item of items) {
      const bytes = Buffer.byteLength(item) + 2
      if (room - bytes < floor) break
      room -= bytes
      shown.push(item)
    }
    const cut = shown.length < items.length ? [`… and ${items.length - shown.length} more, in the JSON report.`] : []
    const folded = [...shown.slice(open), ...cut]
    if (open > 0) blocks.push(`### ${title}`, joinItems(shown.slice(0, open)))
    if (folded.length > 0) blocks.push(fold(open > 0 ? `${items.length - open} more` : title, joinItems(folded)))
  }
  return `${blocks.join('\n\n')}\n`
}

function iconOf(report: Report): string {
  if (report.counts.blocker > 0) return '❌'
  if (report.counts.warning > 0 || report.readError !== null) return '⚠️'
  return isPass(report) ? '✅' : '⚪'
}

function overview(report: Report): string {
  if (report.plans.length === 0) {
    if (report.readError !== null) return 'No plan was checked.'
    return report.comparedPlans ? 'No plan was changed.' : 'There was no plan to check.'
  }
  const { checked, directoryOnly, pending, unresolvable, notApplicable, plans } = tallyOf(report)
  const line = (total: number, title: string, parts: [number, string][]): string => {
    const given = parts.flatMap(([number, what]) =>
      number > 0 ? `${number === total ? '' : `${number} `}${what}` : [],
    )
    return `- **${total} ${title}**${given.length > 0 ? `: ${given.join(', ')}` : ''}`
  }
  const unchecked = unresolvable + notApplicable
  return [
    `${count(report.counts.total, 'command')} in ${count(plans, 'plan')}, with \`${report.checks}\` checks. Nothing was executed.\n`,
    line(checked, 'checked', [
      [directoryOnly, 'for the directory alone'],
      [pending, 'on the promise of earlier work'],
    ]),
    ...(unchecked > 0
      ? [
          line(unchecked, 'not checked', [
            [unresolvable, 'could not be proved'],
            [notApplicable, 'had nothing to check'],
          ]),
        ]
      : []),
  ].join('\n')
}

function sectionsOf(report: Report, filesUrl: string): Section[] {
  const all = occurrencesIn(report)
  const having = (severity: Severity): Occurrence[] => all.filter(({ finding }) => finding.severity === severity)
  const silenced = all.filter(({ finding }) => finding.suppressed !== undefined)
  const skipped = report.plans.filter((plan) => plan.skipped !== null)
  return [
    { title: 'Blockers', open: 10, items: findingGroups(having('blocker'), filesUrl) },
    {
      title: 'Could not be read',
      open: 5,
      items: report.problems.map((problem) => `- ${text(describeProblem(problem))}`),
    },
    { title: 'Warnings', open: 5, items: findingGroups(having('warning'), filesUrl) },
    {
      title: `${count(silenced.length, 'finding')} silenced`,
      open: 0,
      items: silenced.map(
        ({ row, finding: { line, reason, suppressed = '' } }) =>
          `- ${linkTo(row.file, line, filesUrl)} \`${reason}\`: ${text(suppressed)}`,
      ),
    },
    {
      title: skippedPlans(report),
      open: 0,
      items: skipped.map(({ file, skipped }) => `- ${text(file)}: ${skipped}`),
    },
  ]
}

/** Lines of a list stay together. */
function joinItems(items: string[]): string {
  return items.join(items[0]?.startsWith('- ') ? '\n' : '\n\n')
}

function text(written: string): string {
  return markdown(clip(written, MAX_TEXT))
}
