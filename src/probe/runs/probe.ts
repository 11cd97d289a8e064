// The probe's runs. Each checks plans into plain data, filters that, and builds the report from what is left.
import { overBudget } from '../../basics/budget.js'
import { Unreadable } from '../../basics/limits.js'
import { type Change, editsSettings } from '../change/change.js'
import { type Choice, checkChange } from '../change/scope.js'
import { statusOf } from '../check/checked.js'
import { Checker } from '../check/checker.js'
import { type Selection, checkSelected } from '../check/selection.js'
import { type PriorCommand, type Report, isChecked } from '../contract/report.js'
import { type DraftOptions, asDraft, draftSettings } from '../drafts/for-drafts.js'
import type { PhaseNumber } from '../plan/layout.js'
import { type Repo, asExtended } from '../repo/repo.js'
import { PriorCommands, phasesOf } from '../report/prior.js'
import { toReport } from '../report/to-report.js'

/** Every finding of the chosen plans. */
export function probe(repo: Repo, selection: Selection = repo.plans.find()): Report {
  const checker = new Checker(repo)
  const report = toReport(checkSelected(checker, selection), selection, repo)
  return { ...report, phases: phasesOf(report.plans, selection.named?.phases, checker) }
}

/** The findings that a change answers for. */
export async function probeChange(repo: Repo, change: Change, choice: Choice = {}): Promise<Report> {
  const { within } = choice
  const checker = new Checker(repo)
  const { plans, problems, comparedPlans } = await checkChange(checker, change, choice)
  const report = toReport(plans, { named: within?.named, problems }, repo)
  report.phases = phasesOf(report.plans, within?.named?.phases, checker)
  if (comparedPlans) report.comparedPlans = comparedPlans
  if (editsSettings(change.files, repo.tree)) report.settingsChanged = true
  return report
}

export interface Drafts {
  report: Report
  /** Plan -> the lines of the commands in tasks that the write did not touch. */
  untouched?: ReadonlyMap<string, ReadonlySet<number>>
  /** Plan -> the unwritten plan for whose sake something missing was left out. */
  awaited?: ReadonlyMap<string, string>
}

/** The findings that the author of these plans is told of. */
export function probeDrafts(repo: Repo, selection: Selection, options: DraftOptions = {}): Drafts {
  const { settings } = repo
  const checker = new Checker({ ...repo, settings: draftSettings(settings) })
  const circumstances = { ...options, checker, settings, named: new Set(selection.named?.files) }
  const drafts = checkSelected(checker, selection).map((plan) => asDraft(plan, circumstances))
  const plans = drafts.map(({ plan }) => plan)
  return {
    report: toReport(plans, selection, repo),
    untouched: new Map(drafts.map(({ plan, untouched }) => [plan.entry.file, untouched])),
    awaited: new Map(
      drafts.flatMap(({ plan, awaited }) => (awaited === undefined ? [] : [[plan.entry.file, awaited]])),
    ),
  }
}

/** How many more of the report's commands `checks: extended` would check. It spends what is left of the same budget. */
export function moreWithExtended(repo: Repo, { plans, commands }: Report): number {
  if (repo.settings.checks === 'extended') return 0
  const checker = new Checker(asExtended(repo))
  const files = new Set(plans.filter((plan) => plan.skipped === null && !plan.affected).map(({ file }) => file))
  const statuses = [...files].flatMap((file) => checker.check(file).commands.map(statusOf))
  const checkedNow = commands.filter((row) => files.has(row.file) && isChecked(row))
  return statuses.filter((status) => isChecked({ status })).length - checkedNow.length
}

/** A phase by its number, which need not exist yet, or by its folder. */
export type NamedPhase = { series: string; number: PhaseNumber } | { dir: string }

export function priorCommands(repo: Repo, phase: NamedPhase): PriorCommand[] {
  const prior = new PriorCommands(new Checker(repo))
  const commands = 'dir' in phase ? prior.of(phase.dir) : prior.before(phase.series, phase.number)
  if (repo.budget.isOver) throw new Unreadable(overBudget(repo.budget).message)
  return commands
}
