import { type Budget, withinBudget } from '../basics/budget.js'
import { cached } from '../basics/collections.js'
import { type Problem, Unreadable, attempt, generalProblem } from '../basics/limits.js'
import { checkCommand } from '../check-command.js'
import type { Run } from '../ground/command-context.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Plan } from '../plan/plan.js'
import { Promises } from '../promises/promises.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import { type Review, type TypedFinding, silenced } from './findings.js'
import { RelatedPlaces, placesIn } from './related.js'
import { LEFT_OUT, type PlanEntry, type Row, isShown } from './report.js'
import { rowOf } from './row.js'

export interface PlanResult extends PlanEntry {
  rows: Row[]
  problems: Problem[]
}

export function skipped(file: string, why: PlanEntry['skipped'], problems: Problem[] = []): PlanResult {
  return { file, skipped: why, unreadTasks: 0, rows: [], problems }
}

/** A flood of broken tags is one fact about a plan, not thousands. */
const MAX_PROBLEMS_A_PLAN = 20

export type LeavesOut = (found: TypedFinding, ofItsCommand: TypedFinding[], plan: Plan) => boolean

interface Options {
  /** With the base of a change, what that change removes is told from what is promised. */
  base?: Tree
  /** These findings are silenced before any other review. */
  leavesOut?: LeavesOut
}

/** Probes plans one at a time, each once. */
export class PlanResults {
  private readonly run: Run
  private readonly places: RelatedPlaces
  private readonly results = new Map<string, PlanResult>()

  constructor(
    readonly repo: Repo,
    private readonly options: Options = {},
  ) {
    const { base } = options
    this.places = new RelatedPlaces(repo.tree)
    const withBase = base && { tree: base, promises: new Promises(repo, { base }) }
    this.run = { repo, promises: new Promises(repo), base: withBase }
  }

  of(file: string): PlanResult {
    return cached(this.results, file, () => this.reviewed(file))
  }

  reviewed(file: string, review?: Review): PlanResult {
    const { plans, budget } = this.repo
    if (budget.isOver) return skipped(file, 'unreadable', [overBudget(budget)])
    const plan = plans.read(file)
    const result = plan instanceof Unreadable ? plan : budget.forPlan(() => this.resultOf(plan, review))
    return result instanceof Unreadable
      ? skipped(file, 'unreadable', [{ file, line: null, message: result.message }])
      : result
  }

  private resultOf(plan: Plan, review?: Review): PlanResult {
    const { file, superseded } = plan
    if (superseded) return skipped(file, 'superseded')
    const rows: Row[] = []
    const problems = plan.problems.map((problem): Problem => ({ file, ...problem }))
    /** Those that are not about the plan itself. */
    const others = new Map<string | null, Problem>()
    for (const command of plan.commands) {
      const row = withinBudget(() => attempt(() => this.rowOf(command, plan, others, review)))
      if (!row) {
        others.set(null, overBudget(this.repo.budget))
        break
      }
      if (row instanceof Unreadable) {
        problems.push({ file, line: command.line, message: `has a command that ${row.message}` })
      } else rows.push(row)
    }
    const more = problems.splice(MAX_PROBLEMS_A_PLAN).length
    if (more > 0) problems.push({ file, line: null, message: `has ${more} more commands that could not be read` })
    return { file, skipped: null, unreadTasks: plan.unreadTasks, rows, problems: [...problems, ...others.values()] }
  }

  private rowOf(command: PlanCommand, plan: Plan, unread: Map<string | null, Problem>, review?: Review): Row {
    const checked = checkCommand(command, plan, this.run)
    for (const { unread: problem } of checked.outcomes.filter(isFault)) if (problem) unread.set(problem.file, problem)

    const { leavesOut } = this.options
    const row = rowOf(command, plan, checked, this.repo, (all) => {
      const kept = all.map((found) =>
        leavesOut?.(found, all, plan) ? { ...found, finding: silenced(found.finding, LEFT_OUT) } : found,
      )
      const findings = review?.(kept, command) ?? kept.map(({ finding }) => finding)
      const placeOf = placesIn(command)
      return findings.map((finding, index) => {
        const related = isShown(finding) ? this.places.of(all[index]?.fault.related ?? [], placeOf, plan.file) : []
        return related.length > 0 ? { ...finding, related } : finding
      })
    })
    this.repo.budget.spend('printedCharacter', printedSize(row))
    return row
  }
}

export function overBudget({ limit }: Budget): Problem {
  const message = `The run used up its budget of ${limit / 1e6} million units of work, so the remaining plans and commands were not checked. Check fewer plans at a time.`
  return generalProblem(message)
}

/** In characters, roughly. */
export function printedSize(row: Pick<Row, 'command' | 'task' | 'plan'> & Partial<Row>): number {
  const { command, task, plan, findings = [], promisedBy = [] } = row
  let characters = 600 + command.length + task.length + 2 * plan.length
  for (const { message, rawTarget, related = [] } of findings) {
    characters += 250 + message.length + 2 * rawTarget.length + 200 * related.length
  }
  for (const promiser of promisedBy) characters += 50 + promiser.plan.length + promiser.task.length
  return characters
}
