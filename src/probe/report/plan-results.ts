import { cached } from '../basics/collections.js'
import { type Knowledge, gatherKnowledge } from '../ground/outcome.js'
import { Unreadable, attempt } from '../basics/limits.js'
import type { Library } from '../repo/plans.js'
import type { Problem, Row } from './report.js'
import { rowOf } from './row.js'
import type { Settings } from '../settings.js'

export interface PlanResult {
  file: string
  skipped: 'superseded' | 'unreadable' | null
  rows: Row[]
  problems: Problem[]
}

/** A flood of broken tags is one fact about a plan, not thousands. */
const MAX_PROBLEMS_A_PLAN = 20

/** Probes plans one at a time, each once. */
export class Prober {
  private readonly knowledge: Knowledge
  private readonly results = new Map<string, PlanResult>()

  constructor(
    readonly library: Library,
    settings: Settings,
  ) {
    this.knowledge = gatherKnowledge(library, settings)
  }

  probe(file: string): PlanResult {
    return cached(this.results, file, (): PlanResult => {
      const plan = this.library.read(file)
      if (plan instanceof Unreadable) {
        return { file, skipped: 'unreadable', rows: [], problems: [{ file, line: null, message: plan.message }] }
      }
      if (plan.superseded) return { file, skipped: 'superseded', rows: [], problems: [] }

      const rows: Row[] = []
      const problems = plan.problems.map((problem): Problem => ({ file, ...problem }))
      for (const command of plan.commands) {
        const row = attempt(() => rowOf(command, plan, this.knowledge))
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
