// What a model is told: enough to find the line and understand the fault, in proportion to what it wrote.
import { groupBy } from '../probe/basics/collections.js'
import { baseName } from '../probe/basics/paths.js'
import { clip, quote } from '../probe/basics/text.js'
import type { Drafts } from '../probe/drafts.js'
import type { Reason, Severity } from '../probe/reasons.js'
import { describeProblem, isShown } from '../probe/report/report.js'
import { count, unreadNotes } from './digest.js'
import { logLine } from './escape.js'
import { type Occurrence, describeRelated, excerpt, markedIn, occurrencesIn } from './occurrences.js'

/** Past this, Claude Code shows the model only a preview. */
const MAX_CHARACTERS = 10_000
const MAX_COMMAND = 240
const MAX_TEXT = 1000
const MAX_PLACES = 5

/** What no reader sees, and a `<` that would open a comment, close a tag, or open one that is not a plan's. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\p{Default_Ignorable_Code_Point}]/gu
const MARKUP = /<(?=!--|\/[\w:-]+\s*>|(?!(?:files|action|verify|automated)>)[a-z][^<>]{0,80}>)/gi

interface Told extends Occurrence {
  /** A path as the agent has to spell it. */
  pathOf: (file: string) => string
  inFull: boolean
}

/** Nothing, if there is no finding and all was read. `root` goes before each path, and `self` is how the CLI is started. */
export function renderForAgent(all: (Drafts & { root?: string })[], self = 'plan-probe'): string {
  const told = all.flatMap(({ report, untouched, root }) => {
    const pathOf = (file: string): string => (root ? `${root}/${file}` : file)
    const shown = occurrencesIn(report).filter(({ finding }) => isShown(finding))
    const inFull = ({ row, finding }: Occurrence): boolean => finding.severity === 'blocker' || !untouched?.has(row)
    return shown.map((each) => ({ ...each, pathOf, inFull: inFull(each) }))
  })
  const [blockers, warnings] = [groupsOf(told, 'blocker'), groupsOf(told, 'warning')]
  const others = briefly(told, self)
  const reports = all.map(({ report }) => report)
  const problems = reports.flatMap((report) => report.problems).map((each) => `Not checked: ${describeProblem(each)}`)
  const isMisnamed = reports.some(({ plans }) => plans.some(({ skipped }) => skipped === 'misnamed'))
  const unread = problems.length > 0 || isMisnamed ? ', but could not check everything' : ''
  const reason = (blockers[0] ?? warnings[0])?.[0]?.finding.reason
  if (!reason && !unread) return others && asText([`plan-probe: ${others}`, ...all.flatMap(heldBack)].join(' '))

  const found = `${count(blockers.flat().length, 'blocker')} and ${count(warnings.flat().length, 'warning')}`
  const opening = `plan-probe checked the plan's verify commands without running them, and found ${found}${unread}.`
  const closing = [asText(others), reason ? advice(reason, self) : '']
  // What was not read stands before the warnings, so that a flood of them cannot hide it.
  const notes = [...problems, ...reports.flatMap(unreadNotes), ...all.flatMap(heldBack)]
  const items = [...blockers, ...notes, ...warnings]

  const shown: string[] = []
  let room = MAX_CHARACTERS - [opening, ...closing].join('').length - 100
  for (const item of items) {
    const text = typeof item === 'string' ? asText(item) : describeGroup(item)
    room -= text.length + 2
    if (room < 0) break
    shown.push(text)
  }
  const more = items.slice(shown.length).flat().length
  if (more > 0) shown.push(`And ${more} more, which did not fit here.`)
  return [opening, ...shown, ...closing].filter(Boolean).join('\n\n')
}

export function heldBack({ awaited }: Drafts): string[] {
  const effect = 'which is not written yet, so what is missing is not reported'
  return Array.from(awaited ?? [], ([file, id]) => `${baseName(file)} waits for the plan ${id}, ${effect}.`)
}

function advice(reason: Reason, self: string): string {
  return (
    'A mend must leave the check proving as much as before. A check that is meant to fail, such as a test written first, ' +
    `must say so in its exit status. \`${self} explain ${reason}\` has more. If a finding is meant, put an HTML comment ` +
    `above its command that says "plan-probe-ignore ${reason}: " and why.`
  )
}

/** Equal findings are said once, with each line that has them. */
function groupsOf(told: Told[], severity: Severity): Told[][] {
  const found = told.filter(({ finding, inFull }) => inFull && finding.severity === severity)
  const groups = groupBy(found, ({ finding }) => `${finding.reason} ${finding.message}`)
  return Array.from(groups.values(), (group) => [...new Map(group.map((each) => [placeOf(each), each])).values()])
}

function placeOf({ row, finding, pathOf }: Told): string {
  return `${pathOf(row.file)}:${finding.line}`
}

function describeGroup(group: Told[]): string {
  const lines = group.slice(0, MAX_PLACES).flatMap((each, index) => {
    const { row, finding, pathOf } = each
    const related = (finding.related ?? []).map((place) =>
      place.file === row.file && place.line === finding.line
        ? `${quote(markedIn(row, place))} ${place.note}`
        : describeRelated({ ...place, file: pathOf(place.file) }),
    )
    const heading = index === 0 ? [`${finding.severity} [${finding.reason}]: ${finding.message}`] : []
    const command = `  ${placeOf(each)}: ${excerpt(row, finding, MAX_COMMAND)}`
    return [...heading, command, ...related.map((note) => `    ${note}`)]
  })
  const rest = group.slice(MAX_PLACES).map(({ finding }) => finding.line)
  if (rest.length > 0) lines.push(clip(`  and ${rest.length} more, on lines ${rest.join(', ')}`, MAX_COMMAND))
  return clip(lines.map(asText).join('\n'), MAX_CHARACTERS / 2)
}

/** The rest in one line, so that silence always means clean. */
function briefly(all: Told[], self: string): string {
  const told = all.filter(({ inFull }) => !inFull)
  if (told.length === 0) return ''
  const files = clip([...new Set(told.map(({ row }) => baseName(row.file)))].join(', '), MAX_COMMAND)
  const reasons = [...groupBy(told, ({ finding }) => finding.reason)].map(([reason, group]) => {
    const lines = [...new Set(group.map(({ finding }) => finding.line))]
    return `${reason} (line ${lines.slice(0, MAX_PLACES).join(', ')}${lines.length > MAX_PLACES ? ', …' : ''})`
  })
  return `Other tasks of ${files} still have warnings: ${reasons.join(', ')}. \`${self} --draft PLAN\` shows them.`
}

function asText(line: string): string {
  return logLine(clip(line, MAX_TEXT)).replace(INVISIBLE, '\ufffd').replace(MARKUP, '‹')
}
