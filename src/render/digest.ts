// What every rendering says about a report.
import { groupBy } from '../basics/collections.js'
import { quote } from '../basics/text.js'
import { type Finding, type Reason, type Report, SETTINGS_FILE, isChecked } from '../probe/index.js'

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}

/** `pending` and `directoryOnly` are parts of `checked`: those that wait for earlier work, and those with only a folder to check. */
type Tally = Record<'checked' | 'unproved' | 'pending' | 'directoryOnly' | 'silenced' | 'plans', number>

export function tallyOf({ commands, plans }: Report): Tally {
  return {
    checked: commands.filter(isChecked).length,
    unproved: commands.filter(({ status }) => status === 'unresolvable').length,
    directoryOnly: commands.filter(({ status, checked }) => status === 'ok' && checked.join() === 'directory').length,
    pending: commands.filter(({ status }) => status === 'pending_creation').length,
    silenced: commands.flatMap((row) => row.findings).filter(isSilenced).length,
    plans: plans.filter((plan) => plan.skipped === null).length,
  }
}

function isSilenced({ suppressed, leftOut }: Finding): boolean {
  return suppressed !== undefined && !leftOut
}

/** "1 blocker, 2 warnings". Neither what could not be read nor a run that checked nothing looks like a pass. */
export function headline(report: Report): string {
  const { commands, comparedPlans } = report
  if (commands.some(isChecked) || (comparedPlans && commands.length === 0)) return found(report)
  return `${found(report)}, ${tallyOf(report).unproved > 0 ? 'no command proved to run' : 'nothing checked'}`
}

/** For the summary and the check run, which are often all that a reviewer sees: "…, 1 of 45 commands checked". */
export function titleOf(report: Report): string {
  const { total } = report.counts
  return total === 0
    ? headline(report)
    : `${found(report)}, ${tallyOf(report).checked} of ${count(total, 'command')} checked`
}

function found({ counts, problems }: Report): string {
  const unread = problems.length > 0 ? `, ${count(problems.length, 'read error')}` : ''
  return `${count(counts.blocker, 'blocker')}, ${count(counts.warning, 'warning')}${unread}`
}

export function isPass({ counts, readError, commands }: Report): boolean {
  return counts.blocker + counts.warning === 0 && readError === null && commands.some(isChecked)
}

export function coverage(report: Report): string {
  const { checked, unproved, silenced, plans } = tallyOf(report)
  const { total } = report.counts
  const doubts = unproved > 0 ? `${unproved} looked at but not proved, ` : ''
  return [
    `${count(total, 'command')} in ${count(plans, 'plan')}: ${checked} checked, ${doubts}${total - checked - unproved} not checked.`,
    `${skippedPlans(report)}.`,
    ...(silenced > 0 ? [`${count(silenced, 'finding')} silenced.`] : []),
  ].join(' ')
}

/** "41 plans skipped: 40 archived, 1 superseded". */
export function skippedPlans({ plans }: Report): string {
  const skipped = plans.flatMap((plan) => plan.skipped ?? [])
  const whys = countsOf(skipped).map(([why, number]) => `${number} ${why === 'ignored' ? 'git-ignored' : why}`)
  return `${count(skipped.length, 'plan')} skipped${whys.length > 0 ? `: ${whys.join(', ')}` : ''}`
}

function countsOf(names: string[]): [string, number][] {
  return [...groupBy(names, (name) => name)].map(([name, all]) => [name, all.length])
}

/** What a reader should know of the change, and of what was not read. They may hold a user's text. */
export function notesOf(report: Report): string[] {
  return [...affectedNotes(report), ...unreadNotes(report)]
}

export function howToSilence(reason: Reason): string {
  return `To silence a finding that is meant, put \`<!-- plan-probe-ignore ${reason}: why -->\` above its command.`
}

/** Each is a warning. */
export function settingsNotes({ settingsChanged, idlePatterns = [] }: Report): string[] {
  const changed = `This change edits ${SETTINGS_FILE}, and was checked with its own settings, which can silence findings.`
  return [...(settingsChanged ? [changed] : []), ...(idlePatterns.length > 0 ? [idleNote(idlePatterns)] : [])]
}

function idleNote(patterns: string[]): string {
  const subject = patterns.length === 1 ? 'pattern' : 'patterns'
  const braces = patterns.some((pattern) => pattern.includes('{')) ? ' Braces are not expanded.' : ''
  const folders = patterns.some((pattern) => !/[*?[{]|\.md$/i.test(pattern))
    ? " A folder stands only for the files that have a plan's standard name."
    : ''
  return `No plan matches the "plans" ${subject} ${patterns.map(quote).join(', ')}.${braces}${folders}`
}

/** What the plans hold that was not read. Every rendering says so once. */
export function unreadNotes({ plans }: Report): string[] {
  const tasks = plans.reduce((sum, { unreadTasks }) => sum + unreadTasks, 0)
  const misnamed = plans.filter(({ skipped }) => skipped === 'misnamed').map(({ file }) => file)
  const more = misnamed.length > 1 ? ` and ${count(misnamed.length - 1, 'more file')}` : ''
  const ignored = plans.filter(({ skipped }) => skipped === 'ignored').length
  return [
    ignored > 0 &&
      `Not read: ${count(ignored, 'git-ignored plan')}, since git cannot say what changed there. A run without --since checks such plans.`,
    tasks > 0 && `Not read: the <verify> of ${count(tasks, 'task')}, which holds no <automated> command.`,
    misnamed.length > 0 &&
      `Not read: ${misnamed[0] ?? ''}${more}, with commands but not a plan's name. The "plans" setting can take such a file in.`,
  ].filter((note) => note !== false)
}

const MAX_LINES_NAMED = 100

/** One for each plan with commands that were taken for examples. They are no warning, but every rendering names them. */
export function passedOverNotes({ plans }: Report): string[] {
  return plans.flatMap(({ file, passedOver: lines }) => {
    if (lines.length === 0) return []
    const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : ''
    const which = lines.length === 1 ? 'the command on line' : 'the commands on lines'
    return `Passed over as ${lines.length === 1 ? 'an example' : 'examples'}: ${which} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${more} of ${file}.`
  })
}

function affectedNotes({ plans, comparedPlans }: Report): string[] {
  if (comparedPlans === undefined) return []
  const affected = plans.filter((plan) => plan.affected).length
  if (affected === 0) return [`This change caused no new finding in ${count(comparedPlans, 'unchanged plan')}.`]
  return [
    `This change caused new findings in ${count(affected, 'unchanged plan')}. Only those commands are shown and counted.`,
  ]
}

/** The findings of rules that are off until a team turns them on. */
function offByDefaultNotes({ commands }: Report): string[] {
  const isOffByDefault = ({ severity, suppressed }: Finding): boolean => severity === 'none' && suppressed === undefined
  const reasons = commands.flatMap(({ findings }) => [
    ...new Set(findings.filter(isOffByDefault).map(({ reason }) => reason)),
  ])
  const counts = countsOf(reasons).map(([reason, rows]) => `\`${reason}\` in ${count(rows, 'command')}`)
  return counts.length > 0 ? [`Not shown until \`severity\` turns it on: ${counts.join(', ')}.`] : []
}

/** How many commands have a finding that this setting would let the probe look beyond. */
function checkableWith({ commands }: Report, setting: Finding['checkableWith']): number {
  const isHeldUp = (finding: Finding): boolean => finding.checkableWith === setting && finding.severity !== 'none'
  return commands.filter(({ findings }) => findings.some(isHeldUp)).length
}

/** Which of the probe's own settings would let it show or check more, each once. */
export function hintsOf(report: Report, moreWithExtended?: number): string[] {
  const unfollowed = checkableWith(report, 'checks')
  const aliased = checkableWith(report, 'root-aliases')
  return [
    ...offByDefaultNotes(report),
    moreWithExtended === undefined
      ? unfollowed > 0 &&
        `\`checks: extended\` follows more ways to change directory (${count(unfollowed, 'command')} here).`
      : moreWithExtended > 0 && `\`checks: extended\` would check ${count(moreWithExtended, 'more command')}.`,
    aliased > 0 &&
      `${count(aliased, 'command')} went unchecked for an author's own path. If such a path means this repository, list its prefix under \`root-aliases\` in ${SETTINGS_FILE}.`,
  ].filter((hint) => hint !== false)
}
