// Checked plans -> the report. Each row is built here, once, and nothing after this changes a verdict.
import { overBudget } from '../../basics/budget.js'
import { type Problem, generalProblem } from '../../basics/limits.js'
import { type CheckedPlan, skipped } from '../check/checked.js'
import type { Selection } from '../check/selection.js'
import { STATUSES, type Severity } from '../contract/reasons.js'
import { type Report, describeProblem } from '../contract/report.js'
import type { Checks } from '../contract/settings.js'
import type { Repo } from '../repo/repo.js'
import { RelatedPlaces } from './related.js'
import { rowOf } from './row.js'
import { idlePatterns, missedPlans, unreadSettings } from './settings-problems.js'

export function toReport(
  checked: CheckedPlan[],
  { named, problems = [] }: Omit<Selection, 'files'>,
  repo: Repo,
): Report {
  const { settings, budget, tree } = repo
  const plans = checked.map(({ entry }) => entry)
  const places = new RelatedPlaces(tree)
  const rows = checked.flatMap(({ entry, commands }) => commands.map((command) => rowOf(command, entry.file, places)))

  // Files that the user names are checked whatever the patterns say.
  const idle = named?.files?.length
    ? []
    : idlePatterns(
        repo,
        plans.map(({ file }) => file),
      )
  const missed = missedPlans(repo, idle)
  const all: Problem[] = [...problems, ...checked.flatMap((plan) => plan.problems), ...unreadSettings(repo), ...missed]
  if (budget.isOver) all.push(overBudget(budget))
  const report = assemble({ checks: settings.checks, commands: rows, problems: all, plans, phases: [] })
  return idle.length > 0 && missed.length === 0 ? { ...report, idlePatterns: idle } : report
}

export function assemble(parts: Pick<Report, 'checks' | 'commands' | 'problems' | 'plans' | 'phases'>): Report {
  const { checks, commands, plans, phases } = parts
  // Many plans may need the same file.
  const problems = [...new Map(parts.problems.map((problem) => [describeProblem(problem), problem])).values()]
  const present = new Set(commands.map((row) => row.status))
  if (problems.length > 0) present.add('unresolvable')
  const count = (severity: Severity): number => commands.filter((row) => row.severity === severity).length
  return {
    schemaVersion: 1,
    status: STATUSES.find((status) => present.has(status)) ?? 'not_applicable',
    checks,
    commands,
    counts: { blocker: count('blocker'), warning: count('warning'), total: commands.length },
    readError: problems.map(describeProblem).join('\n') || null,
    problems,
    plans,
    phases,
  }
}

/** The report when no plan is probed: there is none, or `messages` say why `files` were not. */
export function uncheckedReport(checks: Checks, messages: string[], files: string[] = []): Report {
  const plans = files.map((file) => skipped(file, 'unreadable').entry)
  const problems = messages.map(generalProblem)
  return assemble({ checks, commands: [], problems, plans, phases: [] })
}
