import type { PlacedFault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCommand } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import { MAX_PATTERN } from '../tools/grep-pattern.js'
import { citeScript } from '../tools/package-json.js'
import { absolutePath } from './absolute-path.js'
import { cannotPass } from './cannot-pass.js'
import { configConflict } from './config-conflict.js'
import { failsWhenUnreachable, failureHidden } from './failure-hidden.js'
import { faultyArguments } from './faulty-arguments.js'
import { idleGoTest, idleGofmt } from './idle-go.js'
import { idleMakeTarget } from './idle-make-target.js'
import { idleSearches } from './idle-searches.js'
import { idleTypeCheck } from './idle-type-check.js'
import { noCheck } from './no-check.js'
import { patternDialect } from './pattern-dialect.js'
import type { Rule } from './rule.js'
import { searchesOf } from './searches.js'
import { unusedIgnore } from './unused-ignore.js'

/** In the order of their findings. `unusedIgnore` is last, since it asks what the others found. */
const RULES: readonly Rule[] = [
  faultyArguments,
  idleTypeCheck,
  idleSearches,
  idleGofmt,
  idleGoTest,
  idleMakeTarget,
  cannotPass,
  patternDialect,
  configConflict,
  failureHidden,
  failsWhenUnreachable,
  noCheck,
  absolutePath,
  unusedIgnore,
]

export function applyRules(command: GroundedCommand, written: PlanCommand, context: CommandContext): PlacedFault[] {
  const found = new Set(command.outcomes.filter(isFault).map(({ result }) => result))
  const { budget } = context.repo
  // For each call, a rule may look through the rest of the command.
  budget.spend('searchedCharacter', command.calls.length * written.text.length)
  const searches = searchesOf(command.calls)
  for (const { value } of searches.flatMap(({ patterns }) => patterns)) {
    budget.spend('rescannedCharacter', value.length * Math.min(value.split('[').length, MAX_PATTERN))
  }
  const subject = { ...command, written, found, searches }
  return RULES.flatMap((rule) => {
    const findings = [...rule(subject, context)]
    for (const { result } of findings) found.add(result)
    return findings.map(withScripts)
  })
}

/** What is said of a tool behind a package script rests on that script too. */
function withScripts(finding: PlacedFault): PlacedFault {
  const scripts = (finding.args.call?.through ?? []).map(({ script, owner }) =>
    citeScript(owner.file, script.word.value),
  )
  return { ...finding, related: [...scripts, ...(finding.related ?? [])] }
}
