// `checks_nothing`, for a target that is only named in `.PHONY`.
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { hasNoRule, makefile } from '../tools/make.js'
import { isOutputJudged } from './checks.js'
import { type RuleSubject, readAround, settledCalls } from './rule.js'

export function* idleMakeTarget(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const call of settledCalls(command, context)) {
    if (call.tool.manifest !== makefile || isOutputJudged(call, command)) continue
    for (const { word } of call.scripts) {
      const read = readAround(call.project, context, (folder) => hasNoRule(word.value, folder))
      if (read) yield { at: word, related: read.related, ...fault('checks_nothing/phony', { call, word }) }
    }
  }
}
