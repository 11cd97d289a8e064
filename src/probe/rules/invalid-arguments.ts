import { fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import type { Span } from '../shell/word.js'
import type { Arguments } from '../tools/types.js'
import { type RuleFinding, type RuleSubject, readAround, settledCalls } from './rule.js'

/** The tool is known to refuse the command line. What it refuses is on its row: an unknown flag is never a fault. */
export function* invalidArguments(command: RuleSubject, context: CommandContext): Generator<RuleFinding> {
  for (const call of settledCalls(command, context)) {
    if (command.flows.get(call.step)?.expects === 'failure') continue
    for (const { word, why } of rejectionsOf(call, context))
      yield { at: word, ...fault('invalid_arguments', { call, word, why }) }
  }
}

export function* rejectionsOf(call: GroundedCall, context: CommandContext): Generator<{ word: Span; why: string }> {
  const { program, tool, args } = call
  const planSays = (text: string): boolean => context.repo.plans.textOf(context.work.plan.file).includes(text)
  for (const { of, why, when } of new Set([...(tool.rejects ?? []), ...(args.usage.rejects ?? [])])) {
    const word = typeof of === 'string' ? findFlag(of, args) : of(args, program)
    // `npx vitest@3` is not the version that the project declares.
    const holds = (): boolean | undefined =>
      !when || (!call.word.value.includes('@') && readAround(call, context, (folder) => when(folder, args, planSays)))
    if (word && holds()) yield { word, why }
  }
}

function findFlag(flags: string, { options }: Arguments): Span | undefined {
  const names = flags.split(' ')
  for (const { name, word, value } of options) {
    if (names.includes(name)) return word
    if (value && names.includes(`${name}=${value.value}`)) {
      return value.source === word.source ? { ...word, end: value.end } : word
    }
  }
  return undefined
}
