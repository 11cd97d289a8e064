// A command's text may be read in more than one way. Each is grounded, and the one that fares best counts.
import { recognize } from '../command/recognize.js'
import { REASONS } from '../contract/reasons.js'
import type { CommandContext, Run } from '../ground/command-context.js'
import { Effects } from '../ground/effects.js'
import { type GroundedCommand, ground } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { projectRootOf } from '../plan/layout.js'
import type { Plan } from '../plan/plan.js'

interface Reading {
  sentinel: boolean
  grounded: GroundedCommand
  context: CommandContext
}

/** An alias that starts with `**` may fit a path in several ways. These are tried after the first. */
const FURTHER_FITS = [1, 2, 3]

export function bestReading(command: PlanCommand, plan: Plan, run: Run): Reading {
  const { repo, promises, base } = run
  const { projectRoot = projectRootOf(plan.file), rootAliases } = repo.settings
  const work = { plan, task: command.task }
  function read({ escapes = false, fit = 0 }): Reading {
    const walked = recognize(command.text, repo, escapes)
    const context = { repo, promises, base, work, projectRoot, fit, walked, effects: new Effects(), questions: [] }
    return { sentinel: walked.sentinel, grounded: ground(walked, context), context }
  }

  let best = read({})
  if (!best.grounded.outcomes.some(isFault)) return best
  for (const fit of rootAliases.some((alias) => alias.startsWith('**')) ? FURTHER_FITS : []) {
    const other = read({ fit })
    const isBetter = blocks(other) === blocks(best) ? claimsThatHold(other) > claimsThatHold(best) : blocks(best)
    if (isBetter) best = other
  }
  // A backslash was taken for a Windows separator so far. It may be bash's escape.
  const escaped = command.text.includes('\\') ? read({ escapes: true }) : best
  return claimsThatHold(escaped) > claimsThatHold(best) ? escaped : best
}

function blocks({ grounded }: Reading): boolean {
  return grounded.outcomes.some((outcome) => isFault(outcome) && REASONS[outcome.result].status === 'broken')
}

function claimsThatHold({ grounded }: Reading): number {
  return grounded.outcomes.filter((outcome) => !isFault(outcome)).length
}
