// A plan -> its checked commands. Whatever cannot be read or paid for becomes a problem, and the rest is still checked.
import { overBudget, withinBudget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { type Problem, Unreadable, attempt } from '../../basics/limits.js'
import { baseName } from '../../basics/paths.js'
import { isShown } from '../contract/report.js'
import type { Run } from '../ground/command-context.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Plan } from '../plan/plan.js'
import { Promises } from '../promises/promises.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import { type CheckedCommand, type CheckedPlan, skipped } from './checked.js'
import { checkCommand } from './command.js'

/** A flood of broken tags is one fact about a plan, not thousands. */
const MAX_PROBLEMS_A_PLAN = 20
/** About how many characters of JSON each takes, besides its texts. */
export const PRINTED = { row: 600, finding: 250, place: 200, promiser: 50 }

/** Checks plans one at a time, each once. */
export class Checker {
  private readonly run: Run
  private readonly checked = new Map<string, CheckedPlan>()

  /** With the `base` of a change, a path that the change removes is told from one that is promised. */
  constructor(
    readonly repo: Repo,
    base?: Tree,
  ) {
    const ofBase = base && { tree: base, promises: new Promises(repo, { base }) }
    this.run = { repo, promises: new Promises(repo), base: ofBase }
  }

  get promises(): Promises {
    return this.run.promises
  }

  check(file: string): CheckedPlan {
    const { plans, budget } = this.repo
    return cached(this.checked, file, () => {
      if (budget.isOver) return skipped(file, 'unreadable', [overBudget(budget)])
      const plan = plans.read(file)
      const checked = plan instanceof Unreadable ? plan : budget.forPlan(() => this.checkPlan(plan))
      if (!(checked instanceof Unreadable)) return checked
      return skipped(file, 'unreadable', [{ file, line: null, message: checked.message }])
    })
  }

  private checkPlan(plan: Plan): CheckedPlan {
    const { file, superseded, unreadTasks, passedOver } = plan
    if (superseded || this.repo.states.of(file).name === 'superseded') return skipped(file, 'superseded')
    const commands: CheckedCommand[] = []
    const ofPlan = plan.problems.map((problem): Problem => ({ file, ...problem }))
    const ofOtherFiles = new Map<string | null, Problem>()

    for (const written of plan.commands) {
      const result = withinBudget(() => attempt(() => this.checkAndCharge(written, plan)))
      if (!result) {
        ofOtherFiles.set(null, overBudget(this.repo.budget))
        break
      }
      if (result instanceof Unreadable) {
        ofPlan.push({ file, line: written.line, message: `has a command that ${result.message}` })
        continue
      }
      commands.push(result.command)
      for (const problem of result.unread) ofOtherFiles.set(problem.file, problem)
    }

    const more = ofPlan.splice(MAX_PROBLEMS_A_PLAN).length
    if (more > 0) ofPlan.push({ file, line: null, message: `has ${more} more commands that could not be read` })
    return {
      entry: { file, skipped: null, unreadTasks, passedOver },
      commands,
      problems: [...ofPlan, ...ofOtherFiles.values()],
    }
  }

  /** The report is made in memory, so a plan pays for the size of its rows too. */
  private checkAndCharge(written: PlanCommand, plan: Plan): ReturnType<typeof checkCommand> {
    const result = checkCommand(written, plan, this.run)
    this.repo.budget.spend('printedCharacter', printedSize(result.command, plan))
    return result
  }
}

function printedSize({ written, findings, promisedBy = [] }: CheckedCommand, { file }: Plan): number {
  let characters = PRINTED.row + written.text.length + (written.task?.name.length ?? 0) + 2 * baseName(file).length
  for (const finding of findings) {
    const places = isShown(finding) ? finding.evidence.length : 0
    characters += PRINTED.finding + finding.message.length + 2 * finding.rawTarget.length + PRINTED.place * places
  }
  for (const { plan, task } of promisedBy) characters += PRINTED.promiser + plan.length + task.length
  return characters
}
