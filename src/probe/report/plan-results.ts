import { cached } from '../basics/collections.js'
import { type Problem, Unreadable, attempt } from '../basics/limits.js'
import { Promises } from '../promises/promises.js'
import type { Repo } from '../repo/repo.js'
import type { Settings } from '../settings.js'
import type { Row } from './report.js'
import { type Run, rowOf } from './row.js'

export interface PlanResult {
  file: string
  skipped: 'superseded' | 'unreadable' | null
  rows: Row[]
  problems: Problem[]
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
    return cached(this.results, file, (): PlanResult => {
      const plan = this.repo.plans.read(file)
      if (plan instanceof Unreadable) {
        return { file, skipped: 'unreadable', rows: [], problems: [{ file, line: null, message: plan.message }] }
      }
      if (plan.superseded) return { file, skipped: 'superseded', rows: [], problems: [] }

      const rows: Row[] = []
      const problems = plan.problems.map((problem): Problem => ({ file, ...problem }))
      for (const command of plan.commands) {
        const row = attempt(() => rowOf(command, plan, this.run))
        if (row instanceof Unreadable) {
          problems.push({ file, line: command.line, message: `has a command that ${row.message}` })
        } else rows.push(row)
      }
      const more = problems.splice(MAX_PROBLEMS_A_PLAN).length
      if (more > 0) problems.push({ file, line: null, message: `has ${more} more commands that could not be read` })
      return { file, skipped: null, rows, problems }
    })
  }
}
