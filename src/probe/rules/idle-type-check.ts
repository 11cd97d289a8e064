// `checks_nothing`, for tsc on a configuration that has no file of its own, or with its check turned off.
import { type Fault, type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import { readsOnlyReferences, skipsItsCheck, tsc } from '../tools/typescript.js'
import { isOutputJudged } from './checks.js'
import { type RuleSubject, readAround, settledCalls } from './rule.js'

/** Programs, and names of scripts, that may check types. */
const TYPE_CHECKERS = /^(?:next|astro|nuxt|svelte-check)$/
const MAY_CHECK_TYPES = /build|type|check|tsc|compile|verify|validate|^ci$/

export function* idleTypeCheck(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  const idle = new Map<GroundedCall, Fault>()
  for (const call of settledCalls(command, context)) {
    const why = call.tool === tsc ? whyIdle(call, context) : undefined
    if (why) idle.set(call, why)
  }
  const mayCheckTypes = (call: GroundedCall): boolean => {
    const { tool, program, scripts, word } = call
    if (tool === tsc) return !idle.has(call)
    const unfollowed = command.followed.has(word) ? [] : scripts
    return TYPE_CHECKERS.test(program) || unfollowed.some((script) => MAY_CHECK_TYPES.test(script.word.value))
  }
  if (command.calls.some(mayCheckTypes)) return
  for (const [call, why] of idle) {
    // A search of its errors finds none whatever the code is. A search of what it lists may well fail.
    const lists = call.args.options.some(({ name }) => /list|explain/i.test(name))
    if (!lists || !isOutputJudged(call, command)) yield { at: call.word, ...why }
  }
}

function whyIdle(call: GroundedCall, context: CommandContext): Fault | undefined {
  const references = readAround(call.directory, context, (at) => readsOnlyReferences(call.args, at))
  if (references) return { related: references.related, ...fault('checks_nothing/references', { call }) }
  const skipped = readAround(call.directory, context, (at) => skipsItsCheck(call.args, at))
  return skipped && { related: skipped.related, ...fault('checks_nothing/no-check', { call }) }
}
