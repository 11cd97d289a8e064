import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCommand } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { absolutePath } from './absolute-path.js'
import { checksNothing } from './checks-nothing.js'
import { configConflict } from './config-conflict.js'
import { failureHidden } from './failure-hidden.js'
import { invalidArguments } from './invalid-arguments.js'
import { noCheck } from './no-check.js'
import type { Rule, RuleFinding } from './rule.js'
import { unusedIgnore } from './unused-ignore.js'

/** In the order of their findings. `unusedIgnore` is last, since it asks what the others found. */
const RULES: readonly Rule[] = [
  invalidArguments,
  checksNothing,
  configConflict,
  failureHidden,
  noCheck,
  absolutePath,
  unusedIgnore,
]

export function applyRules(command: GroundedCommand, written: PlanCommand, context: CommandContext): RuleFinding[] {
  const found = new Set(command.outcomes.filter(isFault).map(({ verdict }) => verdict))
  const subject = { ...command, written, found }
  return RULES.flatMap((rule) => {
    const findings = [...rule(subject, context)]
    for (const { verdict } of findings) found.add(verdict)
    return findings
  })
}
