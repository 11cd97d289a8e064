import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCommand } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { flowsOf } from '../shell/status.js'
import { MAX_PATTERN } from '../tools/grep-pattern.js'
import { absolutePath } from './absolute-path.js'
import { cannotPass } from './cannot-pass.js'
import { checksNothing } from './checks-nothing.js'
import { isHarmless } from './checks.js'
import { configConflict } from './config-conflict.js'
import { failureHidden } from './failure-hidden.js'
import { faultyArguments } from './faulty-arguments.js'
import { noCheck } from './no-check.js'
import { patternDialect } from './pattern-dialect.js'
import type { Rule, RuleFinding } from './rule.js'
import { searchesOf } from './searches.js'
import { unusedIgnore } from './unused-ignore.js'

/** In the order of their findings. `unusedIgnore` is last, since it asks what the others found. */
const RULES: readonly Rule[] = [
  faultyArguments,
  checksNothing,
  cannotPass,
  patternDialect,
  configConflict,
  failureHidden,
  noCheck,
  absolutePath,
  unusedIgnore,
]

export function applyRules(command: GroundedCommand, written: PlanCommand, context: CommandContext): RuleFinding[] {
  const found = new Set(command.outcomes.filter(isFault).map(({ verdict }) => verdict))
  const { budget } = context.repo
  // For each call, a rule may look through the rest of the command.
  budget.spend('searchedCharacter', command.calls.length * written.text.length)
  const harmless = new Set(command.calls.filter(isHarmless).map(({ step }) => step))
  const flows = flowsOf(command.texts, (step) => harmless.has(step))
  const searches = searchesOf(command.calls, flows)
  for (const { value } of searches.flatMap(({ patterns }) => patterns)) {
    budget.spend('rescannedCharacter', value.length * Math.min(value.split('[').length, MAX_PATTERN))
  }
  const subject = { ...command, written, found, flows, searches }
  return RULES.flatMap((rule) => {
    const findings = [...rule(subject, context)]
    for (const { verdict } of findings) found.add(verdict)
    return findings
  })
}
