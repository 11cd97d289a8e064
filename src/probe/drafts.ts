// Plans that are still being written: what is wrong in them and can be mended, and which of it a write touched.
import { dig, firstOf } from './basics/collections.js'
import { Unreadable } from './basics/limits.js'
import { ancestors } from './basics/paths.js'
import { type Stretch, nextMatch } from './basics/text.js'
import { PLANNING } from './plan/layout.js'
import type { Plan } from './plan/plan.js'
import { type Selection, probeSelected, reportOn } from './probe.js'
import { Promises } from './promises/promises.js'
import { REASONS, REASON_NAMES } from './reasons.js'
import type { Repo } from './repo/repo.js'
import { type LeavesOut, type PlanResult, PlanResults, skipped } from './report/plan-results.js'
import { type Report, type Row, isShown } from './report/report.js'

export interface Drafts {
  report: Report
  /** The commands in tasks that the write did not touch. */
  untouched?: ReadonlySet<Row>
  /** Plan -> the unwritten plan for whose sake something missing was left out. */
  awaited?: ReadonlyMap<string, string>
}

interface Options {
  /** Plan -> the texts that were just written into it. With none, all of it was. */
  texts?: ReadonlyMap<string, readonly string[]>
  /** The planning is over, so no plan is waited for. */
  isFinal?: boolean | undefined
}

/** A write of more pieces counts as one of the whole. */
const MAX_TEXTS = 200

export function probeDrafts(given: Repo, selection: Selection, { texts, isFinal }: Options = {}): Drafts {
  // A command that is still being written costs nothing to mend, so what is off by default is on.
  const off = REASON_NAMES.filter((reason) => REASONS[reason].severity === 'off')
  const severity = { ...Object.fromEntries(off.map((reason) => [reason, 'warning'])), ...given.settings.severity }
  const repo = { ...given, settings: { ...given.settings, severity } }

  const promises = new Promises(repo)
  const awaited = new Map<string, string>()
  const leavesOut: LeavesOut = ({ finding, fault }, others, plan) => {
    const { reason } = finding
    const { hook } = REASONS[reason]
    if (hook === 'omits') return finding.severity !== 'blocker'
    if (reason === 'absolute_path') return !given.settings.severity[reason] && !usesWorktrees(plan, repo)
    if (reason === 'outside_root') return others.some((other) => other.finding.reason === 'absolute_path')
    const id = !isFinal && isShown(finding) && (hook === 'waits' || fault.isAbsence) && promises.awaitedBy(plan)
    if (id) awaited.set(plan.file, id)
    return Boolean(id)
  }

  const untouched = new Set<Row>()
  const named = new Set(selection.named?.files)
  const plans = probeSelected(new PlanResults(repo, { leavesOut }), selection).map((plan) => {
    const wasRead = plan.skipped === null || plan.skipped === 'unreadable'
    if (wasRead && !named.has(plan.file) && repo.plans.isExecuted(plan.file)) return skipped(plan.file, 'executed')
    const isTouched = touchedBy(texts?.get(plan.file) ?? [], plan, repo)
    for (const row of plan.rows) if (!isTouched(row)) untouched.add(row)
    // An executed plan is a record, and is left in peace.
    return repo.plans.isExecuted(plan.file) ? { ...plan, rows: plan.rows.filter(isTouched) } : plan
  })
  return { report: reportOn(plans, selection, repo), untouched, awaited }
}

/** A write touches the tasks that hold its text. A command outside any task is touched like one. */
function touchedBy(texts: readonly string[], { file, rows }: PlanResult, { plans }: Repo): (row: Row) => boolean {
  const plan = texts.length > 0 && texts.length <= MAX_TEXTS && rows.length > 0 ? plans.read(file) : undefined
  if (!plan || plan instanceof Unreadable) return () => true
  const whole = plans.textOf(file)
  const pieces = texts.map((text) => text.replaceAll('\r\n', '\n').trim())
  // The agent, or a formatter after it, may have changed the text.
  if (!pieces.every((piece) => whole.includes(piece))) return () => true

  const searches = pieces.map((piece) => ({ length: piece.length, next: nextMatch(whole, piece) }))
  const holdsAny = ({ start, end }: Stretch): boolean =>
    searches.some(({ length, next }) => next(Math.max(0, start - length + 1)) < end)
  const lines = new Set(plan.commands.flatMap((command) => (holdsAny(command.task ?? command) ? command.line : [])))
  return ({ line }) => lines.has(line)
}

const readWorktrees = (text: string): { value: unknown } => ({
  value: dig(JSON.parse(text), 'workflow', 'use_worktrees'),
})

/** By GSD's nearest configuration that says so: a project or a workstream may have its own. */
function usesWorktrees({ file }: Plan, { contents }: Repo): boolean {
  const folders = [PLANNING, ...ancestors(file).filter((folder) => folder.includes(PLANNING))].reverse()
  return firstOf(folders, (folder) => contents.folder(folder).read('config.json', readWorktrees)?.value) !== false
}
