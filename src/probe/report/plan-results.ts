import { cached } from '../basics/collections.js'
import { type Problem, Unreadable, attempt } from '../basics/limits.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { Promises } from '../promises/promises.js'
import type { Repo } from '../repo/repo.js'
import type { Settings } from '../settings.js'
import { type Run, judge } from './judge.js'
import type { PlanEntry, Row } from './report.js'
import { type Review, rowOf } from './row.js'

export interface PlanResult extends PlanEntry {
  rows: Row[]
  problems: Problem[]
}

export function skipped(file: string, why: PlanEntry['skipped'], problems: Problem[] = []): PlanResult {
  return { file, skipped: why, unreadTasks: 0, rows: [], problems }
}

/** A flood of broken tags is one fact about a plan, not thousands. */
const MAX_PROBLEMS_A_PLAN = 20

/** Probes plans one at a time, each once. */
export class PlanResults {
  private readonly run: Run
  private readonly results = new Map<string, PlanResult>()

  constructor(
    readonly repo: Repo,
    settings: Settings,
  ) {
    this.run = { repo, settings, promises: new Promises(repo, settings) }
  }

  of(file: string): PlanResult {
    return cached(this.results, file, () => this.reviewed(file, () => (finding) => finding))
  }

  reviewed(file: string, reviewOf: (command: PlanCommand) => Review): PlanResult {
    const plan = this.repo.plans.read(file)
    if (plan instanceof Unreadable) return skipped(file, 'unreadable', [{ file, line: null, message: plan.message }])
    if (plan.superseded) return skipped(file, 'superseded')

    const rows: Row[] = []
    const problems = plan.problems.map((problem): Problem => ({ file, ...problem }))
    const unread = new Map<string | null, Problem>()
    for (const command of plan.commands) {
      const row = attempt(() => {
        const judgement = judge(command, plan, this.run)
        for (const fault of judgement.outcomes.filter(isFault)) {
          if (fault.unread) unread.set(fault.unread.file, fault.unread)
        }
        return rowOf(command, plan, judgement, this.run.settings, reviewOf(command))
      })
      if (row instanceof Unreadable) {
        problems.push({ file, line: command.line, message: `has a command that ${row.message}` })
      } else rows.push(row)
    }
    const more = problems.splice(MAX_PROBLEMS_A_PLAN).length
    if (more > 0) problems.push({ file, line: null, message: `has ${more} more commands that could not be read` })
    return { file, skipped: null, unreadTasks: plan.unreadTasks, rows, problems: [...problems, ...unread.values()] }
  }
}
