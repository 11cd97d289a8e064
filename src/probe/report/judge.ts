// One command -> its outcomes.
import { recognize } from '../command/recognize.js'
import { Effects } from '../ground/effects.js'
import { ground } from '../ground/ground.js'
import { type Outcome, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { projectRootOf } from '../plan/layout.js'
import type { Plan } from '../plan/parse.js'
import type { Promises } from '../promises/promises.js'
import type { Repo } from '../repo/repo.js'
import type { Settings } from '../settings.js'

/** What one run knows: it is shared by all its commands. */
export interface Run {
  repo: Repo
  promises: Promises
  settings: Settings
}

export interface Judgement {
  sentinel: boolean
  projectRoot: string
  outcomes: Outcome[]
}

/** A backslash may be a separator or an escape. The second reading counts where it finds more. */
export function judge(command: PlanCommand, plan: Plan, { repo, promises, settings }: Run): Judgement {
  const { projectRoot = projectRootOf(plan.file), rootAliases } = settings
  const work = { plan, task: command.task }
  function read(escapes: boolean): Judgement {
    const { sentinel, claims } = recognize(command.text, settings.checks, escapes)
    const outcomes = ground(claims, { repo, promises, work, projectRoot, rootAliases, effects: new Effects() })
    return { sentinel, projectRoot, outcomes }
  }

  const first = read(false)
  const mayBeMisread = first.outcomes.some(isFault) && command.text.includes('\\')
  return mayBeMisread ? better(first, read(true)) : first
}

function better(first: Judgement, second: Judgement): Judgement {
  const found = ({ outcomes }: Judgement): number => outcomes.filter((outcome) => !isFault(outcome)).length
  return found(second) > found(first) ? second : first
}
