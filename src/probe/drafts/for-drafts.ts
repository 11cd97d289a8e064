// The filter for plans that are still being written. It keeps what is wrong and can be mended.
import { withinBudget } from '../../basics/budget.js'
import { dig, firstOf } from '../../basics/collections.js'
import { Unreadable, attempt } from '../../basics/limits.js'
import { ancestors, child } from '../../basics/paths.js'
import { type CheckedCommand, type CheckedFinding, type CheckedPlan, silenced, skipped } from '../check/checked.js'
import type { Checker } from '../check/checker.js'
import { REASONS, REASON_NAMES } from '../contract/reasons.js'
import { isShown } from '../contract/report.js'
import type { Settings } from '../contract/settings.js'
import { PLANNING } from '../plan/layout.js'
import type { Repo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import { untouchedLines } from './touched.js'

export interface DraftOptions {
  /** Plan -> the texts that were just written into it. With none, all of it was. */
  texts?: ReadonlyMap<string, readonly string[]>
  /** The planning is over, so no unwritten plan is waited for. */
  isFinal?: boolean | undefined
}

interface Draft {
  plan: CheckedPlan
  /** The lines of the commands in tasks that the write did not touch. */
  untouched: ReadonlySet<number>
  /** The id of the unwritten plan for whose sake something missing was left out. */
  awaited?: string | undefined
}

interface Circumstances extends DraftOptions {
  checker: Checker
  /** The files that the user or the event named, as against those that were found in a folder. */
  named: ReadonlySet<string>
  /** The user's own, without `draftSettings`. */
  settings: Settings
}

/** A command that is still being written costs nothing to mend, so what is off by default is on. */
export function draftSettings(settings: Settings): Settings {
  const off = REASON_NAMES.filter((reason) => REASONS[reason].severity === 'off')
  const turnedOn = Object.fromEntries(off.map((reason) => [reason, 'warning']))
  return { ...settings, severity: { ...turnedOn, ...settings.severity } }
}

export function asDraft(plan: CheckedPlan, { checker, named, settings, texts, isFinal }: Circumstances): Draft {
  const { repo } = checker
  const { file, skipped: why } = plan.entry
  const isRecord = (why === null || why === 'unreadable') && isExecuted(repo.states.of(file))
  if (isRecord && !named.has(file)) return { plan: skipped(file, 'executed'), untouched: new Set() }

  const mayWait = !isFinal && plan.commands.some(({ findings }) => findings.some(mayYetAppear))
  const awaited = mayWait ? awaitedBy(file, checker) : undefined
  const isLeftOut = (finding: CheckedFinding, { findings }: CheckedCommand): boolean => {
    const { reason, severity } = finding
    if (REASONS[reason].hook === 'omits') return severity !== 'blocker'
    if (reason === 'absolute_path') return !settings.severity[reason] && !usesWorktrees(file, repo)
    if (reason === 'outside_root') return findings.some((other) => other.reason === 'absolute_path')
    return awaited !== undefined && mayYetAppear(finding)
  }

  const untouched = untouchedLines(texts?.get(file) ?? [], plan, repo)
  const told = isRecord ? plan.commands.filter(({ written }) => !untouched.has(written.line)) : plan.commands
  const commands = told.map((command) => {
    const findings = command.findings.map((each) => (isLeftOut(each, command) ? leftOut(each) : each))
    return { ...command, findings }
  })
  return { plan: { ...plan, commands }, untouched, awaited }
}

function leftOut(finding: CheckedFinding): CheckedFinding {
  return { ...silenced(finding, 'left out'), leftOut: true }
}

/** It is about something missing, which a plan that is not written yet may still make. */
function mayYetAppear(finding: CheckedFinding): boolean {
  return isShown(finding) && (REASONS[finding.reason].hook === 'waits' || finding.isAbsence)
}

/** Undefined too if the other plans cannot be read, which the report then says. */
function awaitedBy(file: string, { repo, promises }: Checker): string | undefined {
  const plan = repo.plans.read(file)
  const id = plan instanceof Unreadable ? undefined : withinBudget(() => attempt(() => promises.awaitedBy(plan)))
  return id instanceof Unreadable ? undefined : id
}

const readWorktrees = (text: string): { value: unknown } => ({
  value: dig(JSON.parse(text), 'workflow', 'use_worktrees'),
})

/** By GSD's nearest configuration that says so: a project or a workstream may have its own. */
function usesWorktrees(file: string, { contents }: Repo): boolean {
  const folders = [PLANNING, ...ancestors(file).filter((folder) => folder.includes(PLANNING))].reverse()
  const configs = folders.map((folder) => contents.read(child(folder, 'config.json'), readWorktrees))
  return firstOf(configs, (config) => dig(config, 'value')) !== false
}
