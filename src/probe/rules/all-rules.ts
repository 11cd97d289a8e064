import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCommand } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Reason } from '../reasons.js'
import { absolutePath } from './absolute-path.js'
import { checksNothing } from './checks-nothing.js'
import { configConflict } from './config-conflict.js'
import { failureHidden } from './failure-hidden.js'
import { invalidArguments } from './invalid-arguments.js'
import type { Rule, RuleFinding } from './rule.js'
import { unusedIgnore } from './unused-ignore.js'

/** In the order of their findings. `unusedIgnore` is last, since it asks what the others found. */
const RULES: readonly Rule[] = [
  invalidArguments,
  checksNothing,
  configConflict,
  failureHidden,
  absolutePath,
  unusedIgnore,
]

export function applyRules(
  command: GroundedCommand,
  written: PlanCommand,
  context: CommandContext,
): (RuleFinding & { reason: Reason })[] {
  const found = new Set(command.outcomes.filter(isFault).map(({ verdict }) => verdict))
  const subject = { ...command, written, found }
  return RULES.flatMap((rule) => {
    const findings = Array.from(rule.check(subject, context), (finding) => ({ ...finding, reason: rule.reason }))
    if (findings.length > 0) found.add(rule.reason)
    return findings
  })
}
