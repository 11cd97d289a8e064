// What a model is told: enough to find the line and understand the fault, in proportion to what it wrote.
import { join } from 'node:path'
import { groupBy } from '../basics/collections.js'
import { baseName } from '../basics/paths.js'
import { clip, quote } from '../basics/text.js'
import { type Drafts, type Reason, type Related, describeProblem, isShown } from '../probe/index.js'
import { count, coverage, passedOverNotes, tallyOf, unreadNotes } from './digest.js'
import { logLine } from './escape.js'
import { type RowFinding, describeRelated, excerpt, findingsIn, markedIn } from './findings.js'

/** Past this, Claude Code shows the model only a preview. */
const MAX_CHARACTERS = 10_000
/** Kept free for "And 12 more" and the blank lines. */
const RESERVED = 100
const MAX_COMMAND = 240
const MAX_TEXT = 1000
/** How many places of one finding show their command. The first number with which all findings fit is taken. */
const PLACES_IN_FULL = [Infinity, 20, 5, 1]
const MAX_BRIEF_LINES = 5

/** What no reader sees, and a `<` that would open a comment, close a tag, or open one that is not a plan's. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\p{Default_Ignorable_Code_Point}]/gu
const MARKUP = /<(?=!--|\/[\w:-]+\s*>|(?!(?:files|action|verify|automated)>)[a-z][^<>]{0,80}>)/gi

/** With a `root`, the agent is in another folder, and each path is absolute, as this system spells it. */
export type RootedDrafts = Drafts & { root?: string }

/** Equal findings, which are said once. */
type Group = RowFinding[]

/** The hook's text. Empty if there is no finding and all was read. `self` is how the model starts the CLI. */
export function renderForAgent(all: RootedDrafts[], self = 'plan-probe'): string {
  const { blockers, warnings, elsewhere } = sortOut(all)
  const reminder = remindOf(elsewhere, self)
  const reason = (blockers[0] ?? warnings[0])?.[0]?.finding.reason
  if (!reason && !hasGaps(all)) {
    return reminder && asText([`plan-probe: ${reminder}`, ...all.flatMap(heldBack)].join(' '))
  }

  // What was not read stands before the warnings, so that a flood of them cannot hide it.
  const items = [...blockers, ...notesOf(all), ...warnings]
  return fitted(openingOf(blockers, warnings, all), items, [asText(reminder), reason ? advice(reason, self) : ''])
}

/** For `--draft`, which also says when there is nothing to mend. */
export function renderDrafts(drafts: Drafts, self: string): string {
  const { report } = drafts
  const none = [
    `No finding to mend. ${coverage(report)}`,
    ...unreadNotes(report),
    ...passedOverNotes(report),
    ...heldBack(drafts),
  ]
  return renderForAgent([drafts], self) || logLine(none.join(' '))
}

/** What could not be looked at is a warning, and GSD must not take it for a reason to halt. */
export const STEP_GOES_ON = 'What could not be checked is a warning, and no reason to stop.'

/**
 * For GSD's step. The planner has seen the warnings, so they are only counted. Its words must be true for every reader:
 * the checker, who may not edit, and GSD before each wave, where it stops for nothing.
 */
export function renderStep(drafts: Drafts, folder: string, self: string): string {
  const { blockers, warnings } = sortOut([drafts])
  const reason = blockers[0]?.[0]?.finding.reason
  const next =
    'A plan with a blocker is ready to be executed once its planner has mended it, checked it and committed it.'
  const { silenced } = tallyOf(drafts.report)
  const closing = [
    warnings.length > 0 ? asText(`Warnings are no reason to stop. \`${self} --draft ${folder}\` shows them.`) : '',
    silenced > 0 ? `${count(silenced, 'finding')} silenced, by the settings or by a comment in a plan.` : '',
    hasGaps([drafts]) ? STEP_GOES_ON : '',
    reason ? `${next} ${advice(reason, self)}` : '',
  ]
  return fitted(openingOf(blockers, warnings, [drafts]), [...blockers, ...notesOf([drafts])], closing)
}

/** `elsewhere` are the warnings in tasks that the write did not touch. */
function sortOut(all: RootedDrafts[]): { blockers: Group[]; warnings: Group[]; elsewhere: RowFinding[] } {
  const [blockers, warnings, elsewhere]: [Group, Group, Group] = [[], [], []]
  for (const { report, untouched, root } of all) {
    for (const found of findingsIn(report).filter(({ finding }) => isShown(finding))) {
      const { row, finding } = found
      const told = root === undefined ? found : fromRoot(root, found)
      if (finding.severity === 'blocker') blockers.push(told)
      else if (untouched?.get(row.file)?.has(row.line)) elsewhere.push(told)
      else warnings.push(told)
    }
  }
  return { blockers: groupsOf(blockers), warnings: groupsOf(warnings), elsewhere }
}

function fromRoot(root: string, { row, finding }: RowFinding): RowFinding {
  const related = finding.related?.map((place) => ({ ...place, file: join(root, place.file) }))
  return { row: { ...row, file: join(root, row.file) }, finding: { ...finding, related } }
}

function groupsOf(found: RowFinding[]): Group[] {
  const groups = groupBy(found, ({ finding }) => `${finding.reason} ${finding.message}`)
  const oncePerLine = (group: Group): Group => [...new Map(group.map((each) => [placeOf(each), each])).values()]
  return Array.from(groups.values(), oncePerLine)
}

function hasGaps(all: Drafts[]): boolean {
  return all.some(({ report }) => report.readError !== null || report.plans.some((plan) => plan.skipped === 'misnamed'))
}

function openingOf(blockers: Group[], warnings: Group[], all: Drafts[]): string {
  const found = `${count(blockers.flat().length, 'blocker')} and ${count(warnings.flat().length, 'warning')}`
  const gaps = hasGaps(all) ? ', but could not check everything' : ''
  return `plan-probe checked the plan's verify commands without running them, and found ${found}${gaps}.`
}

function notesOf(all: Drafts[]): string[] {
  const problems = all.flatMap(({ report }) => report.problems)
  const records = all.flatMap(({ report }) => report.plans).filter(({ skipped }) => skipped === 'executed')
  return [
    ...problems.map((problem) => `Not checked: ${describeProblem(problem)}`),
    ...all.flatMap(({ report }) => [...unreadNotes(report), ...passedOverNotes(report)]),
    ...all.flatMap(heldBack),
    ...(records.length > 0 ? [`Left alone: ${count(records.length, 'executed plan')}.`] : []),
  ]
}

function heldBack({ awaited }: Drafts): string[] {
  const effect = 'which is not written yet, so what is missing is not reported'
  return Array.from(awaited ?? [], ([file, id]) => `${baseName(file)} waits for the plan ${id}, ${effect}.`)
}

function advice(reason: Reason, self: string): string {
  return (
    'A mend must leave the check proving as much as before. A check that is meant to fail, such as a test written first, ' +
    `must say so in its exit status. \`${self} explain ${reason}\` has more. A finding that is meant is silenced by an HTML comment ` +
    `above its command that says "plan-probe-ignore ${reason}: " and why.`
  )
}

/** Gives as much detail as fits. If even the least does not, the last items are only counted. */
function fitted(opening: string, items: (Group | string)[], closing: string[]): string {
  const room = MAX_CHARACTERS - RESERVED - [opening, ...closing].join('').length
  let shown: string[] = []
  for (const places of PLACES_IN_FULL) {
    shown = thoseThatFit(items, places, room)
    if (shown.length === items.length) break
  }
  const more = items.slice(shown.length).flat().length
  if (more > 0) shown.push(`And ${more} more, which did not fit here.`)
  return [opening, ...shown, ...closing].filter(Boolean).join('\n\n')
}

function thoseThatFit(items: (Group | string)[], placesInFull: number, room: number): string[] {
  const shown: string[] = []
  for (const item of items) {
    const text = typeof item === 'string' ? asText(item) : describeGroup(item, placesInFull)
    room -= text.length + '\n\n'.length
    if (room < 0) break
    shown.push(text)
  }
  return shown
}

function describeGroup(group: Group, placesInFull: number): string {
  const [heading = ''] = group.map(({ finding }) => `${finding.severity} [${finding.reason}]: ${finding.message}`)
  const inFull = group.slice(0, placesInFull).flatMap(describePlace)
  return [heading, ...inFull, ...listPlaces(group.slice(placesInFull))].map(asText).join('\n')
}

function describePlace({ row, finding }: RowFinding): string[] {
  const describe = (place: Related): string[] => {
    const isOnItsLine = place.file === row.file && place.line === finding.line
    if (!isOnItsLine) return [describeRelated(place)]
    const marked = markedIn(row, place)
    return isNamedIn(finding.message, marked) ? [] : [`${quote(marked)} ${place.note}`]
  }
  const notes = (finding.related ?? []).flatMap(describe)
  return [
    `  ${placeOf({ row, finding })}: ${excerpt(row, finding, MAX_COMMAND)}`,
    ...notes.map((note) => `    ${note}`),
  ]
}

/** The command is shown anyway, so a note on a part of it adds nothing once the message has named that part. */
function isNamedIn(message: string, shellText: string): boolean {
  const [firstWord = ''] = shellText.replace(/^\.\//, '').split(/\s/, 1)
  const names = message.split(/[\s",:()]+/).flatMap((word) => [word, ...word.split('/', 1)])
  return names.includes(firstWord.replace(/\/$/, ''))
}

/** One line for each file, within a share of the room that leaves some for other findings. */
function listPlaces(group: Group): string[] {
  const lines: string[] = []
  let unlisted = group.length
  let room = MAX_CHARACTERS / 4
  for (const [file, found] of groupBy(group, ({ row }) => row.file)) {
    const numbers = found.slice(0, 100).map(({ finding }) => finding.line)
    const line = `  and in ${file}, on ${numbers.length === 1 ? 'line' : 'lines'} ${numbers.join(', ')}`
    room -= line.length
    if (room < 0) break
    lines.push(line)
    unlisted -= numbers.length
  }
  return unlisted > 0 ? [...lines, `  and in ${count(unlisted, 'more place')}`] : lines
}

/** The warnings of other tasks in one line, so that silence always means clean. */
function remindOf(elsewhere: RowFinding[], self: string): string {
  const byFile = Array.from(
    groupBy(elsewhere, ({ row }) => row.file),
    ([file, found]) => `Other tasks of ${baseName(file)} still have warnings: ${reasonsAndLines(found)}.`,
  )
  return byFile.length === 0 ? '' : `${clip(byFile.join(' '), MAX_TEXT - 200)} \`${self} --draft PLAN\` shows them.`
}

function reasonsAndLines(found: RowFinding[]): string {
  const byReason = groupBy(found, ({ finding }) => finding.reason)
  const parts = Array.from(byReason, ([reason, group]) => {
    const lines = [...new Set(group.map(({ finding }) => finding.line))]
    return `${reason} (line ${lines.slice(0, MAX_BRIEF_LINES).join(', ')}${lines.length > MAX_BRIEF_LINES ? ', …' : ''})`
  })
  return parts.join(', ')
}

function placeOf({ row, finding }: RowFinding): string {
  return `${row.file}:${finding.line}`
}

function asText(line: string): string {
  return logLine(clip(line, MAX_TEXT)).replace(INVISIBLE, '\ufffd').replace(MARKUP, '‹')
}
