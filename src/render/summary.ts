// The job summary, which the check run repeats.
import { groupBy } from '../basics/collections.js'
import { baseName, leavesRepository } from '../basics/paths.js'
import { clip } from '../basics/text.js'
import { type Report, type Severity, describeProblem, isChecked, isShown } from '../probe/index.js'
import {
  count,
  hintsOf,
  howToSilence,
  isPass,
  notesOf,
  passedOverNotes,
  settingsNotes,
  skippedPlans,
  tallyOf,
  titleOf,
} from './digest.js'
import { markdown, urlPath } from './escape.js'
import { type RowFinding, blockersFirst, excerpt, findingsIn, findingsToShow, relatedOf } from './findings.js'

export interface Summary {
  report: Report
  notes?: readonly string[]
  moreWithExtended?: number
  /** Where the head commit's files are shown. */
  filesUrl: string
  /** The manual's page of reasons, and the uploaded report, where their addresses are known. */
  reasonsUrl?: string | undefined
  artifactUrl?: string | undefined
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
export function renderSummary(summary: Summary, maxBytes: number): string {
  const { report, notes = [], moreWithExtended, filesUrl } = summary
  const warnings = settingsNotes(report).map((note) => `⚠️ ${text(note)}`)
  const remarks = [...warnings, ...[...notesOf(report), ...notes].map(text), ...hintsOf(report, moreWithExtended)]
  const blocks = [`## ${iconOf(report)} plan-probe: ${titleOf(report)}`, overview(report), ...remarks]
  const closing = closingOf(summary)
  let room = maxBytes - RESERVED_BYTES - Buffer.byteLength([...blocks, ...closing].join('\n\n'))

  const sections = sectionsOf(report, filesUrl).filter(({ items }) => items.length > 0)
  for (const [index, { title, items, open }] of sections.entries()) {
    // A section may take half of the room that is left, so that a flood in one hides no other.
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
  return `${[...blocks, ...closing].join('\n\n')}\n`
}

/** The reviewer's next steps, each said once. */
function closingOf({ report, reasonsUrl, artifactUrl }: Summary): string[] {
  const [first] = blockersFirst(findingsToShow(report))
  const reason = first?.finding.reason
  const page = reasonsUrl === undefined ? '' : `, and so does [the manual](${reasonsUrl})`
  const lines = [
    reason && `\`plan-probe explain ${reason}\` describes a reason${page}.`,
    reason && howToSilence(reason),
    artifactUrl && `[The JSON report](${artifactUrl}) has every command.`,
  ].filter(Boolean)
  return lines.length > 0 ? ['---', lines.join(' ')] : []
}

function iconOf(report: Report): string {
  if (report.counts.blocker > 0) return '❌'
  if (report.counts.warning > 0 || report.readError !== null || report.idlePatterns) return '⚠️'
  return isPass(report) ? '✅' : '⚪'
}

function overview(report: Report): string {
  if (report.plans.length === 0) {
    if (report.readError !== null) return 'No plan was checked.'
    return report.comparedPlans ? 'No plan was changed.' : 'There was no plan to check.'
  }
  const { checked, unproved, directoryOnly, pending, plans } = tallyOf(report)
  const { total } = report.counts
  const line = (all: number, title: string, parts: Record<string, number>): string => {
    const given = Object.entries(parts).filter(([, number]) => number > 0)
    const details = given.map(([what, number]) => (number === all ? what : `${number} ${what}`)).join(', ')
    return `\n- **${all} ${title}**${details && `: ${details}`}`
  }
  const withoutTarget = report.checks === 'core' ? 'outside the `core` checks' : 'had nothing to check'
  const unchecked = { 'could not be proved': unproved, [withoutTarget]: total - checked - unproved }
  return [
    `${count(total, 'command')} in ${count(plans, 'plan')}, with \`${report.checks}\` checks. plan-probe reads commands, and runs none.\n`,
    line(checked, 'checked', { 'for the directory alone': directoryOnly, 'on the promise of earlier work': pending }),
    total > checked ? line(total - checked, 'not checked', unchecked) : '',
  ].join('')
}

function sectionsOf(report: Report, filesUrl: string): Section[] {
  const all = findingsIn(report)
  const having = (severity: Severity): RowFinding[] => all.filter(({ finding }) => finding.severity === severity)
  const silenced = all.flatMap(({ row, finding: { line, reason, suppressed } }) =>
    suppressed === undefined ? [] : `- ${linkTo(row.file, line, filesUrl)} \`${reason}\`: ${text(suppressed)}`,
  )
  const unread = report.problems.map((problem) => `- ${text(describeProblem(problem))}`)
  const read = plansRead(report, filesUrl)
  const skipped = report.plans.flatMap(({ file, skipped: why }) => (why ? `- ${text(file)}: ${why}` : []))
  return [
    { title: 'Blockers', open: 10, items: findingGroups(having('blocker'), filesUrl) },
    { title: 'Could not be read', open: 5, items: unread },
    { title: 'Warnings', open: 5, items: findingGroups(having('warning'), filesUrl) },
    // With no finding to read, this is what the summary has to say.
    {
      title: `${count(read.length, 'plan')} read`,
      open: all.some(({ finding }) => isShown(finding)) ? 0 : 10,
      items: read,
    },
    { title: 'Passed over', open: 5, items: passedOverNotes(report).map((note) => `- ${text(note)}`) },
    { title: `${count(silenced.length, 'finding')} silenced`, open: 0, items: silenced },
    { title: skippedPlans(report), open: 0, items: skipped },
  ]
}

function plansRead({ plans, commands }: Report, filesUrl: string): string[] {
  const rowsByFile = groupBy(commands, ({ file }) => file)
  return plans.flatMap(({ file, skipped }) => {
    const rows = rowsByFile.get(file) ?? []
    const tally = `${rows.filter(isChecked).length} of ${count(rows.length, 'command')} checked`
    return skipped === null ? `- ${linkTo(file, undefined, filesUrl)}: ${tally}` : []
  })
}

/** Lines of a list stay together. */
function joinItems(items: string[]): string {
  return items.join(items[0]?.startsWith('- ') ? '\n' : '\n\n')
}

function text(written: string): string {
  return markdown(clip(written, MAX_TEXT))
}

const OPEN_OCCURRENCES = 3
const MAX_OCCURRENCES = 20
const MAX_COMMAND = 160
const MAX_TASK = 80

/** Equal findings are one item, whichever plans they are in. */
function findingGroups(occurrences: RowFinding[], filesUrl: string): string[] {
  const groups = groupBy(occurrences, ({ finding }) => `**\`${finding.reason}\`** ${markdown(finding.message)}`)
  return Array.from(groups, ([heading, group]) => {
    const lines = group.slice(0, MAX_OCCURRENCES).map(({ row, finding }) => {
      const task = row.task === '' ? '' : ` · ${markdown(clip(row.task, MAX_TASK))}`
      const related = relatedOf({ row, finding }).map(({ file, line, note }) => {
        const isOwnLine = file === row.file && line === finding.line
        return `<br>${isOwnLine ? 'This line' : linkTo(file, line, filesUrl)} ${text(note)}`
      })
      const code = `<code>${markdown(excerpt(row, finding, MAX_COMMAND))}</code>`
      return `- ${linkTo(row.file, finding.line, filesUrl)}${task}<br>${code}${related.join('')}`
    })
    if (group.length > MAX_OCCURRENCES) {
      lines.push(`- … and ${group.length - MAX_OCCURRENCES} more, in the JSON report.`)
    }
    const folded = lines.splice(OPEN_OCCURRENCES).join('\n')
    const more =
      folded === '' ? [] : [fold(`The same in ${count(group.length - OPEN_OCCURRENCES, 'more command')}`, folded)]
    return [heading, lines.join('\n'), ...more].join('\n\n')
  })
}

function linkTo(file: string, line: number | undefined, filesUrl: string): string {
  if (leavesRepository(file)) return markdown(file)
  if (line === undefined) return `[${markdown(file)}](${filesUrl}/${urlPath(file)})`
  const name = /^\d/.test(baseName(file)) ? baseName(file) : file
  // Without `plain`, GitHub renders the Markdown and has no lines.
  return `[${markdown(name)}:${line}](${filesUrl}/${urlPath(file)}?plain=1#L${line})`
}

function fold(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`
}
