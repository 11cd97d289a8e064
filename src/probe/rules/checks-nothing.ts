import { fileClaims } from '../command/file-claims.js'
import { fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { groundFile } from '../ground/file.js'
import type { GroundedCall, GroundedCommand } from '../ground/ground.js'
import { grep, rg } from '../tools/readers.js'
import { readsOnlyReferences, tsc } from '../tools/typescript.js'
import { type RuleFinding, type RuleSubject, readAround, settledCalls } from './rule.js'

/** The command passes whatever the code is. */
export function* checksNothing(command: RuleSubject, context: CommandContext): Generator<RuleFinding> {
  yield* idleTypeChecks(command, context)
  yield* searchesOfNothing(command, context)
}

/** Programs, and names of scripts, that may check types. */
const TYPE_CHECKERS = /^(?:next|astro|nuxt|svelte-check)$/
const MAY_CHECK_TYPES = /build|type|check|tsc|compile|verify|validate|^ci$/

function* idleTypeChecks(command: GroundedCommand, context: CommandContext): Generator<RuleFinding> {
  const idle = new Set(
    settledCalls(command, context).filter(
      (call) => call.tool === tsc && readAround(call, context, (folder) => readsOnlyReferences(call.args, folder)),
    ),
  )
  const mayCheckTypes = (call: GroundedCall): boolean => {
    const { tool, program, scripts, word } = call
    if (tool === tsc) return !idle.has(call)
    const unfollowed = command.followed.has(word) ? [] : scripts
    return TYPE_CHECKERS.test(program) || unfollowed.some((script) => MAY_CHECK_TYPES.test(script.word.value))
  }
  if (command.calls.some(mayCheckTypes)) return
  for (const call of idle) yield { at: call.word, ...fault('checks_nothing/references', { call }) }
}

function* searchesOfNothing({ calls }: GroundedCommand, context: CommandContext): Generator<RuleFinding> {
  for (const call of calls) {
    const { tool, directory, through } = call
    const { inverted, isFallback } = call.context
    if ((tool !== grep && tool !== rg) || !inverted || isFallback || !directory || through.length > 0) continue
    for (const claim of fileClaims(call, 'start')) {
      const { outcome } = groundFile(claim, directory, context)
      if (outcome?.verdict !== 'path_missing') continue
      const thing = { word: claim.word, path: outcome.target }
      yield { at: claim.word, target: outcome.target, ...fault('checks_nothing/no-file', { call, thing }) }
    }
  }
}
