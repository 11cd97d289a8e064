import { fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import type { Span } from '../shell/word.js'
import type { Arguments } from '../tools/types.js'
import { type RuleFinding, type RuleSubject, readAround, settledCalls } from './rule.js'

/** The tool is known to refuse the command line. What it refuses is on its row: an unknown flag is never a fault. */
export function* invalidArguments(command: RuleSubject, context: CommandContext): Generator<RuleFinding> {
  const planSays = (text: string): boolean => context.repo.plans.textOf(context.work.plan.file).includes(text)
  for (const call of settledCalls(command, context)) {
    const { tool, args } = call
    for (const { of, why, when } of new Set([...(tool.rejects ?? []), ...(args.usage.rejects ?? [])])) {
      const at = typeof of === 'string' ? findFlag(of, args) : of(args)
      if (!at) continue
      // `npx vitest@3` is not the version that the project declares.
      if (
        when &&
        (call.word.value.includes('@') || !readAround(call, context, (folder) => when(folder, args, planSays)))
      ) {
        continue
      }
      yield { at, ...fault('invalid_arguments', { call, word: at, why }) }
    }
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
