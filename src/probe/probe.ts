// A checkout and a choice of plans in, the report out.
import { type Problem, Unreadable, attempt, generalProblem } from './basics/limits.js'
import { sortNaturally } from './basics/text.js'
import { type PhaseNumber, isArchived, phaseOf } from './plan/layout.js'
import { planMatcher } from './plan/matcher.js'
import { findPlans } from './repo/find-plans.js'
import { type Repo, asExtended } from './repo/repo.js'
import { type PlanResult, PlanResults, overBudget, printedSize, skipped } from './report/plan-results.js'
import { PriorCommands } from './report/prior.js'
import { type PriorCommand, type Report, assemble, isChecked } from './report/report.js'
import { isSettingsFile } from './settings.js'

export interface Selection {
  files: readonly string[]
  /** The files and phases that the user named. Those are checked even if archived, and listed even if empty. */
  named?: { files?: readonly string[]; phases?: readonly string[] }
  /** What could not be looked at while the plans were chosen. A plan named here is not read. */
  problems?: readonly Problem[]
}

export function probe(repo: Repo, selection: Selection = repo.plans.find()): Report {
  const results = new PlanResults(repo)
  return withPhases(reportOn(probeSelected(results, selection), selection, repo), selection, results)
}

export function probeSelected(results: PlanResults, selection: Selection): PlanResult[] {
  const { plans } = results.repo
  const named = new Set([...(selection.named?.files ?? []), ...(selection.named?.phases ?? [])])
  const refused = new Set(selection.problems?.map((problem) => problem.file))
  plans.select(selection.files)
  return sortNaturally(new Set(selection.files)).flatMap((file) => {
    if (isArchived(file) && !named.has(file) && !named.has(phaseOf(file))) return skipped(file, 'archived')
    if (refused.has(file)) return skipped(file, 'unreadable')
    if (named.has(file) || plans.matcher.isPlan(file)) return results.of(file)
    const plan = plans.read(file)
    return plan instanceof Unreadable || plan.commands.length > 0 ? skipped(file, 'misnamed') : []
  })
}

export function reportOn(results: PlanResult[], { named, problems: given = [] }: Selection, repo: Repo): Report {
  const { settings, budget } = repo
  const hasPlan = (named?.files?.length ?? 0) > 0 || results.some(({ file }) => repo.plans.matcher.isPlan(file))
  const general = [...settingsProblems(repo, hasPlan), ...(budget.isOver ? [overBudget(budget)] : [])]
  const problems = [...given, ...results.flatMap((plan) => plan.problems), ...general]
  const plans = results.map(({ file, skipped, unreadTasks, affected }) => {
    return { file, skipped, unreadTasks, ...(affected && { affected }) }
  })
  const commands = results.flatMap(({ rows }) => rows)
  return assemble({ checks: settings.checks, commands, problems, plans, phases: [] })
}

/** Adds the phases of the report's plans, each with its prior commands. */
export function withPhases(report: Report, { named }: Pick<Selection, 'named'>, results: PlanResults): Report {
  const { budget } = results.repo
  const prior = new PriorCommands(results)
  const dirs = report.plans.flatMap(({ file, skipped }) =>
    skipped === 'archived' || skipped === 'ignored' ? [] : phaseOf(file),
  )
  const phases = sortNaturally(new Set([...dirs, ...(named?.phases ?? [])])).map((dir) => {
    const commands = attempt(() => prior.of(dir))
    if (commands instanceof Unreadable) return { dir, prior_verify_commands: [] }
    for (const command of commands) budget.add('printedCharacter', printedSize(command))
    return { dir, prior_verify_commands: budget.isOver ? [] : commands }
  })
  return { ...report, phases }
}

/** How many more of the report's commands `checks: extended` would check. It spends what is left of the same budget. */
export function moreWithExtended(repo: Repo, { plans, commands }: Report): number {
  if (repo.settings.checks === 'extended') return 0
  const results = new PlanResults(asExtended(repo))
  const files = new Set(plans.flatMap(({ file, skipped, affected }) => ((skipped ?? affected) ? [] : file)))
  const rows = [...files].flatMap((file) => results.of(file).rows)
  return rows.filter(isChecked).length - commands.filter((row) => files.has(row.file) && isChecked(row)).length
}

/** A phase by its number, which need not exist yet, or by its folder. */
export type NamedPhase = { series: string; number: PhaseNumber } | { dir: string }

export function priorCommands(repo: Repo, phase: NamedPhase): PriorCommand[] {
  const prior = new PriorCommands(new PlanResults(repo))
  const commands = 'dir' in phase ? prior.of(phase.dir) : prior.before(phase.series, phase.number)
  if (repo.budget.isOver) throw new Unreadable(overBudget(repo.budget).message)
  return commands
}

/** The ways in which the settings go unread, or turn the whole check off. `hasPlan`: some plan is known to match. */
function settingsProblems(repo: Repo, hasPlan: boolean): Problem[] {
  const omitted = attempt(() => repo.tree.disk.leftOut())
  const leftOut =
    omitted instanceof Unreadable ? [] : omitted.filter((file) => isSettingsFile(file) && !repo.tree.exists(file))
  const message = 'was left out by a sparse checkout, so its settings were not applied'
  return [...leftOut.map((file) => ({ file, line: null, message })), ...(hasPlan ? [] : idleGlobs(repo))]
}

/** Exclusions are deliberate, and a repository may have no plan yet or only archived ones. */
function idleGlobs({ tree, settings, budget }: Repo): Problem[] {
  const globs = settings.plans.filter((glob) => !glob.startsWith('!'))
  if (
    globs.length === 0 ||
    findPlans(tree, '.', planMatcher(globs, budget, tree.disk.isNamedBy).isPlan).files.length > 0
  ) {
    return []
  }
  const [missed] = sortNaturally(findPlans(tree, '.').files.filter((file) => !isArchived(file)))
  if (missed === undefined) return []
  const message = `The "plans" globs match no file, so nothing was checked, although the repository has plans such as ${missed}.`
  return [generalProblem(message)]
}
