// The heart of the probe. One command is recognized, grounded in the checkout, and shown to the rules.
import { recognize } from './command/recognize.js'
import type { Run } from './ground/command-context.js'
import { Effects } from './ground/effects.js'
import { ground } from './ground/ground.js'
import { type Outcome, isFault } from './ground/outcome.js'
import type { PlanCommand } from './plan/elements.js'
import { projectRootOf } from './plan/layout.js'
import type { Plan } from './plan/plan.js'
import { REASONS } from './reasons.js'
import { applyRules } from './rules/all-rules.js'
import type { RuleFinding } from './rules/rule.js'

export interface CheckedCommand {
  sentinel: boolean
  projectRoot: string
  outcomes: Outcome[]
  /** What the rules say. They run only if this is asked for. */
  ruled: () => RuleFinding[]
}

/** The ways beyond the first in which an alias that starts with `**` is tried. */
const MORE_FITS = [1, 2, 3]

/** A backslash may be a separator or an escape, and an alias may fit twice. The reading that fares best counts. */
export function checkCommand(command: PlanCommand, plan: Plan, run: Run): CheckedCommand {
  const { repo } = run
  const { projectRoot = projectRootOf(plan.file), rootAliases, checks } = repo.settings
  const work = { plan, task: command.task }
  function read(escapes: boolean, fit: number): CheckedCommand {
    const recognized = recognize(command.text, repo, escapes)
    const context = { repo, promises: run.promises, base: run.base, work, projectRoot, fit, effects: new Effects() }
    const grounded = ground(recognized, context)
    const ruled = (): RuleFinding[] => (checks === 'extended' ? applyRules(grounded, command, context) : [])
    return { sentinel: recognized.sentinel, projectRoot, outcomes: grounded.outcomes, ruled }
  }

  const first = read(false, 0)
  if (!first.outcomes.some(isFault)) return first
  let best = first
  for (const fit of rootAliases.some((alias) => alias.startsWith('**')) ? MORE_FITS : []) {
    const other = read(false, fit)
    const isBetter = blocks(other) === blocks(best) ? found(other) > found(best) : blocks(best)
    if (isBetter) best = other
  }
  const escaped = command.text.includes('\\') ? read(true, 0) : best
  return found(escaped) > found(best) ? escaped : best
}

function blocks({ outcomes }: CheckedCommand): boolean {
  return outcomes.some((outcome) => isFault(outcome) && REASONS[outcome.result].status === 'broken')
}

/** How many of its claims hold. */
function found({ outcomes }: CheckedCommand): number {
  return outcomes.filter((outcome) => !isFault(outcome)).length
}
