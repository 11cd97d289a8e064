// The probe's entry points: a checkout and a choice of plans in, the whole verdict out.
import { Budget } from './basics/budget.js'
import { type Problem, Unreadable, attempt, generalProblem } from './basics/limits.js'
import { sortNaturally } from './basics/text.js'
import { PLANNING, isArchived, phaseOf } from './plan/layout.js'
import type { PhaseNumber } from './plan/phase-numbers.js'
import type { Disk } from './repo/disk.js'
import type { Found } from './repo/find-plans.js'
import { openRepo } from './repo/repo.js'
import { Tree } from './repo/tree.js'
import { affectedPlan, isOpen } from './report/affected.js'
import { type PlanResult, PlanResults, costOfPrinting, overBudget, skipped } from './report/plan-results.js'
import { PriorCommands } from './report/prior.js'
import { type PriorCommand, type Report, assemble, isChecked } from './report/report.js'
import type { Checks, Settings } from './settings.js'

export interface Selection {
  files: readonly string[]
  /** The files and phases that the user named. Those are checked even if archived, and listed even if empty. */
  named?: { files?: readonly string[]; phases?: readonly string[] }
  /** What could not be looked at while the plans were chosen. A plan named here is not read. */
  problems?: readonly Problem[]
  /** Unchanged plans, of which only what the base does not give is reported. */
  affected?: { files: readonly string[]; base: Disk }
}

export function probe(tree: Tree, selection: Selection, settings: Settings, budget = new Budget()): Report {
  const files = sortNaturally(new Set(selection.files))
  const named = new Set([...(selection.named?.files ?? []), ...(selection.named?.phases ?? [])])
  const refused = new Set(selection.problems?.map((problem) => problem.file))
  const repo = openRepo(tree, settings, files, budget)
  const results = new PlanResults(repo, settings)

  const changed = files.flatMap((file) => {
    if (isArchived(file) && !named.has(file) && !named.has(phaseOf(file))) return skipped(file, 'archived')
    if (refused.has(file)) return skipped(file, 'unreadable')
    if (named.has(file) || repo.plans.matcher.isPlan(file)) return results.of(file)
    const plan = repo.plans.read(file)
    return plan instanceof Unreadable || plan.commands.length > 0 ? skipped(file, 'misnamed') : []
  })

  const plans = [...changed, ...affectedPlans(selection, results, settings)]

  const prior = new PriorCommands(results)
  const phases = plans.flatMap(({ file, skipped }) => (skipped === 'archived' ? [] : phaseOf(file)))
  const report = assemble({
    checks: settings.checks,
    commands: plans.flatMap(({ rows }) => rows),
    problems: [...(selection.problems ?? []), ...plans.flatMap(({ problems }) => problems)],
    plans: plans.map(({ file, skipped, unreadTasks, affected }) => ({
      file,
      skipped,
      unreadTasks,
      ...(affected && { affected }),
    })),
    phases: sortNaturally(new Set([...phases, ...(selection.named?.phases ?? [])])).map((dir) => {
      const commands = attempt(() => prior.of(dir))
      if (commands instanceof Unreadable) return { dir, prior_verify_commands: [] }
      for (const command of commands) budget.spent += costOfPrinting(command)
      return { dir, prior_verify_commands: budget.isOver ? [] : commands }
    }),
  })
  const comparedPlans = selection.affected?.files.length
  return comparedPlans ? { ...report, comparedPlans } : report
}

function affectedPlans({ affected }: Selection, head: PlanResults, settings: Settings): PlanResult[] {
  if (!affected) return []
  const base = new PlanResults(openRepo(new Tree(affected.base), settings, [], head.repo.budget), settings)
  return sortNaturally(affected.files).flatMap((file) => affectedPlan(file, head, base) ?? [])
}

/** Of all the plans, the unchanged ones that may have been open at the base. */
export function exposedPlans(tree: Tree, all: Selection, changed: readonly string[], settings: Settings): Found {
  const repo = openRepo(tree, settings)
  const isChanged = new Set(changed)
  // The change may have added the summary or the verification that closes a plan.
  const touched = new Set(changed.map(phaseOf))
  const unchanged = all.files.filter(
    (file) => !isChanged.has(file) && !isArchived(file) && repo.plans.matcher.isPlan(file),
  )
  const absent = unchanged.filter((file) => !tree.exists(file))
  const message = `and ${absent.length - 1} more unchanged plans are not in the checkout, so what the change does to them is not known`
  return {
    files: unchanged.filter((file) => tree.exists(file) && (touched.has(phaseOf(file)) || isOpen(file, repo))),
    problems: [
      ...(all.problems ?? []).filter(({ file }) => file === null || file.includes(PLANNING)),
      ...absent.slice(0, 1).map((file) => ({ file, line: null, message })),
    ],
  }
}

/** The selection when the base could not be rebuilt: no unchanged plan is judged, and none passes for clean. */
export function withoutBase({ files, named, problems = [] }: Selection, cause: string): Selection {
  const message = `The base could not be rebuilt, so unchanged plans were not checked: ${cause}`
  return { files, named, problems: [...problems, generalProblem(message)] }
}

/** How many more commands `checks: extended` would check. */
export function moreWithExtended(tree: Tree, selection: Selection, settings: Settings): number {
  const checked = (checks: Checks): number =>
    probe(tree, selection, { ...settings, checks }).commands.filter(isChecked).length
  return settings.checks === 'core' ? checked('extended') - checked('core') : 0
}

/** A phase by its number, which need not exist yet, or by its folder. */
export type NamedPhase = { series: string; number: PhaseNumber } | { dir: string }

export function priorCommands(tree: Tree, phase: NamedPhase, settings: Settings): PriorCommand[] {
  const repo = openRepo(tree, settings)
  const prior = new PriorCommands(new PlanResults(repo, settings))
  const commands = 'dir' in phase ? prior.of(phase.dir) : prior.before(phase.series, phase.number)
  if (repo.budget.isOver) throw new Unreadable(overBudget(repo.budget).message)
  return commands
}
